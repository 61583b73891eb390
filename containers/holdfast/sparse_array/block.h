/* The typed calls to the allocator and to AddressSanitizer, for a block of slots. All are trusted
 * leaves. Every slot that is not allocated is poisoned. */

/*@ ghost
  // Tells the ghost heap that the block holding *s exists.
  /@ requires \valid(s);
     terminates \true; exits \false;
     assigns \nothing;
     ensures hf_live(hf_heap, \base_addr(s)); @/
  void HF_FN(exists)(const hf_sparse *s);
*/

/* Poisons the slots lo .. hi-1, or lifts the poison. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(poison_)(const hf_cell *p, int32_t lo, int32_t hi, bool poisoned)
{
    if (lo < hi && poisoned)
        HF_POISON(p + lo, (size_t)(hi - lo) * sizeof *p);
    else if (lo < hi)
        HF_UNPOISON(p + lo, (size_t)(hi - lo) * sizeof *p);
}

/* Poisons all of `max` slots but those of the first `end` whose bit is set. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(poison_free_)(const hf_cell *p, const uint64_t *words, int32_t end,
                                       int32_t max)
{
#ifdef HF_POISONS
    HF_FN(poison_)(p, 0, max, true);
    for (int32_t i = 0; i < end; i++)
        if (hf_words_get(words, i))
            HF_FN(poison_)(p, i, i + 1, false);
#else
    (void)p, (void)words, (void)end, (void)max;
#endif
}

/* Returns a block of `max` slots, with the first `end` of `block`, which may be null. Returns null,
 * with `block` intact, if there is no memory. Neither block is left poisoned. */
/*@ requires sizes: 0 <= end <= max <= HF_FN(most) && 0 < max;
    requires allocator: HF_FN(usable)(allocator);
    requires block: block == \null ? old_max == 0 :
      hf_live(hf_heap, \base_addr(block)) && end <= old_max && \valid(block + (0 .. old_max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures failed: \result == \null ==> hf_heap == \old(hf_heap) && hf_may_run_out;
    ensures block: \result != \null ==>
      \valid(\result + (0 .. max - 1)) && hf_live(hf_heap, \base_addr(\result));
    ensures others: \result != \null ==> \forall char *b;
      hf_live(\old(hf_heap), b) && (block == \null || b != \base_addr(block)) ==>
        hf_live(hf_heap, b) && b != \base_addr(\result);
    ensures contents: \result != \null && block != \null ==> \forall integer i; 0 <= i < end ==>
      HF_FN(held_in)(\result, i) == HF_FN(held_in)(block, i) &&
      HF_FN(prev_in)(\result, i) == HF_FN(prev_in)(block, i) &&
      HF_FN(next_in)(\result, i) == HF_FN(next_in)(block, i); */
static inline hf_cell *HF_FN(reallocate_)(const hf_allocator *allocator, hf_cell *block,
                                          int32_t old_max, int32_t max) /*@ ghost (int32_t end) */
{
    HF_FN(poison_)(block, 0, old_max, false);
    return (hf_cell *)hf_reallocate(allocator, (void *)block, (size_t)old_max * sizeof *block,
                                    (size_t)max * sizeof *block, HF_ALIGNOF(hf_cell));
}

/*@ requires allocator: HF_FN(usable)(allocator);
    requires block: block != \null && hf_live(hf_heap, \base_addr(block)) &&
      \valid(block + (0 .. max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && b != \base_addr(block) ==> hf_live(hf_heap, b); */
static inline void HF_FN(release_)(const hf_allocator *allocator, hf_cell *block, int32_t max)
{
    HF_FN(poison_)(block, 0, max, false);
    hf_release(allocator, (void *)block, (size_t)max * sizeof *block, HF_ALIGNOF(hf_cell));
}
