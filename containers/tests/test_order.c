/* The array's heap, sorts and binary searches. */
#include "failed_checks.h"

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME words
#define HF_T const char *
#define HF_STRING
#include <holdfast/array.h>

typedef struct {
    int32_t key, place;
} record;

#define HF_NAME records
#define HF_T record
#define HF_LESS(x, y) ((x).key < (y).key)
#define HF_ALLOCATOR
#include <holdfast/array.h>

/* The twins of memcpy and the prefetch. */
#define HF_PLAIN_C
#define HF_NAME twins
#define HF_T record
#define HF_LESS(x, y) ((x).key < (y).key)
#include <holdfast/array.h>

static bool counted_less(const int32_t *x, const int32_t *y, void *context)
{
    ++*(int *)context;
    return *x < *y;
}

static int32_t scattered(int32_t i)
{
    return (i * i * 31 + i * 7) % 101;
}

TEST(a_push_onto_a_thousand_makes_at_most_nine_comparisons)
{
    ints a = {0};
    for (int32_t i = 0; i < 1000; i++)
        assert_int_equal(ints_heap_push(&a, i), i);
    int comparisons = 0;
    assert_int_equal(ints_heap_push_by(&a, -1, counted_less, &comparisons), 0);
    assert_int_equal(comparisons, 9);
    ints_free(&a);
}

TEST(a_heap_gives_its_elements_least_first)
{
    ints a = {0};
    assert_true(ints_from_array(&a, INTS(5, 3, 8, 1, 9, 2)));
    assert_false(ints_is_heap(&a));
    ints_heapify(&a);
    ASSERT_HOLDS(ints, &a, 1, 3, 2, 5, 9, 8);
    assert_int_equal(*ints_heap_top(&a), 1);
    assert_int_equal(ints_heap_pop(&a), 1);
    ints_heap_pop_discard(&a);
    assert_int_equal(ints_heap_pop_no_shrink(&a), 3);
    ints_free(&a);
}

TEST(heap_remove_at_both_lifts_and_sinks)
{
    ints a = {0};
    assert_true(ints_from_array(&a, INTS(0, 10, 1, 11, 12, 2, 3)));
    ints_heap_remove_at(&a, 3);
    ASSERT_HOLDS(ints, &a, 0, 3, 1, 10, 12, 2);
    assert_true(ints_from_array(&a, INTS(0, 1, 10, 2, 3, 11, 12)));
    ints_heap_remove_at(&a, 1);
    ASSERT_HOLDS(ints, &a, 0, 2, 10, 12, 3, 11);
    ints_free(&a);
}

/* A network that sorts every input of zeros and ones sorts every input. */
TEST(the_network_alone_sorts_sixteen_places)
{
    for (uint32_t bits = 0; bits < 1 << HF_NETWORK_PLACES; bits++) {
        int32_t places[HF_NETWORK_PLACES];
        for (int i = 0; i < HF_NETWORK_PLACES; i++)
            places[i] = (bits >> i & 1) != 0;
        int comparisons = 0;
        ints_given_network_(places, 0, HF_NETWORK_PLACES, counted_less, &comparisons);
        assert_true(ints_less_is_sorted_(places, HF_NETWORK_PLACES, NULL, NULL));
    }
}

TEST(the_searches_find_the_ends_of_a_run_of_ties)
{
    ints a = {0};
    assert_true(ints_from_array(&a, INTS(7, 3, 3, 1, 3)));
    ints_sort(&a);
    ASSERT_HOLDS(ints, &a, 1, 3, 3, 3, 7);
    assert_int_equal(ints_lower_bound(&a, 3), 1);
    assert_int_equal(ints_upper_bound(&a, 3), 4);
    assert_int_equal(ints_binary_search(&a, 3), 1);
    assert_int_equal(ints_binary_search(&a, 4), HF_NONE);
    assert_int_equal(ints_lower_bound(&a, 8), 5);
    ints_free(&a);
}

TEST(strings_sort_by_their_text_with_null_first)
{
    words a = {0};
    assert_true(words_from_array(&a, 4, (const char *[]){"pear", NULL, "apple", "fig"}));
    words_heap_sort(&a);
    assert_null(*words_at(&a, 0));
    assert_int_equal(words_binary_search(&a, (char[]){"fig"}), 2);
    words_free(&a);
}

TEST(a_stable_sort_keeps_ties_in_order_and_agrees_with_its_twin)
{
    records a = {0};
    twins b = {0};
    for (int32_t i = 0; i < 500; i++)
        assert_true(records_push(&a, (record){scattered(i), i}) &&
                    twins_push(&b, *records_top(&a)));
    assert_true(records_stable_sort(&a) && twins_stable_sort(&b));
    for (const record *r = records_at(&a, 1); r <= records_top(&a); r++)
        assert_true(r[-1].key < r->key || (r[-1].key == r->key && r[-1].place < r->place));
    assert_memory_equal(records_data(&a), twins_data(&b), 500 * sizeof(record));
    records_heap_sort(&a);
    twins_heap_sort(&b);
    assert_memory_equal(records_data(&a), twins_data(&b), 500 * sizeof(record));
    records_free(&a);
    twins_free(&b);
}

TEST(a_stable_sort_without_memory_says_so_and_changes_nothing)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    records a;
    records_init_with(&a, &allocator);
    for (int32_t i = 0; i < 100; i++)
        assert_true(records_push(&a, (record){scattered(i), i}));
    heap.exhausted = true;
    assert_false(records_stable_sort(&a));
    assert_int_equal(heap.last_request, 50 * sizeof(record));
    for (int32_t i = 0; i < 100; i++)
        assert_int_equal(records_at(&a, i)->place, i);
    records_free(&a);
}

TEST(a_missing_comparator_or_element_names_the_function)
{
    static ints none;
    ASSERT_FAILS("comparator null: expected a function", ints_sort_by, &none, NULL, NULL);
    ASSERT_FAILS("index 0, num 0: expected 0 <= index < num", ints_heap_remove_at, &none, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_onto_a_thousand_makes_at_most_nine_comparisons),
        cmocka_unit_test(a_heap_gives_its_elements_least_first),
        cmocka_unit_test(heap_remove_at_both_lifts_and_sinks),
        cmocka_unit_test(the_network_alone_sorts_sixteen_places),
        cmocka_unit_test(the_searches_find_the_ends_of_a_run_of_ties),
        cmocka_unit_test(strings_sort_by_their_text_with_null_first),
        cmocka_unit_test(a_stable_sort_keeps_ties_in_order_and_agrees_with_its_twin),
        cmocka_unit_test(a_stable_sort_without_memory_says_so_and_changes_nothing),
        cmocka_unit_test(a_missing_comparator_or_element_names_the_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
