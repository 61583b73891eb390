/* Reading and writing group p of n. */

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && !defined(HF_PLAIN_C)
#define HF_IDS_ARE_NATIVE
#endif

/* The id in a lane that is used. A trusted leaf, whose twin reads a byte at a time. */
/*@ requires lane: hf_groups_exist(g, n) && hf_lane(n, p, j) && hf_id_at(g, n, p, j) <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_id_at(g, n, p, j) && 0 <= \result; */
static inline int32_t hf_group_id(const hf_index_byte *g, int64_t n, int64_t p, int64_t j)
{
    const hf_index_byte *at = g + HF_ID_AT(n, p, j);
#ifdef HF_IDS_ARE_NATIVE
    int32_t id;
    memcpy(&id, at, sizeof id);
    return id;
#else
    return at[0].bits + 0x100 * at[1].bits + 0x10000 * at[2].bits + 0x1000000 * at[3].bits;
#endif
}

/* A trusted leaf, whose twin writes a byte at a time. */
/*@ requires lane: hf_groups_exist(g, n) && hf_lane(n, p, j) && 0 <= id;
    terminates \true; exits \false;
    assigns g[HF_ID_AT(n, p, j) .. HF_ID_AT(n, p, j) + 3].bits;
    ensures stored: hf_id_at(g, n, p, j) == id; */
static inline void hf_group_store_id(hf_index_byte *g, int64_t n, int64_t p, int64_t j, int32_t id)
{
    hf_index_byte *at = g + HF_ID_AT(n, p, j);
#ifdef HF_IDS_ARE_NATIVE
    memcpy(at, &id, sizeof id);
#else
    at[0].bits = (uint8_t)(id % 0x100);
    at[1].bits = (uint8_t)(id / 0x100 % 0x100);
    at[2].bits = (uint8_t)(id / 0x100 / 0x100 % 0x100);
    at[3].bits = (uint8_t)(id / 0x100 / 0x100 / 0x100);
#endif
}

#undef HF_IDS_ARE_NATIVE

/* Starts loading a part of the block. A trusted leaf, whose twin does nothing. */
/*@ requires part: \valid_read(g + at);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void hf_group_prefetch(const hf_index_byte *g, int64_t at)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    __builtin_prefetch(g + at);
#else
    (void)g, (void)at;
#endif
}

/*@ requires group: 0 <= p < HF_GROUPS_MOST && \valid_read(g + (0 .. HF_FLAGS_AT(p))) && b < 8;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_flagged(g, p, b); */
static inline bool hf_group_flagged(const hf_index_byte *g, int64_t p, uint32_t b)
{
    return hf_word_get(g[HF_FLAGS_AT(p)].bits, b);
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
    assigns g[HF_FLAGS_AT(p)].bits;
    ensures flagged: hf_flagged(g, p, b);
    ensures lanes: hf_lanes_kept{Old, Here}(g, n, HF_NONE, 0);
    ensures flags: hf_flags_kept{Old, Here}(g, n); */
static inline void hf_group_flag(hf_index_byte *g, int64_t p, uint32_t b) /*@ ghost (int64_t n) */
{
    g[HF_FLAGS_AT(p)].bits = hf_group_with_flag(g[HF_FLAGS_AT(p)].bits, b);
    /*@ assert others: \forall integer q; q != p ==> hf_flags_at(g, q) == hf_flags_at{Pre}(g, q); */
}

/*@ requires lane: hf_groups_exist(g, n) && hf_lane(n, p, j) && 0 <= id;
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures stored: hf_tag_at(g, p, j) == tag && hf_id_at(g, n, p, j) == id;
    ensures lanes: hf_lanes_kept{Old, Here}(g, n, p, j);
    ensures flags: hf_flags_kept{Old, Here}(g, n); */
static inline void hf_group_put(hf_index_byte *g, int64_t n, int64_t p, int64_t j, uint8_t tag,
                                int32_t id)
{
    hf_group_store_id(g, n, p, j, id);
    /*@ assert tags: \forall integer q, k; hf_lane(n, q, k) ==>
          hf_tag_at(g, q, k) == hf_tag_at{Pre}(g, q, k); */
    /*@ assert ids: \forall integer q, k; hf_lane(n, q, k) && (q != p || k != j) ==>
          hf_id_at(g, n, q, k) == hf_id_at{Pre}(g, n, q, k); */
    g[HF_TAG_AT(p, j)].bits = tag;
    /*@ assert flags: \forall integer q; 0 <= q < n ==>
          hf_flags_at(g, q) == hf_flags_at{Pre}(g, q); */
}

/*@ requires lane: hf_groups_exist(g, n) && hf_lane(n, p, j);
    terminates \true; exits \false;
    assigns g[HF_TAG_AT(p, j)].bits;
    ensures empty: hf_tag_at(g, p, j) == 0;
    ensures lanes: hf_lanes_kept{Old, Here}(g, n, p, j);
    ensures flags: hf_flags_kept{Old, Here}(g, n); */
static inline void hf_group_vacate(hf_index_byte *g, int64_t p, int64_t j) /*@ ghost (int64_t n) */
{
    g[HF_TAG_AT(p, j)].bits = 0;
    /*@ assert flags: \forall integer q; hf_flags_at(g, q) == hf_flags_at{Pre}(g, q); */
}
