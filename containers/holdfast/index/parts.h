/* Sizes, and the three parts of a hash. Those come from different bits, so that ids with one home
 * still differ in flag and tag. WP follows / and % where it cannot follow shifts and masks. */

/* How many ids n groups take: a load of 5/8. */
/*@ requires n: 0 <= n <= HF_GROUPS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_room(n); */
static inline int64_t hf_groups_room(int64_t n)
{
    return 15 * n / 2;
}

/* The fewest groups that take so many ids. */
/*@ requires ids: 0 <= ids <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_for(ids);
    ensures enough: 0 <= \result <= HF_GROUPS_MOST && ids <= hf_groups_room(\result); */
static inline int64_t hf_groups_for(int64_t ids)
{
    return (2 * ids + 14) / 15;
}

/* Twice n, but within the bounds. */
/*@ requires n: 0 <= n <= least <= most <= HF_GROUPS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == \max(least, \min(2 * n, most)); */
static inline int64_t hf_groups_doubled(int64_t n, int64_t least, int64_t most)
{
    return 2 * n < least ? least : 2 * n > most ? most : 2 * n;
}

/*@ requires n: 0 < n <= HF_GROUPS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_home(h, n) && 0 <= \result < n; */
static inline int64_t hf_groups_home(uint64_t h, int64_t n)
{
    return (int64_t)(h % 0x100000000u * (uint64_t)n / 0x100000000u);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_flag(h) && \result < 8; */
static inline uint32_t hf_groups_flag(uint64_t h)
{
    return (uint32_t)(h / 0x1000000000000u % 8);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_tag(h) && \result != 0; */
static inline uint8_t hf_groups_tag(uint64_t h)
{
    uint64_t top = h / 0x100000000000000u;
    return (uint8_t)(top + (top == 0));
}
