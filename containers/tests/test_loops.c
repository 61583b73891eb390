/* What each loop does when its body changes the container. */
#include "failed_checks.h"

#include <holdfast/bit_array.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME small
#define HF_T int32_t
#define HF_INLINE 4
#include <holdfast/array.h>

#define HF_NAME fixed
#define HF_T int32_t
#define HF_FIXED 8
#include <holdfast/array.h>

#define HF_NAME slots
#define HF_T int32_t
#include <holdfast/sparse_array.h>

#define HF_NAME scores
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/map.h>

#define HF_NAME tags
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/multimap.h>

/* These are static, to outlast a longjmp. */
static ints a;
static small inside;
static fixed bounded;
static tags chains;
static int32_t step, visits;

/* The array has 4 elements, and `change` is made at that visit. No later one may happen. */
#define ASSERT_CAUGHT(loop, type, array, at, change)                   \
    do {                                                               \
        type##_free(array);                                            \
        assert_true(type##_from_array(array, INTS(1, 2, 3, 4)));       \
        reported[0] = '\0', visits = 0;                                \
        if (setjmp(recovery) == 0)                                     \
            loop(type, it, array) if (++visits == (at))(void)(change); \
        assert_non_null(strstr(reported, "HF_ARRAY_FOR_EACH: num "));  \
        assert_int_equal(visits, at);                                  \
        type##_free(array);                                            \
    } while (0)

/* A reserve would not do, since realloc may leave a block where it is. */
static void move_to_another_block(ints *array)
{
    ints other = {0};
    assert_true(ints_copy(&other, array, 0));
    ints_move(array, &other);
}

TEST(a_body_that_changes_an_arrays_count_or_block_fails_a_check)
{
    for (step = 1; step <= 4; step++) {
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH, ints, &a, step, ints_remove(&a, 1));
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH_CONST, ints, &a, step, ints_add(&a, 5));
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH, ints, &a, step, move_to_another_block(&a));
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH, ints, &a, step, ints_free(&a));
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH, small, &inside, step, small_reserve(&inside, 5));
        ASSERT_CAUGHT(HF_ARRAY_FOR_EACH, fixed, &bounded, step, fixed_add(&bounded, 5));
    }
}

TEST(a_body_may_change_an_array_and_leave_the_loop_or_undo_the_change)
{
    assert_true(ints_reserve(&a, 8) && ints_append_range(&a, INTS(1, 2, 3)));
    HF_ARRAY_FOR_EACH (ints, it, &a) {
        ints_add(&a, *it);
        *it += ints_pop_no_shrink(&a);
    }
    HF_ARRAY_FOR_EACH (ints, it, &a) {
        if (*it != 4)
            continue;
        ints_remove(&a, 4);
        break;
    }
    ASSERT_HOLDS(ints, &a, 2, 6);
    ints_free(&a);
}

TEST(an_arrays_loop_keeps_to_the_array_that_it_began_with)
{
    ints rows[2] = {0};
    assert_true(ints_from_array(&rows[0], INTS(1, 2, 3)));
    int32_t row = 0, sum = 0;
    HF_ARRAY_FOR_EACH_CONST (ints, it, &rows[row])
        sum += *it, row = 1;
    assert_int_equal(sum, 6);
    ints_free(&rows[0]);
}

enum { MANY = 200 };

TEST(a_loop_passes_over_what_its_body_has_removed)
{
    for (int32_t distance = 1; distance < 70; distance++) {
        scores t = {0};
        bool is_there[MANY + 70] = {0};
        for (int32_t key = 0; key < MANY; key++)
            is_there[scores_add(&t, key, 0)] = true;
        HF_MAP_FOR_EACH (scores, it, &t) {
            assert_true(is_there[it.index]);
            is_there[it.index] = is_there[it.index + distance] = false;
            scores_remove(&t, it.index + distance);
        }
        assert_null(memchr(is_there, true, sizeof is_there));
        scores_free(&t);
    }
}

TEST(a_loop_ends_when_its_body_has_removed_everything)
{
    for (int way = 0; way < 3; way++) {
        slots s = {0};
        for (int32_t i = 0; i < MANY; i++)
            slots_add(&s, i);
        visits = 0;
        HF_SPARSE_FOR_EACH (slots, it, &s) {
            if (++visits < 100)
                continue;
            if (way == 0)
                slots_free(&s);
            else
                assert_true(way == 1 ? slots_reset(&s, 0) : slots_empty(&s, 1));
        }
        assert_int_equal(visits, 100);
        slots_free(&s);
    }
}

