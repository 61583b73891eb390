/* A search of an array that is long enough to be prefetched, up to where that stops and beyond. */
#include "support.h"

#define HF_NAME numbers
#define HF_T int64_t
#define HF_SCALAR
#include <holdfast/array.h>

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
        cmocka_unit_test(a_long_search_finds_the_first_of_each_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
