/* Which lanes of group p have a tag, as a bit for each. */

#if defined(HF_PLAIN_C) || !defined(__GNUC__)
#elif defined(__SSE2__)
#define HF_TAGS_BY_SSE2
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define HF_TAGS_BY_NEON
#endif

/* A word that has the tag of h in each byte. A trusted leaf, in which one load takes the place of
 * its twin's arithmetic. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == 0x01010101 * hf_groups_tag(h); */
static inline uint32_t hf_groups_tag_word(uint64_t h)
{
#ifdef HF_PLAIN_C
    return 0x01010101u * hf_groups_tag(h);
#else
#define HF_1(top) (0x01010101u * (top) + ((top) ? 0 : 0x01010101u))
#define HF_4(top) HF_1(top), HF_1((top) + 1), HF_1((top) + 2), HF_1((top) + 3)
#define HF_16(top) HF_4(top), HF_4((top) + 4), HF_4((top) + 8), HF_4((top) + 12)
#define HF_64(top) HF_16(top), HF_16((top) + 16), HF_16((top) + 32), HF_16((top) + 48)
    static const uint32_t words[256] = {HF_64(0), HF_64(64), HF_64(128), HF_64(192)};
#undef HF_1
#undef HF_4
#undef HF_16
#undef HF_64
    return words[h >> 56];
#endif
}

/* The lanes that have the tag which fills `word`. A trusted leaf: without vectors, its twin is the
 * code. The header of SSE2's intrinsics would take longer to compile than the rest of the index. */
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    requires word: word == 0x01010101 * tag;
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, tag, \result); */
static inline uint64_t hf_group_compare(const hf_index_byte *g, int64_t p, uint32_t word)
/*@ ghost (uint8_t tag) */
{
#if defined(HF_TAGS_BY_SSE2)
    typedef char bytes __attribute__((vector_size(16), aligned(1), may_alias));
    typedef uint32_t words __attribute__((vector_size(16)));
    const words wanted = {word, word, word, word};
    bytes same = (bytes)(*(const bytes *)(g + HF_TAG_AT(p, 0)) == (bytes)wanted);
#ifdef HF_GCC_X86_64
    uint64_t lanes; /* gcc would widen the builtin's result. */
    __asm__("%vpmovmskb {%1, %0|%0, %1}" : "=r"(lanes) : "x"(same));
    return lanes & 0x7fffu;
#else
    return (unsigned)__builtin_ia32_pmovmskb128(same) & 0x7fffu;
#endif
#elif defined(HF_TAGS_BY_NEON)
    const uint8x16_t bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 0};
    uint8x16_t tags = vld1q_u8((const uint8_t *)(g + HF_TAG_AT(p, 0)));
    uint8x16_t same = vandq_u8(vceqq_u8(tags, vreinterpretq_u8_u32(vdupq_n_u32(word))), bits);
    return vaddv_u8(vget_low_u8(same)) | (uint64_t)vaddv_u8(vget_high_u8(same)) << 8;
#else
    uint64_t lanes = 0;
    /*@ assert tag: word % 0x100 == tag; */
    /*@ loop invariant range: 0 <= k <= HF_LANES;
        loop invariant lanes: \forall integer j; 0 <= j < 64 ==>
          (hf_word_bit(lanes, j) <==> j < k && hf_tag_at(g, p, j) == tag);
        loop assigns k, lanes;
        loop variant HF_LANES - k; */
    for (int32_t k = 0; k < HF_LANES; k++)
        lanes = hf_word_put(lanes, (uint32_t)k, g[HF_TAG_AT(p, k)].bits == word % 0x100);
    return lanes;
#endif
}

#undef HF_TAGS_BY_SSE2
#undef HF_TAGS_BY_NEON

/* The lanes that have the tag of h. */
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, hf_groups_tag(h), \result); */
static inline uint64_t hf_group_match(const hf_index_byte *g, int64_t p, uint64_t h)
{
    /*@ ghost uint8_t tag = h < 0x100000000000000u ? 1 : (uint8_t)(h / 0x100000000000000u); */
    return hf_group_compare(g, p, hf_groups_tag_word(h)) /*@ ghost (tag) */;
}

/* The first of those lanes. A trusted leaf: with the builtin, gcc widens its result, and a look-up
 * waits for that. */
/*@ requires lanes: lanes != 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures set: 0 <= \result < 64 && hf_word_bit(lanes, \result);
    ensures lowest: \forall integer j; 0 <= j < \result ==> !hf_word_bit(lanes, j); */
static inline int64_t hf_group_first(uint64_t lanes)
{
#ifdef HF_GCC_X86_64
    int64_t lane;
    __asm__("rep bsf {%1, %0|%0, %1}" : "=r"(lane) : "r"(lanes) : "cc");
    return lane;
#else
    return hf_word_lowest(lanes);
#endif
}

/* The lanes that are empty. */
/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p)));
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: hf_lanes_with(g, p, 0, \result); */
static inline uint64_t hf_group_vacancies(const hf_index_byte *g, int64_t p)
{
    return hf_group_compare(g, p, 0) /*@ ghost (0) */;
}
