/* The search of scalars, which compares a run of them at a time. */
#include "support.h"

#define HF_NAME numbers
#define HF_T int64_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME bytes
#define HF_T uint8_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME shorts
#define HF_T uint16_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME floats
#define HF_T float
#define HF_SCALAR
#include <holdfast/array.h>

/* Puts the value at every two places of two runs and a rest. */
#define TEST_EACH_PLACE(name)                                       \
    TEST(the_first_of_two_##name##_is_found)                        \
    {                                                               \
        enum { NUM = 2 * HF_FIND_RUN + 7 };                         \
        name a = {0};                                               \
        for (int32_t i = 0; i < NUM; i++)                           \
            assert_true(name##_push(&a, 0));                        \
        for (int32_t first = 0; first < NUM; first++)               \
            for (int32_t second = first; second < NUM; second++) {  \
                *name##_at(&a, first) = *name##_at(&a, second) = 1; \
                assert_int_equal(name##_find(&a, 1), first);        \
                *name##_at(&a, first) = *name##_at(&a, second) = 0; \
            }                                                       \
        assert_int_equal(name##_find(&a, 1), HF_NONE);              \
        name##_free(&a);                                            \
    }

TEST_EACH_PLACE(bytes)
TEST_EACH_PLACE(shorts)
TEST_EACH_PLACE(floats)
TEST_EACH_PLACE(numbers)

/* It is long enough to be prefetched, and is searched up to where that stops and beyond. */
TEST(a_long_search_finds_the_first_of_each_value)
{
    enum { DISTINCT = 100003 };
    numbers a = {0};
    for (int64_t i = 0; i < 2 * (int64_t)DISTINCT; i++)
        assert_true(numbers_push(&a, i % DISTINCT));
    for (int32_t i = 0; i < DISTINCT; i += 9091)
        assert_int_equal(numbers_find(&a, i), i);
    assert_int_equal(numbers_find(&a, DISTINCT), HF_NONE);
    *numbers_top(&a) = DISTINCT;
    assert_int_equal(numbers_find(&a, DISTINCT), 2 * DISTINCT - 1);
    numbers_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_of_two_bytes_is_found),
        cmocka_unit_test(the_first_of_two_shorts_is_found),
        cmocka_unit_test(the_first_of_two_floats_is_found),
        cmocka_unit_test(the_first_of_two_numbers_is_found),
        cmocka_unit_test(a_long_search_finds_the_first_of_each_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
