/* Part of variant.h: everything that copies elements, from elsewhere or from the array itself. */

static bool can_append(void)
{
    return 2 * num() <= MOST_ELEMENTS && num() + side_b->model.list.num <= MOST_ELEMENTS;
}

/* A C array of new elements, in a block of exactly their size. They are staged too. */
static element *new_elements(int64_t count, int64_t value)
{
    HF_FUZZ_BIND(elements, "NULL");
    if (count == 0)
        return NULL;
    element *elements =
        hf_fuzz_reallocate(staged, NULL, 0, (size_t)count * sizeof(element), _Alignof(element));
    HF_FUZZ_IF_WRITING((void)hf_fuzz_bind_array("elements", "element", (size_t)count));
    for (int64_t i = 0; i < count; i++) {
        hf_item item = staged[i] = new_in_series(value, i);
        HF_FUZZ_CALL(elements[i] = wrap(item), i, item);
    }
    return elements;
}

static void discard_elements(element *elements, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        discard(staged[i]);
    hf_fuzz_free(elements);
}

HF_FUZZ_RULE_IF(32, append, can_append(), (subject *, source, A_SOURCE))
{
    int64_t count = side_of(source)->model.list.num;
    stage_from(side_of(source), 0, count);
    expect_inserted_copies(num(), count, HF_FUZZ_TRY(subject_append(&a, source)));
}

HF_FUZZ_RULE(33, append_range, (subject_index, count, a_count_of_items(num())),
             (int64_t, value, a_value()))
{
    element *elements = new_elements(count, value);
    expect_inserted_copies(num(), count, HF_FUZZ_TRY(subject_append_range(&a, count, elements)));
    discard_elements(elements, count);
}

HF_FUZZ_RULE(34, insert_range, (subject_index, index, a_gap()),
             (subject_index, count, a_count_of_items(num())), (int64_t, value, a_value()))
{
    element *elements = new_elements(count, value);
    expect_inserted_copies(index, count,
                           HF_FUZZ_TRY(subject_insert_range(&a, index, count, elements)));
    discard_elements(elements, count);
}

HF_FUZZ_RULE_IF(35, append_range_own, can_append(), (subject_index, first, a_gap()),
                (subject_index, count, a_count_from(first)))
{
    stage_from(side_a, first, count);
    expect_inserted_copies(num(), count,
                           HF_FUZZ_TRY(subject_append_range(&a, count, slot(&a, first))));
}

HF_FUZZ_RULE_IF(36, insert_range_own, can_append(), (subject_index, first, a_gap()),
                (subject_index, count, a_count_from(first)), (subject_index, index, a_gap()))
{
    stage_from(side_a, first, count);
    expect_inserted_copies(index, count,
                           HF_FUZZ_TRY(subject_insert_range(&a, index, count, slot(&a, first))));
}

HF_FUZZ_RULE(37, from_array, (subject_index, count, a_count_of_items(0)),
             (int64_t, value, a_value()))
{
    element *elements = new_elements(count, value);
    expect_replaced(traits->clones, count, 0, HF_FUZZ_TRY(subject_from_array(&a, count, elements)));
    discard_elements(elements, count);
}

HF_FUZZ_RULE(38, from_array_own, (subject_index, first, a_gap()),
             (subject_index, count, a_count_from(first)))
{
    stage_from(side_a, first, count);
    expect_replaced(traits->clones, count, 0,
                    HF_FUZZ_TRY(subject_from_array(&a, count, slot(&a, first))));
}

HF_FUZZ_RULE(39, copy, (subject *, source, A_SOURCE), (subject_index, slack, a_count_above(num())))
{
    int64_t count = side_of(source)->model.list.num;
    stage_from(side_of(source), 0, count);
    expect_replaced(traits->clones, count, slack, HF_FUZZ_TRY(subject_copy(&a, source, slack)));
}

HF_FUZZ_RULE(40, fill, (subject_index, count, a_count_above(0)),
             (element, value, A_BORROWED_ELEMENT))
{
    stage_repeated(count, unwrap(value));
    expect_replaced(traits->clones, count, 0, HF_FUZZ_TRY(subject_fill(&a, count, value)));
}

HF_FUZZ_RULE(41, fill_own, (subject_index, count, a_count_above(0)),
             (element, value, AN_OWN_ELEMENT))
{
    HF_FUZZ_BODY(fill)(state, count, value);
}

HF_FUZZ_RULE(42, filter_by_predicate, A_FILTER, (subject *, source, A_SOURCE))
{
    int64_t count = side_of(source)->model.list.num,
            matches = stage_leaving(side_of(source), modulus, remainder);
    bool result = HF_FUZZ_TRY(
        subject_filter_by_predicate(&a, source, accepts, filter_by(modulus, remainder)));
    expect_filtered_copy(count, matches, result);
    expect_filtered(count);
}
