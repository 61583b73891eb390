/* The `sort` target: the array's sorts and binary searches, under good and bad comparators. */
#include "instances/ordered/fixture.h"

hf_fuzz_operations ordered_operations;

/* A quadratic sort of 2,048 elements would make eight times as many. */
static void expect_n_log_n(void)
{
    expect_comparisons(model.list.num * (4 * floor_log2(model.list.num) + 20));
}

static void sort_with(ordered_function function)
{
    ordered_call(function, 0, 0);
    expect_same_elements();
    int64_t index = order_is_consistent() ? hf_order_first_unsorted(&model.list, rank_of) : -1;
    expect_in_order("sorted", index, index - 1);
    expect_n_log_n();
}

HF_FUZZ_OPERATION(ordered_operations, 0, add, has_room, &a_value)
{
    add_value(arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 1, add_run, NULL, &a_count, &a_pattern, &a_spread)
{
    add_run(arguments[0], arguments[1], arguments[2]);
}

HF_FUZZ_OPERATION(ordered_operations, 2, sort, NULL, NULL)
{
    sort_with(ORDERED_SORT);
}

HF_FUZZ_OPERATION(ordered_operations, 3, heap_sort, NULL, NULL)
{
    sort_with(ORDERED_HEAP_SORT);
}

/* Its result is fixed, so the check after each step compares it place by place. */
HF_FUZZ_OPERATION(ordered_operations, 4, stable_sort, NULL, NULL)
{
    int64_t result = ordered_call(ORDERED_STABLE_SORT, 0, 0);
    HF_FUZZ_EXPECT("result", !last_heap.refuses_growth, result);
    if (!result)
        return;
    if (order_is_consistent())
        hf_order_stable_sort(&model.list, rank_of);
    else
        expect_same_elements();
    expect_n_log_n();
    ordered_check(state);
}

static bool is_in_order(void)
{
    return order_is_consistent() && hf_order_first_unsorted(&model.list, rank_of) < 0;
}

HF_FUZZ_OPERATION(ordered_operations, 5, is_sorted, NULL, NULL)
{
    int64_t result = ordered_call(ORDERED_IS_SORTED, 0, 0);
    if (order_is_consistent())
        HF_FUZZ_EXPECT("result", is_in_order(), result);
}

/* In an array that is not sorted, the result need only be in range. */
static void search(ordered_function function, int64_t value)
{
    int64_t result = ordered_call(function, 0, (hf_item)value), rank = rank_of((hf_item)value);
    int64_t lower = hf_order_count_below(&model.list, rank_of, rank);
    int64_t upper = hf_order_count_below(&model.list, rank_of, rank + 1);
    bool is_exact = function == ORDERED_BINARY_SEARCH;
    int64_t expected = function == ORDERED_UPPER_BOUND ? upper : lower;
    if (is_exact && lower == upper)
        expected = -1;
    if (is_in_order() || result < -is_exact || result > model.list.num - is_exact)
        HF_FUZZ_EXPECT("result", expected, result);
    expect_comparisons(floor_log2(model.list.num) + 2);
}

HF_FUZZ_OPERATION(ordered_operations, 6, lower_bound, NULL, &a_value)
{
    search(ORDERED_LOWER_BOUND, arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 7, upper_bound, NULL, &a_value)
{
    search(ORDERED_UPPER_BOUND, arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 8, binary_search, NULL, &a_value)
{
    search(ORDERED_BINARY_SEARCH, arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 9, swap_with_first, NULL, &an_index)
{
    ordered_call(ORDERED_SWAP, arguments[0], 0);
    hf_list_swap(&model.list, 0, arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 10, free, NULL, NULL)
{
    remove_everything();
}

HF_FUZZ_ARGUMENT(a_size, "count")
{
    return hf_fuzz_between(0, MOST_ELEMENTS);
}

/* Replaces the contents with `count` values, and sorts them against the adversary. */
HF_FUZZ_OPERATION(ordered_operations, 11, sort_against_adversary, NULL, &a_size)
{
    remove_everything();
    add_run(arguments[0], 0, 0);
    HF_FUZZ_CALL(start_adversary());
    ordered_call(ORDERED_SORT, 0, 0);
    HF_FUZZ_WRITE("comparing.is_adversary = false;");
    comparing.is_adversary = false;
    expect_same_elements();
    expect_n_log_n();
}

HF_FUZZ_TARGET(sort) = ORDERED_TARGET(ordered_operations);
