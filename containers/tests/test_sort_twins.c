/* The sort's vector leaves against their plain twins, and where the sort uses them. */
#include "support.h"

#ifdef HF_PLAIN_C
#define ONLY_PLAIN
#endif

#define HF_NAME reals
#define HF_T float
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME addresses
#define HF_T const char *
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME shorts
#define HF_T uint16_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME descending
#define HF_T int32_t
#define HF_SCALAR
#define HF_LESS(x, y) ((y) < (x))
#include <holdfast/array.h>

#ifdef HF_AVX2_SORT
#define ANY_TARGET HF_AVX2_SORT
#define has_avx2() (__builtin_cpu_supports("avx2") != 0)
#else
#define ANY_TARGET
#define has_avx2() false
#endif

static uint64_t next_random(void)
{
    static uint64_t last = 1;
    last = last * 6364136223846793005u + 1442695040888963407u;
    return last ^ last >> 32;
}

#define TYPE int32_t
#define LEAST INT32_MIN
#define GREATEST INT32_MAX
#include "sort_twins.h"

#define TYPE uint32_t
#define LEAST 0
#define GREATEST UINT32_MAX
#include "sort_twins.h"

#define TYPE int64_t
#define LEAST INT64_MIN
#define GREATEST INT64_MAX
#include "sort_twins.h"

#define TYPE uint64_t
#define LEAST 0
#define GREATEST UINT64_MAX
#include "sort_twins.h"

TEST(other_types_and_orders_have_no_vectors)
{
    assert_false(reals_less_has_vectors_(NULL, NULL));
    assert_false(addresses_less_has_vectors_(NULL, NULL));
    assert_false(shorts_less_has_vectors_(NULL, NULL));
    assert_false(descending_less_has_vectors_(NULL, NULL));
}

#define TESTS_OF(type)                                                                   \
    cmocka_unit_test(type##_network_sorts_every_input_of_zeros_and_ones),                \
        cmocka_unit_test(type##_networks_merge_every_two_runs_of_zeros_and_ones),        \
        cmocka_unit_test(type##_step_deals_every_mask_in_every_place_after_every_count), \
        cmocka_unit_test(type##_sort_agrees_with_the_plain_one)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTS_OF(int32_t),
        TESTS_OF(uint32_t),
        TESTS_OF(int64_t),
        TESTS_OF(uint64_t),
        cmocka_unit_test(other_types_and_orders_have_no_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