TEST(a_loop_comes_to_what_its_body_has_added_further_on)
{
    slots s = {0};
    hf_bit_array bits = {0};
    assert_true(slots_insert_at(&s, 0, 0) && hf_bit_array_fill(&bits, MANY + 1, false));
    hf_bit_array_set(&bits, 0, true);
    HF_SPARSE_FOR_EACH (slots, it, &s)
        assert_true(it.index == MANY || slots_insert_at(&s, it.index + 2, 0));
    HF_BIT_ARRAY_FOR_EACH (it, &bits)
        hf_bit_array_set(&bits, it.index < MANY ? it.index + 2 : 0, true);
    assert_int_equal(slots_num(&s), MANY / 2 + 1);
    assert_int_equal(hf_bit_array_count(&bits), MANY / 2 + 1);
    ASSERT_FAILS("index -1: expected a cursor that has not ended", slots_next, &s,
                 slots_first(&s, MANY + 1));
    slots_free(&s);
    hf_bit_array_free(&bits);
}

TEST(a_loop_passes_over_the_bits_that_its_body_has_cleared)
{
    hf_bit_array x = {0}, y = {0};
    assert_true(hf_bit_array_fill(&x, MANY, true) && hf_bit_array_fill(&y, MANY, true));
    visits = 0;
    HF_BIT_ARRAY_FOR_EACH_IN_BOTH (it, &x, &y) {
        assert_int_equal(it.index, 2 * visits++);
        hf_bit_array_set(visits % 2 ? &x : &y, it.index + 1, false);
    }
    assert_int_equal(visits, MANY / 2);
    hf_bit_array_free(&x);
    hf_bit_array_free(&y);
}

/* Key 1 has the values 1 to 5. At the value 2, the body removes the pair with the value `removed`,
 * and adds the value 9 under `key` if that is not 0. Returns the values that it met, as digits. */
static int32_t values_met(int32_t removed, int32_t key)
{
    int32_t digits = 0;
    for (int32_t value = 1; value <= 5; value++)
        tags_add(&chains, 1, value);
    HF_MULTIMAP_FOR_KEY (tags, id, &chains, 1) {
        digits = 10 * digits + tags_at(&chains, id)->value;
        if (digits == 12) {
            tags_remove_by_id(&chains, removed - 1);
            assert_true(key == 0 || tags_add(&chains, key, 9) == removed - 1);
        }
    }
    tags_free(&chains);
    return digits;
}

static void remove_the_key_in_its_loop(void)
{
    HF_MULTIMAP_FOR_KEY (tags, id, &chains, 1)
        visits += tags_remove(&chains, 1);
}

TEST(a_loop_over_one_key_meets_only_the_pairs_that_the_key_has)
{
    assert_int_equal(values_met(3, 0), 1245);
    assert_int_equal(values_met(3, 2), 1245);
    assert_int_equal(values_met(3, 1), 12459);
    assert_int_equal(values_met(2, 2), 12345);
    assert_int_equal(values_met(2, 1), 123459);
    assert_int_equal(values_met(4, 2), 1235);
    tags_add(&chains, 1, 1);
    tags_add(&chains, 1, 2);
    reported[0] = '\0', visits = 0;
    if (setjmp(recovery) == 0)
        remove_the_key_in_its_loop();
    assert_string_equal(reported, "HF_MULTIMAP_FOR_KEY: id 0, next id 1: expected the body to "
                                  "leave one of those pairs");
    tags_free(&chains);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_that_changes_an_arrays_count_or_block_fails_a_check),
        cmocka_unit_test(a_body_may_change_an_array_and_leave_the_loop_or_undo_the_change),
        cmocka_unit_test(an_arrays_loop_keeps_to_the_array_that_it_began_with),
        cmocka_unit_test(a_loop_passes_over_what_its_body_has_removed),
        cmocka_unit_test(a_loop_ends_when_its_body_has_removed_everything),
        cmocka_unit_test(a_loop_comes_to_what_its_body_has_added_further_on),
        cmocka_unit_test(a_loop_passes_over_the_bits_that_its_body_has_cleared),
        cmocka_unit_test(a_loop_over_one_key_meets_only_the_pairs_that_the_key_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
