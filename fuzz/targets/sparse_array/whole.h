/* Part of variant.h: the operations on a whole array. */

static hf_list elements;

HF_FUZZ_RULE(20, shrink)
{
    HF_FUZZ_TRY(subject_shrink(&a));
    hf_sparse_trim(model);
    lower_capacity(model->end);
}

HF_FUZZ_RULE(21, compact)
{
    HF_FUZZ_TRY(subject_compact(&a));
    hf_sparse_compact(model);
}

HF_FUZZ_RULE(22, compact_stable)
{
    HF_FUZZ_TRY(subject_compact_stable(&a));
    hf_sparse_list(model, &elements);
    hf_sparse_fill(model, &elements);
}

HF_FUZZ_RULE(23, sort_free_list)
{
    HF_FUZZ_TRY(subject_sort_free_list(&a));
    hf_sparse_sort_free_list(model);
}

static int64_t negated_value_of(uint64_t held)
{
    return -value_of(held);
}

/* Ties may fall any way. So the values must be the stable result's, and the elements the same. */
static void expect_sorted(hf_rank rank)
{
    static hf_list actual;
    hf_sparse_list(model, &elements);
    hf_order_stable_sort(&elements, rank);
    HF_FUZZ_EXPECT("num", elements.num, HF_FUZZ_QUERY(subject_num(&a)));
    HF_FUZZ_EXPECT("max_index", elements.num, HF_FUZZ_QUERY(subject_max_index(&a)));
    actual.num = elements.num;
    for (int32_t i = 0; i < actual.num; i++) {
        HF_FUZZ_EXPECT("sorted", value_of(elements.items[i]),
                       HF_FUZZ_QUERY(VALUE_OF(*subject_at_const(&a, i)), i));
        actual.items[i] = *subject_at_const(&a, i);
    }
    int32_t i = (int32_t)hf_order_first_difference(&elements, &actual);
    if (i >= 0)
        HF_FUZZ_EXPECT_ITEM("permutation", i, elements.items[i],
                            HF_FUZZ_QUERY(*subject_at_const(&a, i), i));
    hf_sparse_fill(model, &actual);
}

HF_FUZZ_RULE(24, sort)
{
    HF_FUZZ_TRY(subject_sort(&a));
    expect_sorted(value_of);
}

HF_FUZZ_RULE(25, sort_by)
{
    HF_FUZZ_TRY(subject_sort_by(&a, is_greater, NULL));
    expect_sorted(negated_value_of);
}

static void expect_stably_sorted(hf_rank rank, bool result)
{
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (!result)
        return;
    hf_sparse_list(model, &elements);
    hf_order_stable_sort(&elements, rank);
    hf_sparse_fill(model, &elements);
}

HF_FUZZ_RULE(26, stable_sort)
{
    expect_stably_sorted(value_of, HF_FUZZ_TRY(subject_stable_sort(&a)));
}

HF_FUZZ_RULE(27, stable_sort_by)
{
    expect_stably_sorted(negated_value_of,
                         HF_FUZZ_TRY(subject_stable_sort_by(&a, is_greater, NULL)));
}

HF_FUZZ_RULE(28, free)
{
    HF_FUZZ_TRY(subject_free(&a));
    clear(model);
}

HF_FUZZ_RULE(29, exchange)
{
    HF_FUZZ_LOCAL(subject held);
    HF_FUZZ_CALL((held = a, a = b, b = held));
    hf_sparse_model *held_model = model;
    model = model_of_b;
    model_of_b = held_model;
}

HF_FUZZ_RULE(30, copy, (subject *, source, HF_FUZZ_ONE_OF(&a, &b)))
{
    bool result = HF_FUZZ_TRY(subject_copy(&a, source));
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (!result)
        return;
    if (source == &b)
        hf_sparse_assign(model, model_of_b);
    model->max = model->end;
    for (int32_t i = 0; i < model->end && OWNS; i++)
        if (is_allocated(i)) {
            HF_FUZZ_EXPECT("allocated", true, HF_FUZZ_QUERY(subject_is_allocated(&a, i), i));
            model->slots[i] =
                fresh_copy(HF_FUZZ_QUERY(*subject_at_const(&a, i), i), model->slots[i]);
        }
}

HF_FUZZ_RULE(31, equals, (subject *, source, HF_FUZZ_ONE_OF(&a, &b)))
{
    const hf_sparse_model *other = model_of(source);
    bool is_equal = hf_sparse_num(model) == hf_sparse_num(other);
    for (int64_t i = 0; i < model->end; i++)
        if (is_allocated(i))
            is_equal &=
                hf_sparse_has(other, i) && value_of(model->slots[i]) == value_of(other->slots[i]);
    HF_FUZZ_EXPECT("result", is_equal, HF_FUZZ_TRY(subject_equals(&a, source)));
}
