/* Each broken precondition reaches the handler, by name and with its values, before any change. */
#include "failed_checks.h"

#define HF_NAME ints
#define HF_T int32_t
#include <holdfast/array.h>

#define HF_NAME wide
#define HF_T int32_t
#define HF_INDEX_64
#include <holdfast/array.h>

static ints three, none;

#define ASSERT_REPORTS(cause, function, ...)        \
    do {                                            \
        ASSERT_FAILS(cause, function, __VA_ARGS__); \
        ASSERT_HOLDS(ints, &three, 1, 2, 3);        \
    } while (0)

#define INDEX(index) "index " #index ", num 3: expected 0 <= index < num"
#define POSITION(index) "index " #index ", num 3: expected 0 <= index <= num"
#define RANGE(index, count) \
    "index " #index ", count " #count ", num 3: expected 0 <= index <= index + count <= num"
#define NEGATIVE "count -1: expected 0 <= count"
#define NO_PREDICATE "predicate null: expected a function"
#define EMPTY "num 0: expected 0 < num"

TEST(a_bad_index)
{
    ASSERT_REPORTS("index 7, num 3: expected 0 <= index < num", ints_at, &three, 7);
    ASSERT_REPORTS(INDEX(-1), ints_at, &three, -1);
    ASSERT_REPORTS(INDEX(3), ints_at, &three, 3);
    ASSERT_REPORTS(INDEX(3), ints_at_const, &three, 3);
    ASSERT_REPORTS(INDEX(3), ints_last, &three, 3);
    ASSERT_REPORTS(INDEX(-1), ints_last_const, &three, -1);
    ASSERT_REPORTS(INDEX(3), ints_remove_at, &three, 3);
    ASSERT_REPORTS(INDEX(3), ints_remove_at_swap, &three, 3);
    ASSERT_REPORTS(INDEX(3), ints_swap, &three, 3, 0);
    ASSERT_REPORTS(INDEX(-1), ints_swap, &three, 0, -1);
}

TEST(a_bad_position)
{
    ASSERT_REPORTS(POSITION(4), ints_insert, &three, 4, 0);
    ASSERT_REPORTS(POSITION(-1), ints_insert, &three, -1, 0);
    ASSERT_REPORTS(POSITION(4), ints_emplace_at, &three, 4);
    ASSERT_REPORTS(POSITION(4), ints_insert_range, &three, 4, 0, NULL);
    ASSERT_REPORTS(POSITION(4), ints_insert_uninitialized, &three, 4, 1);
    ASSERT_REPORTS(POSITION(4), ints_insert_zeroed, &three, 4, 1);
    ASSERT_REPORTS(POSITION(4), ints_insert_defaulted, &three, 4, 1);
    ASSERT_REPORTS(POSITION(4), ints_set_num_unsafe, &three, 4);
}

TEST(a_bad_range)
{
    ASSERT_REPORTS(RANGE(2, 2), ints_remove_range, &three, 2, 2, HF_SHRINK);
    ASSERT_REPORTS(RANGE(4, 0), ints_remove_range, &three, 4, 0, HF_SHRINK);
    ASSERT_REPORTS(RANGE(-1, 1), ints_remove_range, &three, -1, 1, HF_SHRINK);
    ASSERT_REPORTS(RANGE(1, -1), ints_remove_range_swap, &three, 1, -1, HF_SHRINK);
    ASSERT_REPORTS(RANGE(1, 2147483647), ints_remove_range_swap, &three, 1, INT32_MAX, HF_SHRINK);
}

TEST(a_negative_count)
{
    ASSERT_REPORTS(NEGATIVE, ints_reserve, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_reset, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_empty, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_fill, &three, -1, 0);
    ASSERT_REPORTS(NEGATIVE, ints_copy, &three, &none, -1);
    ASSERT_REPORTS(NEGATIVE, ints_from_array, &three, -1, NULL);
    ASSERT_REPORTS(NEGATIVE, ints_append_range, &three, -1, NULL);
    ASSERT_REPORTS(NEGATIVE, ints_insert_range, &three, 0, -1, NULL);
    ASSERT_REPORTS(NEGATIVE, ints_add_uninitialized, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_add_zeroed, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_add_defaulted, &three, -1);
    ASSERT_REPORTS(NEGATIVE, ints_insert_uninitialized, &three, 0, -1);
    ASSERT_REPORTS(NEGATIVE, ints_insert_zeroed, &three, 0, -1);
    ASSERT_REPORTS(NEGATIVE, ints_insert_defaulted, &three, 0, -1);
    ASSERT_REPORTS(NEGATIVE, ints_set_num, &three, -1, HF_SHRINK);
    ASSERT_REPORTS(NEGATIVE, ints_set_num_zeroed, &three, -1, HF_SHRINK);
    ASSERT_REPORTS(NEGATIVE, ints_set_num_uninitialized, &three, -1, HF_SHRINK);
}

TEST(an_empty_array)
{
    ASSERT_REPORTS(EMPTY, ints_top, &none);
    ASSERT_REPORTS(EMPTY, ints_top_const, &none);
    ASSERT_REPORTS(EMPTY, ints_pop, &none);
    ASSERT_REPORTS(EMPTY, ints_pop_no_shrink, &none);
}

TEST(a_null_predicate)
{
    ASSERT_REPORTS(NO_PREDICATE, ints_index_of_by_predicate, &three, NULL, NULL);
    ASSERT_REPORTS(NO_PREDICATE, ints_find_last_by_predicate, &three, NULL, NULL);
    ASSERT_REPORTS(NO_PREDICATE, ints_filter_by_predicate, &three, &none, NULL, NULL);
    ASSERT_REPORTS(NO_PREDICATE, ints_remove_all, &three, NULL, NULL);
    ASSERT_REPORTS(NO_PREDICATE, ints_remove_all_swap, &three, NULL, NULL);
}

TEST(a_wide_index_is_not_truncated)
{
    static wide a;
    assert_true(wide_from_array(&a, INTS(1, 2, 3)));
    ASSERT_REPORTS(INDEX(4294967296), wide_at, &a, INT64_C(1) << 32);
    ASSERT_REPORTS(RANGE(1, 9223372036854775807), wide_remove_range, &a, 1, INT64_MAX, HF_SHRINK);
    wide_free(&a);
}

static int fill(void **state)
{
    (void)state;
    return !ints_from_array(&three, INTS(1, 2, 3));
}

static int release(void **state)
{
    (void)state;
    ints_free(&three);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_index),
        cmocka_unit_test(a_bad_position),
        cmocka_unit_test(a_bad_range),
        cmocka_unit_test(a_negative_count),
        cmocka_unit_test(an_empty_array),
        cmocka_unit_test(a_null_predicate),
        cmocka_unit_test(a_wide_index_is_not_truncated),
    };
    return cmocka_run_group_tests(tests, fill, release);
}
