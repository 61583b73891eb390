/* Which lanes of group p have a tag, as a bit for each. Both functions are trusted leaves: without
 * vectors, their twins are the code. They use no header of intrinsics for SSE2, which would take
 * longer to compile than the rest of the index. */

#if defined(HF_PLAIN_C) || !defined(__GNUC__)
#elif defined(__SSE2__)
typedef char hf_tags __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint32_t hf_tag_words __attribute__((vector_size(16)));

/* Takes the tag four times over, in a word. */
#define HF_TAGS_MATCH(at, word)                                                      \
    ((unsigned)__builtin_ia32_pmovmskb128(                                           \
         (hf_tags)(*(const hf_tags *)(at) ==                                         \
                   (hf_tags) __extension__(hf_tag_words){word, word, word, word})) & \
     0x7fffu)
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define HF_TAGS_MATCH(at, word)                                                              \
    __extension__({                                                                          \
        const uint8x16_t bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 0};    \
        uint8x16_t same = vandq_u8(                                                          \
            vceqq_u8(vld1q_u8((const uint8_t *)(at)), (uint8x16_t)vdupq_n_u32(word)), bits); \
        vaddv_u8(vget_low_u8(same)) | (uint64_t)vaddv_u8(vget_high_u8(same)) << 8;           \
    })
#endif

#ifndef HF_TAGS_MATCH
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, tag, \result); */
static inline uint64_t hf_group_compare(const hf_index_byte *g, int64_t p, uint8_t tag)
{
    uint64_t lanes = 0;
    /*@ loop invariant range: 0 <= k <= HF_LANES;
        loop invariant lanes: \forall integer j; 0 <= j < 64 ==>
          (hf_word_bit(lanes, j) <==> j < k && hf_tag_at(g, p, j) == tag);
        loop assigns k, lanes;
        loop variant HF_LANES - k; */
    for (int32_t k = 0; k < HF_LANES; k++)
        lanes = hf_word_put(lanes, (uint32_t)k, g[HF_TAG_AT(p, k)].bits == tag);
    return lanes;
}
#endif

/* The lanes that have the tag of h. */
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, hf_groups_tag(h), \result); */
static inline uint64_t hf_group_match(const hf_index_byte *g, int64_t p, uint64_t h)
{
#ifdef HF_TAGS_MATCH
    /* One load takes the place of working out the tag and spreading it. */
#define HF_1(byte) (0x01010101u * (byte) + ((byte) ? 0 : 0x01010101u))
#define HF_4(byte) HF_1(byte), HF_1((byte) + 1), HF_1((byte) + 2), HF_1((byte) + 3)
#define HF_16(byte) HF_4(byte), HF_4((byte) + 4), HF_4((byte) + 8), HF_4((byte) + 12)
#define HF_64(byte) HF_16(byte), HF_16((byte) + 16), HF_16((byte) + 32), HF_16((byte) + 48)
    static const uint32_t words[256] = {HF_64(0), HF_64(64), HF_64(128), HF_64(192)};
#undef HF_1
#undef HF_4
#undef HF_16
#undef HF_64
    const uint32_t word = words[h >> 56];
    return HF_TAGS_MATCH(g + HF_TAG_AT(p, 0), word);
#else
    return hf_group_compare(g, p, hf_groups_tag(h));
#endif
}

/* The lanes that are empty. */
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, 0, \result); */
static inline uint64_t hf_group_vacancies(const hf_index_byte *g, int64_t p)
{
#ifdef HF_TAGS_MATCH
    return HF_TAGS_MATCH(g + HF_TAG_AT(p, 0), 0);
#else
    return hf_group_compare(g, p, 0);
#endif
}

#undef HF_TAGS_MATCH
