/* The typed calls to the allocator, for a block of groups. Both are trusted leaves. */

/* From four groups on, the ids of each lie on a cache line of their own. */
#define HF_GROUPS_ALIGN(n) ((n) % 4 == 0 ? 64 : 16)

/* Returns n uninitialised groups, or null. */
/*@ requires n: 0 < n <= HF_GROUPS_MOST;
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns hf_heap;
    ensures failed: \result == \null ==> hf_heap == \old(hf_heap) && hf_may_run_out;
    ensures block: \result != \null ==>
      hf_groups_exist(\result, n) && hf_live(hf_heap, \base_addr(\result));
    ensures others: \result != \null ==> \forall char *b;
      hf_live(\old(hf_heap), b) ==> hf_live(hf_heap, b) && b != \base_addr(\result); */
static inline hf_index_byte *hf_groups_allocate(const hf_allocator *allocator, int64_t n)
{
    if (n > PTRDIFF_MAX / HF_GROUPS_SIZE(1))
        return NULL;
    size_t size = (size_t)HF_GROUPS_SIZE(n);
    return (hf_index_byte *)hf_reallocate(allocator, NULL, 0, size, HF_GROUPS_ALIGN(n));
}

/*@ requires allocator: allocator == \null || \valid_read(allocator);
    requires block: g != \null && hf_live(hf_heap, \base_addr(g)) && hf_groups_exist(g, n);
    terminates \true; exits \false;
    assigns hf_heap;
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && b != \base_addr(g) ==> hf_live(hf_heap, b); */
static inline void hf_groups_release(const hf_allocator *allocator, hf_index_byte *g, int64_t n)
{
    hf_release(allocator, g, (size_t)HF_GROUPS_SIZE(n), HF_GROUPS_ALIGN(n));
}
