/* The operations on a whole array: compacting, sorting, copying and comparing. */
#include "targets/sparse_array/fixture.h"

static hf_list elements;

/* The heap does not say which of the two blocks it refused to shrink. */
void lower_capacity(int64_t max)
{
    if (!last_heap.refuses_shrink || RUN(SPARSE_MAX, .count = 0) == max)
        model->max = max;
}

OPERATION(20, shrink, NULL, NULL)
{
    RUN(SPARSE_SHRINK, .count = 0);
    hf_sparse_trim(model);
    lower_capacity(model->end);
}

OPERATION(21, compact, NULL, NULL)
{
    RUN(SPARSE_COMPACT, .count = 0);
    hf_sparse_compact(model);
}

OPERATION(22, compact_stable, NULL, NULL)
{
    RUN(SPARSE_COMPACT_STABLE, .count = 0);
    hf_sparse_list(model, &elements);
    hf_sparse_fill(model, &elements);
}

OPERATION(23, sort_free_list, NULL, NULL)
{
    RUN(SPARSE_SORT_FREE_LIST, .count = 0);
    hf_sparse_sort_free_list(model);
}

static int64_t negated_value_of(uint64_t element)
{
    return -value_of(element);
}

/* Ties may fall any way. So the values must be the stable result's, and the elements the same. */
static void adopt_ties(void)
{
    static hf_list actual;
    HF_FUZZ_EXPECT("num", elements.num, RUN(SPARSE_NUM, .count = 0));
    HF_FUZZ_EXPECT("max_index", elements.num, RUN(SPARSE_MAX_INDEX, .count = 0));
    for (actual.num = 0; actual.num < elements.num; actual.num++) {
        actual.items[actual.num] = (uint64_t)RUN(SPARSE_AT, .index = actual.num);
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("VALUE_OF(*subject_at(&a, %d))", (int)actual.num));
        HF_FUZZ_EXPECT("sorted", value_of(elements.items[actual.num]),
                       value_of(actual.items[actual.num]));
    }
    int64_t index = hf_order_first_difference(&elements, &actual);
    if (index >= 0)
        HF_FUZZ_EXPECT_ITEM("permutation", index, elements.items[index],
                            (hf_item)RUN(SPARSE_AT, .index = index));
    hf_list_assign(&elements, &actual);
}

static void sort_with(sparse_function function, hf_rank rank, bool is_stable)
{
    int64_t result = RUN(function, .count = 0);
    if (is_stable)
        HF_FUZZ_EXPECT("result", !last_heap.refuses_growth, result);
    if (is_stable && !result)
        return;
    hf_sparse_list(model, &elements);
    hf_order_stable_sort(&elements, rank);
    if (!is_stable)
        adopt_ties();
    hf_sparse_fill(model, &elements);
}

OPERATION(24, sort, NULL, NULL)
{
    sort_with(SPARSE_SORT, value_of, false);
}

OPERATION(25, sort_by, NULL, NULL)
{
    sort_with(SPARSE_SORT_BY, negated_value_of, false);
}

OPERATION(26, stable_sort, NULL, NULL)
{
    sort_with(SPARSE_STABLE_SORT, value_of, true);
}

OPERATION(27, stable_sort_by, NULL, NULL)
{
    sort_with(SPARSE_STABLE_SORT_BY, negated_value_of, true);
}

OPERATION(28, free, NULL, NULL)
{
    RUN(SPARSE_FREE, .count = 0);
    model->end = model->max = model->free.num = 0;
}

OPERATION(29, exchange, NULL, NULL)
{
    RUN(SPARSE_EXCHANGE, .count = 0);
    hf_sparse_model *held = model;
    model = model_of_b;
    model_of_b = held;
}

/* 0 is `a` and 1 is `b`. */
HF_FUZZ_ARGUMENT(a_source, "source")
{
    return hf_fuzz_between(0, 1);
}

static void adopt_clone(int64_t index)
{
    HF_FUZZ_EXPECT("allocated", true, RUN(SPARSE_IS_ALLOCATED, .index = index));
    model->slots[index] = fresh_copy((hf_item)RUN(SPARSE_AT, .index = index), model->slots[index],
                                     "*subject_at(&a, %d)", index);
}

OPERATION(30, copy, NULL, &a_source)
{
    int64_t result = RUN(SPARSE_COPY, .from_b = arguments[0]);
    HF_FUZZ_EXPECT("result", !last_heap.refuses_growth && !last_clone_refused, result);
    if (!result)
        return;
    if (arguments[0])
        hf_sparse_assign(model, model_of_b);
    model->max = model->end;
    for (int64_t i = 0; i < model->end && instance->owns; i++)
        if (hf_sparse_has(model, i))
            adopt_clone(i);
}

OPERATION(31, equals, NULL, &a_source)
{
    const hf_sparse_model *other = arguments[0] ? model_of_b : model;
    bool is_equal = hf_sparse_num(model) == hf_sparse_num(other);
    for (int64_t i = 0; i < model->end; i++)
        if (hf_sparse_has(model, i))
            is_equal &=
                hf_sparse_has(other, i) && value_of(model->slots[i]) == value_of(other->slots[i]);
    HF_FUZZ_EXPECT("result", is_equal, RUN(SPARSE_EQUALS, .from_b = arguments[0]));
}
