/* The proofs read a loop where users run a vector compare. The two must agree. */
#include "support.h"

#include <holdfast/index/index.h>

/* The same file again, with the loop, and under other names. */
#define HF_PLAIN_C
#define hf_group_match plain_match
#define hf_group_prefetch plain_prefetch
#define hf_group_flagged plain_flagged
#define hf_group_with_flag plain_with_flag
#define hf_group_flag plain_flag
#define hf_group_put plain_put
#define hf_group_clear plain_clear
#include <holdfast/index/group.h>
#undef hf_group_match

TEST(the_loop_agrees_with_the_vector_compare)
{
    static const uint8_t tags[] = {0, 1, 127, 128, 255};
    uint64_t seed = 1;
    for (int round = 0; round < 10000; round++) {
        hf_group group;
        for (size_t i = 0; i < sizeof group; i++) {
            seed = seed * 6364136223846793005U + 1442695040888963407U;
            ((uint8_t *)&group)[i] = tags[(seed >> 33) % COUNT(tags)];
        }
        for (size_t i = 0; i < COUNT(tags); i++)
            assert_int_equal(hf_group_match(&group, 0, tags[i]), plain_match(&group, 0, tags[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loop_agrees_with_the_vector_compare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
