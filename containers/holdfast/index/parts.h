/* Sizes, and the three parts of a hash. Those come from different bits, so that ids with one home
 * still differ in flag and tag. WP follows / and % where it cannot follow shifts and masks. */

/* How many ids n groups take: a load of 2/3. */
/*@ requires n: 0 <= n <= HF_GROUPS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_room(n); */
static inline int64_t hf_groups_room(int64_t n)
{
    return 10 * n;
}

/* The fewest groups that take so many ids, and are a power of two. */
/*@ requires ids: 0 <= ids <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures power: \result == 0 || hf_is_power(\result);
    ensures enough: 0 <= \result <= HF_GROUPS_MOST && ids <= hf_groups_room(\result);
    ensures fewest: hf_groups_needed(\result, ids); */
static inline int64_t hf_groups_for(int64_t ids)
{
    int64_t n = ids > 0;
    /*@ loop invariant power: ids == 0 ? n == 0 : hf_is_power(n);
        loop invariant fewest: hf_groups_needed(n, ids);
        loop assigns n;
        loop variant HF_GROUPS_MOST - n; */
    while (hf_groups_room(n) < ids)
        n *= 2;
    return n;
}

/* Only speed needs n to be a power of two. With any other, some groups would be no hash's home. */
/*@ requires n: 0 < n <= HF_GROUPS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_home(h, n) && 0 <= \result < n; */
static inline int64_t hf_groups_home(uint64_t h, int64_t n)
{
    /*@ ghost hf_home_is_a_group(h, n); */
    int64_t upper = (int64_t)(h / 0x10000000u);
    /*@ assert upper: upper == h / 0x10000000; */
    return upper & (n - 1);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_flag(h) && \result < 8; */
static inline uint32_t hf_groups_flag(uint64_t h)
{
    return (uint32_t)(h / 0x2000000u % 8);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_groups_tag(h) && \result != 0; */
static inline uint8_t hf_groups_tag(uint64_t h)
{
    uint64_t top = h / 0x100000000000000u;
    return (uint8_t)(top + (top == 0));
}
