/* The tests of the sort's vector leaves for one TYPE, whose values run from LEAST to GREATEST. */

#define FAST(name) HF_PASTE(HF_PASTE(fast_, TYPE), name)
#define PLAIN(name) HF_PASTE(HF_PASTE(plain_, TYPE), name)
#define OF_TYPE(name) HF_PASTE(TYPE, _##name)

#define HF_NAME HF_PASTE(fast_, TYPE)
#define HF_T TYPE
#define HF_SCALAR
#include <holdfast/array.h>

#ifndef ONLY_PLAIN
#define HF_PLAIN_C
#endif
#define HF_NAME HF_PASTE(plain_, TYPE)
#define HF_T TYPE
#define HF_SCALAR
#include <holdfast/array.h>
#ifndef ONLY_PLAIN
#undef HF_PLAIN_C
#endif

/* Skips the test where the leaves must not be called. */
static void OF_TYPE(needs_vectors)(void)
{
    assert_false(PLAIN(_less_has_vectors_)(NULL, NULL));
    assert_int_equal(FAST(_less_has_vectors_)(NULL, NULL), has_avx2());
    if (!has_avx2())
        skip();
}

/* A value that stands for zero, or a greater one that stands for one. The pairs lie across each
 * place at which a comparison of the wrong sign or width goes wrong. */
static TYPE OF_TYPE(bit)(unsigned pair, bool one)
{
    const TYPE middle = LEAST / 2 + GREATEST / 2, half = (TYPE)1 << 4 * sizeof(TYPE);
    const TYPE zeros[] = {LEAST, GREATEST - 1, middle, half - 1, half / 2 - 1};
    return pair % 6 == 5 ? (one ? GREATEST : LEAST) : (TYPE)(zeros[pair % 6] + (TYPE)one);
}

/* A network that sorts every input of zeros and ones sorts every input. */
TEST(OF_TYPE(network_sorts_every_input_of_zeros_and_ones))
{
    OF_TYPE(needs_vectors)();
    for (unsigned bits = 0; bits < 1u << 16; bits++) {
        TYPE fast[16], plain[16];
        for (int i = 0; i < 16; i++)
            fast[i] = plain[i] = OF_TYPE(bit)(bits, bits >> i & 1);
        FAST(_less_sort_block_)(fast, 0, NULL, NULL);
        PLAIN(_less_sort_block_)(plain, 0, NULL, NULL);
        assert_memory_equal(fast, plain, sizeof fast);
    }
}

TEST(OF_TYPE(networks_merge_every_two_runs_of_zeros_and_ones))
{
    OF_TYPE(needs_vectors)();
    for (int half = 16; half <= 32; half *= 2)
        for (int left = 0; left <= half; left++)
            for (int right = 0; right <= half; right++) {
                TYPE fast[66] = {0}, plain[66] = {0};
                for (int i = 0; i < 2 * half; i++)
                    fast[1 + i] = plain[1 + i] = OF_TYPE(bit)(
                        (unsigned)(left + right), i % half >= (i < half ? left : right));
                FAST(_less_merge_blocks_)(fast, 1, 2 * (ptrdiff_t)half, NULL, NULL);
                PLAIN(_less_merge_blocks_)(plain, 1, 2 * (ptrdiff_t)half, NULL, NULL);
                assert_memory_equal(fast, plain, sizeof fast);
            }
}

ANY_TARGET static ptrdiff_t OF_TYPE(step)(TYPE *p, ptrdiff_t split, ptrdiff_t at, TYPE pivot,
                                          bool ties)
{
    return FAST(_less_step_)(p, split, at, pivot, ties, NULL, NULL);
}

/* One step, in which the elements of `lefts` go left, after a right side of `waiting`. All differ,
 * so that none can stand in for another. One may equal the pivot. */
static void OF_TYPE(compare_steps)(uint32_t lefts, int waiting, unsigned pair, bool ties)
{
    enum { AT = HF_VECTOR_STEP + 2, END = AT + HF_VECTOR_STEP };
    const TYPE pivot = OF_TYPE(bit)(2 + pair % 3, !ties);
    TYPE fast[END + 1], plain[END + 1], below = (TYPE)(pivot + (TYPE)ties), above = below;
    for (int i = END; i >= 0; i--) {
        bool left = i < AT ? i < AT - waiting : i == END || lefts >> (i - AT) & 1;
        fast[i] = plain[i] = left ? --below : above++;
    }
    ptrdiff_t split = PLAIN(_less_step_)(plain, AT - waiting, AT, pivot, ties, NULL, NULL);
    assert_int_equal(OF_TYPE(step)(fast, AT - waiting, AT, pivot, ties), split);
    /* The order within the right side is free. Its values are consecutive, so each is one bit. */
    uint64_t seen[2] = {0, 0};
    for (ptrdiff_t i = split; i < END; i++) {
        uint64_t rank = (uint64_t)fast[i] - (uint64_t)(pivot + (TYPE)ties);
        assert_true(rank < (uint64_t)(END - split) && !(seen[rank / 64] >> rank % 64 & 1));
        seen[rank / 64] |= (uint64_t)1 << rank % 64;
    }
    assert_memory_equal(fast, plain, (size_t)split * sizeof(TYPE));
    assert_true(fast[END] == plain[END]);
}

/* What happens to a vector depends only on its place, on its own mask, and on how many elements
 * went left before it. */
TEST(OF_TYPE(step_deals_every_mask_in_every_place_after_every_count))
{
    OF_TYPE(needs_vectors)();
    const int lanes = 32 / (int)sizeof(TYPE);
    for (int place = 0; place < HF_VECTOR_STEP; place += lanes)
        for (int before = 0; before <= place; before++)
            for (uint32_t mask = 0; mask < 1u << lanes; mask++)
                for (int ties = 0; ties < 2; ties++) {
                    uint64_t after = next_random() << (place + lanes);
                    uint32_t lefts = (uint32_t)after | mask << place | ((1u << before) - 1);
                    int waiting = (int)(next_random() % (HF_VECTOR_STEP + 3));
                    OF_TYPE(compare_steps)(lefts, waiting, (unsigned)next_random(), ties);
                }
}

/* At each size the block is exactly as long as the array, so that ASan sees any stray access. */
TEST(OF_TYPE(sort_agrees_with_the_plain_one))
{
    for (int32_t n = 0; n < 3000; n += n < 200 ? 1 : n / 2)
        for (unsigned pattern = 0; pattern < 4; pattern++) {
            FAST() fast = {0};
            PLAIN() plain = {0};
            assert_true(FAST(_reserve)(&fast, n));
            for (int32_t i = 0; i < n; i++) {
                uint64_t random = next_random();
                const TYPE values[] = {(TYPE)random, OF_TYPE(bit)((unsigned)random, random >> 63),
                                       (TYPE)(i < n - i ? i : n - i), (TYPE)(random % 50 ? i : 0)};
                assert_true(FAST(_push)(&fast, values[pattern]));
                assert_true(PLAIN(_push)(&plain, values[pattern]));
            }
            /* With little depth, the sort that takes over is reached too. */
            if (has_avx2() && n % 8 < 3)
                FAST(_less_vector_sort_)(fast.data, 0, n, n % 8, NULL, NULL);
            else
                FAST(_sort)(&fast);
            PLAIN(_sort)(&plain);
            assert_memory_equal(fast.data, plain.data, (size_t)n * sizeof(TYPE));
            FAST(_free)(&fast);
            PLAIN(_free)(&plain);
        }
}

#undef TYPE
#undef LEAST
#undef GREATEST
