/* The set: ids, kinds of element, algebra and checks. */
#include "failed_checks.h"

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/set.h>

#define HF_NAME reals
#define HF_T double
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#include <holdfast/set.h>

typedef struct {
    int32_t x, y;
    int cost; /* no part of the key */
} tile;

#define HF_NAME tiles
#define HF_T tile
#define HF_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define HF_HASH(a) hf_hash_combine(hf_hash_combine(0, (uint64_t)(a).x), (uint64_t)(a).y)
#define HF_NO_SORT
#include <holdfast/set.h>

static ints of(int32_t count, const int32_t *elements)
{
    ints t = {0};
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(ints_add(&t, elements[i]), i);
    return t;
}

static void assert_order(const ints *t, int32_t count, const int32_t *expected)
{
    int32_t actual[16];
    assert_int_equal(ints_to_array(t, 16, actual), count);
    assert_memory_equal(actual, expected, (size_t)count * sizeof *actual);
}

TEST(ids_are_stable_and_reused_and_give_the_order)
{
    ints t = of(INTS(50, 40, 30, 20, 10));
    assert_int_equal(ints_remove(&t, 40), 1);
    assert_int_equal(ints_remove(&t, 40), 0);
    ints_remove_by_id(&t, 3);
    assert_int_equal(ints_add(&t, 7), 3);
    assert_order(&t, INTS(50, 30, 7, 10));
    ints_compact(&t);
    assert_order(&t, INTS(50, 10, 30, 7));
    ints_sort(&t);
    assert_order(&t, INTS(7, 10, 30, 50));
    assert_int_equal(ints_find_id(&t, 30), 2);
    ints_free(&t);
}

TEST(an_equal_element_replaces_the_old_one_and_keeps_its_id)
{
    tiles t = {0};
    tiles_add(&t, (tile){2, 1, 10});
    assert_int_equal(tiles_add(&t, (tile){1, 2, 20}), 1);
    assert_int_equal(tiles_add(&t, (tile){1, 2, 30}), 1);
    assert_int_equal(tiles_num(&t), 2);
    assert_int_equal(tiles_find(&t, (tile){1, 2, 0})->cost, 30);
    tiles_free(&t);
}

TEST(a_loop_may_remove_the_element_that_it_stands_on)
{
    ints t = of(INTS(1, 2, 4, 5, 6));
    HF_SET_FOR_EACH (ints, it, &t)
        if (*ints_at(&t, it.index) % 2 == 0)
            ints_remove(&t, *ints_at(&t, it.index));
    assert_order(&t, INTS(1, 5));
    ints_free(&t);
}

TEST(the_result_of_algebra_may_be_either_operand)
{
    ints a = of(INTS(1, 2, 3)), b = of(INTS(4, 3, 2)), result = {0};
    assert_true(ints_union(&result, &a, &b));
    assert_order(&result, INTS(1, 2, 3, 4));
    assert_true(ints_includes(&result, &a) && !ints_includes(&a, &result));
    assert_true(ints_intersect(&result, &result, &b));
    assert_order(&result, INTS(2, 3, 4));
    assert_true(ints_equals(&result, &b) && !ints_equals(&a, &b));
    assert_true(ints_difference(&b, &a, &b));
    assert_order(&b, INTS(1));
    ints_free(&a);
    ints_free(&b);
    ints_free(&result);
}

static bool is_first_word(const char *const *name, void *text)
{
    return strlen(*name) == 4 && strncmp(*name, text, 4) == 0;
}

TEST(strings_are_compared_by_their_text_and_found_by_a_slice)
{
    char text[] = "hero of the day", copy[] = "hero";
    names t = {0};
    names_add(&t, "hero");
    assert_int_equal(names_add(&t, NULL), 1);
    assert_int_equal(names_add(&t, ""), 2);
    assert_int_equal(names_find_id(&t, copy), 0);
    assert_int_equal(names_find_id(&t, NULL), 1);
    assert_int_equal(names_find_id_by_hash(&t, hf_hash_bytes(text, 4, 0), is_first_word, text), 0);
    names_free(&t);
}

TEST(both_zeros_are_one_key)
{
    reals t = {0};
    assert_int_equal(reals_add(&t, 0.0), 0);
    assert_int_equal(reals_add(&t, -0.0), 0);
    assert_int_equal(reals_add(&t, 0.5), 1);
    reals_free(&t);
}

TEST(a_broken_precondition_names_the_function_and_the_values)
{
    static ints t;
    t = of(INTS(1, 2, 3));
    ints_remove(&t, 2);
    ASSERT_FAILS("id 1, max_index 3: expected the id of an element", ints_at, &t, 1);
    ASSERT_FAILS("id -1, max_index 3: expected the id of an element", ints_remove_by_id, &t, -1);
    ASSERT_FAILS("count -1: expected 0 <= count", ints_reserve, &t, -1);
    ASSERT_FAILS("comparator null: expected a function", ints_sort_by, &t, NULL, NULL);
    ASSERT_FAILS("predicate null: expected a function", ints_find_id_by_hash, &t, 0, NULL, NULL);
    *ints_at(&t, 0) = 99;
    if (setjmp(recovery) == 0)
        ints_remove_by_id(&t, 0);
    assert_string_equal(reported, "holdfast: id 0: expected its key to hash as when it was added");
    ints_free(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_are_stable_and_reused_and_give_the_order),
        cmocka_unit_test(an_equal_element_replaces_the_old_one_and_keeps_its_id),
        cmocka_unit_test(a_loop_may_remove_the_element_that_it_stands_on),
        cmocka_unit_test(the_result_of_algebra_may_be_either_operand),
        cmocka_unit_test(strings_are_compared_by_their_text_and_found_by_a_slice),
        cmocka_unit_test(both_zeros_are_one_key),
        cmocka_unit_test(a_broken_precondition_names_the_function_and_the_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
