/* What only reproducers use. Where the order of ties is free, they check properties and not places. */

static inline int64_t occurrences(const subject *array, hf_item item)
{
    int64_t count = 0;
    for (int32_t i = 0; i < subject_num(array); i++)
        count += subject_data_const(array)[i] == item;
    return count;
}
