/* The proofs read loops where users run the compiler's builtins. The two must agree. */
#include "support.h"

#define HF_PLAIN_C
#include <holdfast/bit_array.h>

TEST(the_loops_agree_with_the_builtins)
{
    uint64_t seed = 1;
    for (uint32_t i = 0; i < 64 * 64 * 4; i++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        uint64_t word = (seed >> i % 64 | 1) << i / 64 % 64;
        assert_int_equal(hf_word_lowest(word), __builtin_ctzll(word));
        assert_int_equal(hf_word_highest(word), 63 - __builtin_clzll(word));
        assert_int_equal(hf_word_count(word), __builtin_popcountll(word));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loops_agree_with_the_builtins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
