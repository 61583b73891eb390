/* The array's typed calls to the allocator and to AddressSanitizer. All are trusted leaves.
 * None is given the array itself, so growth does not force it out of the caller's registers. */

/*@ ghost
  // Tells the ghost heap that the block holding *a exists.
  /@ requires \valid(a);
     terminates \true; exits \false;
     assigns \nothing;
     ensures hf_live(hf_heap, \base_addr(a)); @/
  void HF_FN(exists)(const HF_NAME *a);
*/

#ifndef HF_FIXED
/* Moves the start of a block's poisoned end from slot `from` to `to`. The block may be null. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(move_poison_)(const hf_element *block, hf_index from, hf_index to)
{
    if (block && from < to)
        HF_UNPOISON(block + from, (size_t)(to - from) * sizeof(hf_element));
    else if (block)
        HF_POISON(block + to, (size_t)(from - to) * sizeof(hf_element));
}

/* Returns a block of `max` slots, `num` of them in use, in place of `block`, which may be null.
 * Returns null, with `block` intact, if there is no memory. */
/*@ requires sizes: 0 <= num <= max <= HF_FN(most) && 0 < max;
    requires allocator: HF_FN(usable)(allocator);
    requires block: block == \null ? old_max == 0 :
      hf_live(hf_heap, \base_addr(block)) && num <= old_max && \valid(block + (0 .. old_max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures failed: \result == \null ==> hf_heap == \old(hf_heap) && hf_may_run_out;
    ensures block: \result != \null ==>
      \valid(\result + (0 .. max - 1)) && hf_live(hf_heap, \base_addr(\result));
    ensures others: \result != \null ==> \forall char *b;
      hf_live(\old(hf_heap), b) && (block == \null || b != \base_addr(block)) ==>
        hf_live(hf_heap, b) && b != \base_addr(\result);
    ensures contents: \result != \null && block != \null ==>
      \forall integer i; 0 <= i < num ==> HF_FN(slot)(\result, i) == HF_FN(slot)(block, i); */
static inline hf_element *HF_FN(reallocate_)(const hf_allocator *allocator, hf_element *block,
                                             hf_index old_max, hf_index max, hf_index num)
{
    HF_FN(move_poison_)(block, num, old_max);
    hf_element *moved =
        (hf_element *)hf_reallocate(allocator, (void *)block, (size_t)old_max * sizeof(hf_element),
                                    (size_t)max * sizeof(hf_element), HF_ALIGNOF(hf_element));
    if (moved)
        HF_FN(move_poison_)(moved, max, num);
    else
        HF_FN(move_poison_)(block, old_max, num);
    return moved;
}

/*@ requires allocator: HF_FN(usable)(allocator);
    requires block: block != \null && hf_live(hf_heap, \base_addr(block)) &&
      \valid(block + (0 .. max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && b != \base_addr(block) ==> hf_live(hf_heap, b); */
static inline void HF_FN(release_)(const hf_allocator *allocator, hf_element *block, hf_index max)
{
    HF_FN(move_poison_)(block, 0, max);
    hf_release(allocator, (void *)block, (size_t)max * sizeof(hf_element), HF_ALIGNOF(hf_element));
}
#endif

#ifdef HF_ALLOCATOR
/*@ requires allocator: \valid_read(allocator);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(size_class)(allocator, bytes); */
static inline size_t HF_FN(size_class_)(const hf_allocator *allocator, size_t bytes)
{
    if (!allocator->round_up)
        return bytes;
    return allocator->round_up(allocator->context, bytes, HF_ALIGNOF(hf_element));
}
#endif
