/* Part of variant.h: adding elements that are not copies, and resizing. */

HF_FUZZ_RULE_IF(0, add, num() < MOST_ELEMENTS, (element, value, A_NEW_ELEMENT))
{
    int64_t end = num(), result = HF_FUZZ_TRY(subject_add(&a, value));
    HF_FUZZ_EXPECT("result", took(end, unwrap(value)) ? end : -1, result);
}

HF_FUZZ_RULE_IF(1, push, num() < MOST_ELEMENTS, (element, value, A_NEW_ELEMENT))
{
    bool result = HF_FUZZ_TRY(subject_push(&a, value));
    HF_FUZZ_EXPECT("result", took(num(), unwrap(value)), result);
}

#ifdef COMPARES
HF_FUZZ_RULE_IF(2, add_unique, num() < MOST_ELEMENTS, (element, value, A_NEW_ELEMENT))
{
    int64_t end = num(), index = first_leaving(0, value_of(value));
    int64_t result = HF_FUZZ_TRY(subject_add_unique(&a, value));
    HF_FUZZ_EXPECT("result", index < 0 && took(end, unwrap(value)) ? end : index, result);
}
#endif

HF_FUZZ_RULE_IF(3, insert, num() < MOST_ELEMENTS, (subject_index, index, a_gap()),
                (element, value, A_NEW_ELEMENT))
{
    bool result = HF_FUZZ_TRY(subject_insert(&a, index, value));
    HF_FUZZ_EXPECT("result", took(index, unwrap(value)), result);
}

static void expect_emplaced(int64_t index, hf_item item, int64_t result)
{
    HF_FUZZ_EXPECT("result", took(index, item) ? index : -1, result);
    if (result >= 0)
        write_slot(index, item);
}

HF_FUZZ_RULE_IF(4, emplace, num() < MOST_ELEMENTS, (element, value, A_NEW_ELEMENT))
{
    expect_emplaced(num(), unwrap(value), HF_FUZZ_TRY(position(&a, subject_emplace(&a))));
}

HF_FUZZ_RULE_IF(5, emplace_at, num() < MOST_ELEMENTS, (subject_index, index, a_gap()),
                (element, value, A_NEW_ELEMENT))
{
    expect_emplaced(index, unwrap(value), HF_FUZZ_TRY(position(&a, subject_emplace_at(&a, index))));
}

HF_FUZZ_RULE(6, add_uninitialized, (subject_index, count, a_count_above(num())))
{
    expect_added_slots(UNINITIALIZED, count, HF_FUZZ_TRY(subject_add_uninitialized(&a, count)));
}

HF_FUZZ_RULE(8, add_defaulted, (subject_index, count, a_count_above(num())))
{
    expect_added_slots(DEFAULTED, count, HF_FUZZ_TRY(subject_add_defaulted(&a, count)));
}

HF_FUZZ_RULE(9, insert_uninitialized, (subject_index, index, a_gap()),
             (subject_index, count, a_count_above(num())))
{
    expect_inserted_slots(UNINITIALIZED, index, count,
                          HF_FUZZ_TRY(subject_insert_uninitialized(&a, index, count)));
}

HF_FUZZ_RULE(11, insert_defaulted, (subject_index, index, a_gap()),
             (subject_index, count, a_count_above(num())))
{
    expect_inserted_slots(DEFAULTED, index, count,
                          HF_FUZZ_TRY(subject_insert_defaulted(&a, index, count)));
}

HF_FUZZ_RULE(12, set_num, (subject_index, count, a_count_above(0)), (hf_shrink, shrink, A_SHRINK))
{
    expect_resized(DEFAULTED, count, shrink == HF_SHRINK,
                   HF_FUZZ_TRY(subject_set_num(&a, count, shrink)));
}

HF_FUZZ_RULE(14, set_num_uninitialized, (subject_index, count, a_count_above(0)),
             (hf_shrink, shrink, A_SHRINK))
{
    expect_resized(UNINITIALIZED, count, shrink == HF_SHRINK,
                   HF_FUZZ_TRY(subject_set_num_uninitialized(&a, count, shrink)));
}

HF_FUZZ_RULE(15, set_num_unsafe, (subject_index, count, a_gap()))
{
    HF_FUZZ_TRY(subject_set_num_unsafe(&a, count));
    for (int64_t i = count; i < num(); i++)
        discard(item_at(i));
    side_a->model.list.num = count;
}

#ifndef ZERO_IS_INVALID
HF_FUZZ_RULE(7, add_zeroed, (subject_index, count, a_count_above(num())))
{
    expect_added_slots(ZEROED, count, HF_FUZZ_TRY(subject_add_zeroed(&a, count)));
}

HF_FUZZ_RULE(10, insert_zeroed, (subject_index, index, a_gap()),
             (subject_index, count, a_count_above(num())))
{
    expect_inserted_slots(ZEROED, index, count,
                          HF_FUZZ_TRY(subject_insert_zeroed(&a, index, count)));
}

HF_FUZZ_RULE(13, set_num_zeroed, (subject_index, count, a_count_above(0)),
             (hf_shrink, shrink, A_SHRINK))
{
    expect_resized(ZEROED, count, shrink == HF_SHRINK,
                   HF_FUZZ_TRY(subject_set_num_zeroed(&a, count, shrink)));
}
#endif
