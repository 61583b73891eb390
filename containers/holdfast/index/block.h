/* The typed calls to the allocator, for a block of groups. Both are trusted leaves. */

/* Returns n uninitialised groups, each on a cache line of its own, or null. */
/*@ requires n: 0 < n <= HF_GROUPS_MOST;
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns hf_heap;
    ensures failed: \result == \null ==> hf_heap == \old(hf_heap) && hf_may_run_out;
    ensures block: \result != \null ==>
      hf_groups_exist(\result, n) && hf_live(hf_heap, \base_addr(\result));
    ensures others: \result != \null ==> \forall char *b;
      hf_live(\old(hf_heap), b) ==> hf_live(hf_heap, b) && b != \base_addr(\result); */
static inline hf_group *hf_groups_allocate(const hf_allocator *allocator, int64_t n)
{
    const size_t line = sizeof(hf_group);
    if ((uint64_t)n > PTRDIFF_MAX / line)
        return NULL;
    return (hf_group *)hf_reallocate(allocator, NULL, 0, (size_t)n * line, line);
}

/*@ requires allocator: allocator == \null || \valid_read(allocator);
    requires block: g != \null && hf_live(hf_heap, \base_addr(g)) && hf_groups_exist(g, n);
    terminates \true; exits \false;
    assigns hf_heap;
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && b != \base_addr(g) ==> hf_live(hf_heap, b); */
static inline void hf_groups_release(const hf_allocator *allocator, hf_group *g, int64_t n)
{
    hf_release(allocator, g, (size_t)n * sizeof *g, sizeof *g);
}
