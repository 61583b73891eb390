/* Part of variant.h: every form of removal. */

HF_FUZZ_RULE_IF(16, pop, num() > 0)
{
    expect_popped(true, HF_FUZZ_TRY(unwrap(subject_pop(&a))));
}

HF_FUZZ_RULE_IF(17, pop_no_shrink, num() > 0)
{
    expect_popped(false, HF_FUZZ_TRY(unwrap(subject_pop_no_shrink(&a))));
}

HF_FUZZ_RULE(18, remove_at, (subject_index, index, an_index()))
{
    HF_FUZZ_TRY(subject_remove_at(&a, index));
    removed(HF_REMOVE_IN_ORDER, index, 1, true);
}

HF_FUZZ_RULE(19, remove_at_swap, (subject_index, index, an_index()))
{
    HF_FUZZ_TRY(subject_remove_at_swap(&a, index));
    removed(HF_REMOVE_BY_SWAP, index, 1, true);
}

HF_FUZZ_RULE(20, remove_range, (subject_index, index, a_gap()),
             (subject_index, count, a_count_from(index)), (hf_shrink, shrink, A_SHRINK))
{
    HF_FUZZ_TRY(subject_remove_range(&a, index, count, shrink));
    removed(HF_REMOVE_IN_ORDER, index, count, shrink == HF_SHRINK);
}

HF_FUZZ_RULE(21, remove_range_swap, (subject_index, index, a_gap()),
             (subject_index, count, a_count_from(index)), (hf_shrink, shrink, A_SHRINK))
{
    HF_FUZZ_TRY(subject_remove_range_swap(&a, index, count, shrink));
    removed(HF_REMOVE_BY_SWAP, index, count, shrink == HF_SHRINK);
}

#ifdef COMPARES
HF_FUZZ_RULE(22, remove_single, (element, value, A_BORROWED_ELEMENT))
{
    expect_removed_single(HF_REMOVE_IN_ORDER, unwrap(value),
                          HF_FUZZ_TRY(subject_remove_single(&a, value)));
}

HF_FUZZ_RULE(23, remove_single_swap, (element, value, A_BORROWED_ELEMENT))
{
    expect_removed_single(HF_REMOVE_BY_SWAP, unwrap(value),
                          HF_FUZZ_TRY(subject_remove_single_swap(&a, value)));
}

HF_FUZZ_RULE(24, remove_single_own, (element, value, AN_OWN_ELEMENT))
{
    HF_FUZZ_BODY(remove_single)(state, value);
}

HF_FUZZ_RULE(25, remove_single_swap_own, (element, value, AN_OWN_ELEMENT))
{
    HF_FUZZ_BODY(remove_single_swap)(state, value);
}

HF_FUZZ_RULE(26, remove, (element, value, A_BORROWED_ELEMENT))
{
    expect_removed_all(HF_REMOVE_IN_ORDER, 0, hf_item_value(unwrap(value)),
                       HF_FUZZ_TRY(subject_remove(&a, value)));
}

HF_FUZZ_RULE(27, remove_swap, (element, value, A_BORROWED_ELEMENT))
{
    expect_removed_all(HF_REMOVE_BY_SWAP, 0, hf_item_value(unwrap(value)),
                       HF_FUZZ_TRY(subject_remove_swap(&a, value)));
}

HF_FUZZ_RULE(28, remove_own, (element, value, AN_OWN_ELEMENT))
{
    HF_FUZZ_BODY(remove)(state, value);
}

HF_FUZZ_RULE(29, remove_swap_own, (element, value, AN_OWN_ELEMENT))
{
    HF_FUZZ_BODY(remove_swap)(state, value);
}
#endif

HF_FUZZ_RULE(30, remove_all, A_FILTER)
{
    int64_t before = num();
    expect_removed_all(HF_REMOVE_IN_ORDER, modulus, remainder,
                       HF_FUZZ_TRY(subject_remove_all(&a, accepts, filter_by(modulus, remainder))));
    expect_filtered(before);
}

HF_FUZZ_RULE(31, remove_all_swap, A_FILTER)
{
    int64_t before = num();
    expect_removed_all(
        HF_REMOVE_BY_SWAP, modulus, remainder,
        HF_FUZZ_TRY(subject_remove_all_swap(&a, accepts, filter_by(modulus, remainder))));
    expect_filtered(before);
}
