/* The proofs read loops over bytes where users run vector compares and whole loads. The two must
 * agree. */
#include "support.h"

#include <holdfast/index/index.h>

/* The same files again, in plain C, and under other names. */
#define HF_PLAIN_C
#define hf_groups_tag_word plain_tag_word
#define hf_group_compare plain_compare
#define hf_group_match plain_match
#define hf_group_vacancies plain_vacancies
#define hf_group_first plain_first
#define hf_group_id plain_id
#define hf_group_store_id plain_store_id
#define hf_group_prefetch plain_prefetch
#define hf_group_flagged plain_flagged
#define hf_group_with_flag plain_with_flag
#define hf_group_flag plain_flag
#define hf_group_put plain_put
#define hf_group_vacate plain_vacate
#include <holdfast/index/match.h>
#include <holdfast/index/group.h>
#undef hf_group_match
#undef hf_group_vacancies
#undef hf_group_first
#undef hf_group_id
#undef hf_group_store_id

enum { GROUPS = 2 };

static hf_index_byte block[HF_GROUPS_SIZE(GROUPS)];

static void assert_same_lanes(uint64_t h)
{
    assert_true(hf_group_match(block, 1, h) == plain_match(block, 1, h));
    assert_true(hf_group_vacancies(block, 1) == plain_vacancies(block, 1));
}

TEST(every_tag_is_compared_with_every_byte_in_every_place)
{
    for (int first = 0; first < 256; first++) {
        for (int j = 0; j <= HF_LANES; j++)
            block[HF_TAG_AT(1, j)].bits = (uint8_t)(first + j);
        for (uint64_t top = 0; top < 256; top++)
            assert_same_lanes(top << 56 | (uint64_t)first << 48);
    }
}

TEST(every_set_of_lanes_is_reported)
{
    for (uint32_t lanes = 0; lanes < 1 << (HF_LANES + 1); lanes++) {
        for (int j = 0; j <= HF_LANES; j++)
            block[HF_TAG_AT(1, j)].bits = lanes >> j & 1 ? 0x9d : 0;
        assert_same_lanes(0x9dULL << 56);
        assert_true(hf_group_match(block, 1, 0x9dULL << 56) == lanes % (1 << HF_LANES));
        assert_true(lanes == 0 || hf_group_first(lanes) == plain_first(lanes));
    }
}

TEST(every_byte_of_an_id_is_stored_and_read_alike_in_every_lane)
{
    hf_index_byte plain[sizeof block];
    memcpy(plain, block, sizeof block);
    for (int lane = 0; lane < GROUPS * HF_LANES; lane++)
        for (int shift = 0; shift < 32; shift += 8)
            for (uint32_t byte = 0; byte < 256; byte++) {
                int32_t id = (int32_t)((0x12345678 ^ byte << shift) & INT32_MAX);
                int p = lane / HF_LANES, j = lane % HF_LANES;
                hf_group_store_id(block, GROUPS, p, j, id);
                plain_store_id(plain, GROUPS, p, j, id);
                assert_memory_equal(block, plain, sizeof block);
                assert_int_equal(hf_group_id(block, GROUPS, p, j), id);
                assert_int_equal(plain_id(block, GROUPS, p, j), id);
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tag_is_compared_with_every_byte_in_every_place),
        cmocka_unit_test(every_set_of_lanes_is_reported),
        cmocka_unit_test(every_byte_of_an_id_is_stored_and_read_alike_in_every_lane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
