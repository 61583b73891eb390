/* The sparse array: the manual's table, the order of its free list, its storage and its checks. */
#include "failed_checks.h"

#define HF_NAME slots
#define HF_T int64_t
#define HF_SCALAR
#define HF_ALLOCATOR
#include <holdfast/sparse_array.h>

static void assert_free_list(const slots *s, int32_t count, const int32_t *expected)
{
    int32_t index = slots_first_free(s);
    for (int32_t i = 0; i < count; i++, index = slots_next_free(s, index))
        assert_int_equal(index, expected[i]);
    assert_int_equal(index, HF_NONE);
}

static void assert_dense(const slots *s, int32_t count, const int32_t *expected)
{
    assert_int_equal(slots_max_index(s), count);
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(*slots_at_const(s, i), expected[i]);
}

/* Slot i holds i, for i below 8, but for those given, which are removed in that order. */
static slots with_holes(int32_t count, const int32_t *holes)
{
    slots s = {0};
    for (int32_t i = 0; i < 8; i++)
        assert_int_equal(slots_add(&s, i), i);
    for (int32_t i = 0; i < count; i++)
        slots_remove_at(&s, holes[i]);
    return s;
}

TEST(the_free_list_follows_the_table)
{
    slots s = {0};
    assert_true(slots_reserve(&s, 6));
    assert_free_list(&s, INTS(0, 1, 2, 3, 4, 5));
    assert_true(slots_insert_at(&s, 3, 'a'));
    assert_free_list(&s, INTS(0, 1, 2, 4, 5));
    assert_int_equal(slots_add(&s, 'b'), 0);
    assert_free_list(&s, INTS(1, 2, 4, 5));
    slots_remove_at(&s, 3);
    assert_free_list(&s, INTS(3, 1, 2, 4, 5));
    slots_free(&s);
}

TEST(slots_that_an_insertion_passes_go_to_the_front)
{
    slots s = with_holes(INTS(2));
    assert_true(slots_insert_at(&s, 11, 11));
    assert_free_list(&s, INTS(8, 9, 10, 2));
    assert_int_equal(slots_add_lowest(&s, 2), 2);
    slots_remove_range(&s, 4, 3);
    assert_free_list(&s, INTS(6, 5, 4, 8, 9, 10));
    slots_sort_free_list(&s);
    assert_free_list(&s, INTS(4, 5, 6, 8, 9, 10));
    slots_free(&s);
}

TEST(copy_and_shrink_keep_the_order_of_the_free_list)
{
    slots s = with_holes(INTS(1, 7, 4, 6, 2)), copy = {0};
    assert_true(slots_copy(&copy, &s));
    assert_free_list(&copy, INTS(2, 6, 4, 7, 1));
    slots_shrink(&copy);
    assert_free_list(&copy, INTS(2, 4, 1));
    assert_int_equal(slots_max(&copy), 6);
    assert_true(slots_equals(&copy, &s));
    slots_free(&s);
    slots_free(&copy);
}

static bool greater(const int64_t *x, const int64_t *y, void *context)
{
    (void)context;
    return *x > *y;
}

TEST(compacting_and_sorting_leave_no_free_slots)
{
    slots s = with_holes(INTS(3, 1, 6)), t = with_holes(INTS(3, 1, 6));
    slots_compact(&s);
    assert_dense(&s, INTS(0, 7, 2, 5, 4));
    slots_compact_stable(&t);
    assert_dense(&t, INTS(0, 2, 4, 5, 7));
    slots_remove_at(&s, 0);
    slots_sort(&s);
    assert_dense(&s, INTS(2, 4, 5, 7));
    assert_true(slots_stable_sort_by(&t, greater, NULL));
    assert_dense(&t, INTS(7, 5, 4, 2, 0));
    slots_free(&s);
    slots_free(&t);
}

TEST(a_loop_may_remove_the_element_that_it_stands_on)
{
    slots s = with_holes(INTS(3));
    HF_SPARSE_FOR_EACH (slots, it, &s)
        slots_remove_at(&s, it.index);
    assert_free_list(&s, INTS(7, 6, 5, 4, 2, 1, 0, 3));
    slots_free(&s);
}

TEST(a_failed_growth_changes_nothing_and_free_slots_stay_poisoned)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    slots s;
    slots_init_with(&s, &allocator);
    assert_true(slots_reserve(&s, 3) && slots_insert_at(&s, 1, 42));
    assert_int_equal(slots_allocated_size(&s), 3 * 8 + 8);
    const int64_t *element = slots_at(&s, 1);
    for (int32_t beyond = 3; beyond < 100; beyond += 96) {
        heap.exhausted = true;
        assert_false(slots_insert_at(&s, beyond, 0));
        assert_free_list(&s, INTS(0, 2));
        assert_int_equal(*element, 42);
        ASSERT_POISONED(element + 1);
    }
    slots_remove_at(&s, 1);
    ASSERT_POISONED(element);
    slots_free(&s);
    assert_int_equal(heap.live, 0);
}

TEST(a_slot_in_the_wrong_state_names_the_function_and_the_values)
{
    static slots s;
    s = with_holes(INTS(2));
    ASSERT_FAILS("index 2, max_index 8: expected an allocated slot", slots_remove_at, &s, 2);
    ASSERT_FAILS("index 2, max_index 8: expected an allocated slot", slots_remove_range, &s, 0, 4);
    ASSERT_FAILS("index 8, max_index 8: expected an allocated slot", slots_at, &s, 8);
    ASSERT_FAILS("index 1, max_index 8: expected a free or new slot", slots_insert_at, &s, 1, 0);
    assert_int_equal(slots_num(&s), 7);
    slots_free(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_free_list_follows_the_table),
        cmocka_unit_test(slots_that_an_insertion_passes_go_to_the_front),
        cmocka_unit_test(copy_and_shrink_keep_the_order_of_the_free_list),
        cmocka_unit_test(compacting_and_sorting_leave_no_free_slots),
        cmocka_unit_test(a_loop_may_remove_the_element_that_it_stands_on),
        cmocka_unit_test(a_failed_growth_changes_nothing_and_free_slots_stay_poisoned),
        cmocka_unit_test(a_slot_in_the_wrong_state_names_the_function_and_the_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
