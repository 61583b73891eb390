/* Reading and writing group p. */

/* A bit for each lane whose tag is `tag`. A trusted leaf: without vectors, its twin is the code. */
/*@ requires group: \valid_read(g + p);
    terminates \true; exits \false;
    assigns \nothing;
    ensures lanes: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> j < HF_LANES && hf_tag_at(g, p, j) == tag);
    ensures none: \result == 0 ==> \forall integer j; 0 <= j < HF_LANES ==>
      hf_tag_at(g, p, j) != tag; */
static inline uint64_t hf_group_match(const hf_group *g, int64_t p, uint8_t tag)
{
#if defined(HF_VECTORS) && defined(__SSE2__)
    __m128i tags = _mm_loadu_si128((const __m128i *)(const void *)(g + p));
    __m128i same = _mm_cmpeq_epi8(tags, _mm_set1_epi32((int)(tag * 0x01010101u)));
    return (unsigned)_mm_movemask_epi8(same) & 0xfffu;
#elif defined(HF_VECTORS)
    const uint8x16_t bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 0, 0, 0, 0};
    uint8x16_t same = vandq_u8(vceqq_u8(vld1q_u8((const uint8_t *)(g + p)), vdupq_n_u8(tag)), bits);
    return vaddv_u8(vget_low_u8(same)) | (uint64_t)vaddv_u8(vget_high_u8(same)) << 8;
#else
    uint64_t lanes = 0;
    /*@ loop invariant range: 0 <= k <= HF_LANES;
        loop invariant lanes: \forall integer j; 0 <= j < 64 ==>
          (hf_word_bit(lanes, j) <==> j < k && hf_tag_at(g, p, j) == tag);
        loop assigns k, lanes;
        loop variant HF_LANES - k; */
    for (int32_t k = 0; k < HF_LANES; k++)
        lanes = hf_word_put(lanes, (uint32_t)k, g[p].tags[k] == tag);
    return lanes;
#endif
}

/* Starts loading the group. A trusted leaf, whose twin does nothing. */
/*@ requires group: \valid_read(g + p);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void hf_group_prefetch(const hf_group *g, int64_t p)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    __builtin_prefetch(g + p);
#else
    (void)g, (void)p;
#endif
}

/*@ requires group: \valid_read(g + p) && b < 8;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_flagged(g, p, b); */
static inline bool hf_group_flagged(const hf_group *g, int64_t p, uint32_t b)
{
    return hf_word_get(g[p].overflow, b);
}

/*@ requires b: b < 8;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 8 ==>
      (hf_word_bit(\result, j) <==> j == b || hf_word_bit(flags, j)); */
static inline uint8_t hf_group_with_flag(uint8_t flags, uint32_t b)
{
    /*@ assert fits: (uint8_t)(1 << b) == 1 << b; */
    return (uint8_t)(flags | (1u << b));
}

/*@ requires group: hf_groups_exist(g, n) && 0 <= p < n && b < 8;
    terminates \true; exits \false;
    assigns g[p].overflow;
    ensures flagged: hf_flagged(g, p, b);
    ensures lanes: hf_lanes_kept{Old, Here}(g, n, HF_NONE, 0);
    ensures flags: hf_flags_kept{Old, Here}(g, n); */
static inline void hf_group_flag(hf_group *g, int64_t p, uint32_t b) /*@ ghost (int64_t n) */
{
    g[p].overflow = hf_group_with_flag(g[p].overflow, b);
    /*@ assert others: \forall integer q; q != p ==> hf_flags_at(g, q) == hf_flags_at{Pre}(g, q); */
}

/*@ requires lane: hf_groups_exist(g, n) && hf_lane(n, p, j) && 0 <= id;
    terminates \true; exits \false;
    assigns g[p].tags[j], g[p].ids[j];
    ensures stored: hf_tag_at(g, p, j) == tag && hf_id_at(g, p, j) == id;
    ensures lanes: hf_lanes_kept{Old, Here}(g, n, p, j);
    ensures flags: hf_flags_kept{Old, Here}(g, n); */
static inline void hf_group_put(hf_group *g, int64_t p, int32_t j, uint8_t tag, int32_t id)
/*@ ghost (int64_t n) */
{
    g[p].tags[j] = tag;
    g[p].ids[j] = (uint32_t)id;
    /*@ assert flags: \forall integer q; hf_flags_at(g, q) == hf_flags_at{Pre}(g, q); */
}

/*@ requires group: 0 <= p && \valid(g + p);
    terminates \true; exits \false;
    assigns g[p];
    ensures empty: \forall integer j; 0 <= j < HF_LANES ==> hf_tag_at(g, p, j) == 0;
    ensures earlier: \forall integer q, j; hf_lane(p, q, j) ==>
      hf_tag_at(g, q, j) == hf_tag_at{Old}(g, q, j); */
static inline void hf_group_clear(hf_group *g, int64_t p)
{
    g[p].overflow = g[p].padding[0] = g[p].padding[1] = g[p].padding[2] = 0;
    /*@ loop invariant range: 0 <= k <= HF_LANES;
        loop invariant empty: \forall integer j; 0 <= j < k ==> hf_tag_at(g, p, j) == 0;
        loop invariant earlier: \forall integer q, j; hf_lane(p, q, j) ==>
          hf_tag_at(g, q, j) == hf_tag_at{Pre}(g, q, j);
        loop assigns k, g[p].tags[0 .. HF_LANES - 1];
        loop variant HF_LANES - k; */
    for (int32_t k = 0; k < HF_LANES; k++)
        g[p].tags[k] = 0;
}
