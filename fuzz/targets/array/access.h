/* Part of variant.h: sizes, access and reordering. An accessor's operation also calls its `_const`
   form. `num` and `max` are compared after every call. */

HF_FUZZ_RULE(52, slack)
{
    HF_FUZZ_EXPECT("result", side_a->model.capacity.max - num(), HF_FUZZ_TRY(subject_slack(&a)));
}

HF_FUZZ_RULE(53, limit)
{
    HF_FUZZ_EXPECT("result", traits->rules.limit, HF_FUZZ_TRY(subject_limit()));
}

HF_FUZZ_RULE(54, is_empty)
{
    HF_FUZZ_EXPECT("result", num() == 0, HF_FUZZ_TRY(subject_is_empty(&a)));
}

HF_FUZZ_RULE(55, is_valid_index, (subject_index, index, any_integer()))
{
    HF_FUZZ_EXPECT("result", 0 <= index && index < num(),
                   HF_FUZZ_TRY(subject_is_valid_index(&a, index)));
}

HF_FUZZ_RULE(56, allocated_size)
{
    HF_FUZZ_EXPECT("result", hf_capacity_heap_bytes(&side_a->model.capacity),
                   HF_FUZZ_TRY(subject_allocated_size(&a)));
}

HF_FUZZ_RULE(57, at, (subject_index, index, an_index()))
{
    HF_FUZZ_EXPECT("result", index, HF_FUZZ_TRY(position(&a, subject_at(&a, index))));
    HF_FUZZ_EXPECT("const_result", index, HF_FUZZ_TRY(position(&a, subject_at_const(&a, index))));
}

HF_FUZZ_RULE_IF(58, top, num() > 0)
{
    HF_FUZZ_EXPECT("result", num() - 1, HF_FUZZ_TRY(position(&a, subject_top(&a))));
    HF_FUZZ_EXPECT("const_result", num() - 1, HF_FUZZ_TRY(position(&a, subject_top_const(&a))));
}

HF_FUZZ_RULE(59, last, (subject_index, index, an_index()))
{
    int64_t expected = num() - 1 - index;
    HF_FUZZ_EXPECT("result", expected, HF_FUZZ_TRY(position(&a, subject_last(&a, index))));
    HF_FUZZ_EXPECT("const_result", expected,
                   HF_FUZZ_TRY(position(&a, subject_last_const(&a, index))));
}

HF_FUZZ_RULE(60, data)
{
    HF_FUZZ_EXPECT("const_result", side_a->model.capacity.max > 0 ? 0 : -1,
                   HF_FUZZ_TRY(position(&a, subject_data_const(&a))));
}

HF_FUZZ_RULE(61, end)
{
    int64_t expected = side_a->model.capacity.max > 0 ? num() : -1;
    HF_FUZZ_EXPECT("result", expected, HF_FUZZ_TRY(position(&a, subject_end(&a))));
    HF_FUZZ_EXPECT("const_result", expected, HF_FUZZ_TRY(position(&a, subject_end_const(&a))));
}

static void expect_visited(const char *check, int64_t count)
{
    HF_FUZZ_EXPECT(check, num(), count);
    for (int64_t i = 0; i < count; i++)
        HF_FUZZ_EXPECT_ITEM(check, i, item_at(i), HF_FUZZ_QUERY(visited[i], i));
}

HF_FUZZ_RULE(62, for_each)
{
    expect_visited("result", HF_FUZZ_TRY(visit_each(&a)));
    expect_visited("const_result", HF_FUZZ_TRY(visit_each_const(&a)));
}

HF_FUZZ_RULE(63, swap, (subject_index, index, an_index()), (subject_index, other, an_index()))
{
    HF_FUZZ_TRY(subject_swap(&a, index, other));
    hf_list_swap(&side_a->model.list, index, other);
}

HF_FUZZ_RULE(64, swap_memory, (subject_index, index, an_index()),
             (subject_index, other, an_index()))
{
    HF_FUZZ_TRY(subject_swap_memory(&a, index, other));
    hf_list_swap(&side_a->model.list, index, other);
}

HF_FUZZ_RULE(65, reverse)
{
    HF_FUZZ_TRY(subject_reverse(&a));
    hf_list_reverse(&side_a->model.list);
}
