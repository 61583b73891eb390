/* Typed calls to the allocator and to AddressSanitizer, for a block of words. All are trusted
 * leaves. Sizes are in words, and a null allocator is the default heap. */
#ifndef HF_BIT_ARRAY_BLOCK_H
#define HF_BIT_ARRAY_BLOCK_H

#include "../core/allocator.h"
#ifdef __FRAMAC__
#include "words.acsl"
#endif

/* The words that hold INT32_MAX bits. */
#define HF_WORDS_MOST 33554432

/* Moves the start of a block's poisoned end from word `from` to word `to`. The block may be null. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_words_move_poison(const uint64_t *block, int32_t from, int32_t to)
{
    if (block && from < to)
        HF_UNPOISON(block + from, (size_t)(to - from) * sizeof *block);
    else if (block)
        HF_POISON(block + to, (size_t)(from - to) * sizeof *block);
}

/* Returns a block of `max` words in place of `block`, which may be null. The first `used` are
 * kept, and the rest poisoned. Returns null, with `block` intact, if there is no memory. */
/*@ requires sizes: 0 <= used <= max <= HF_WORDS_MOST && 0 < max;
    requires allocator: allocator == \null || \valid_read(allocator);
    requires block: block == \null ? old_max == 0 :
      hf_live(hf_heap, \base_addr(block)) && used <= old_max && \valid(block + (0 .. old_max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures failed: \result == \null ==> hf_heap == \old(hf_heap) && hf_may_run_out;
    ensures block: \result != \null ==>
      \valid(\result + (0 .. max - 1)) && hf_live(hf_heap, \base_addr(\result));
    ensures others: \result != \null ==> \forall char *b;
      hf_live(\old(hf_heap), b) && (block == \null || b != \base_addr(block)) ==>
        hf_live(hf_heap, b) && b != \base_addr(\result);
    ensures contents: \result != \null && block != \null ==>
      \forall integer i; 0 <= i < 64 * used ==> hf_bit(\result, i) == hf_bit(block, i); */
static inline uint64_t *hf_words_reallocate(const hf_allocator *allocator, uint64_t *block,
                                            int32_t old_max, int32_t max, int32_t used)
{
    hf_words_move_poison(block, used, old_max);
    uint64_t *moved = (uint64_t *)hf_reallocate(allocator, block, (size_t)old_max * sizeof *block,
                                                (size_t)max * sizeof *block, HF_ALIGNOF(uint64_t));
    if (moved)
        hf_words_move_poison(moved, max, used);
    else
        hf_words_move_poison(block, old_max, used);
    return moved;
}

/*@ requires allocator: allocator == \null || \valid_read(allocator);
    requires block: block != \null && hf_live(hf_heap, \base_addr(block)) &&
      \valid(block + (0 .. max - 1));
    terminates \true; exits \false;
    assigns hf_heap;
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && b != \base_addr(block) ==> hf_live(hf_heap, b); */
static inline void hf_words_release(const hf_allocator *allocator, uint64_t *block, int32_t max)
{
    hf_words_move_poison(block, 0, max);
    hf_release(allocator, block, (size_t)max * sizeof *block, HF_ALIGNOF(uint64_t));
}

/*@ axiomatic hf_words_size_classes {
      logic integer hf_words_size_class(hf_allocator *allocator, integer bytes);
    }
*/

/*@ requires allocator: \valid_read(allocator);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_words_size_class(allocator, bytes); */
static inline size_t hf_words_size_class(const hf_allocator *allocator, size_t bytes)
{
    if (!allocator->round_up)
        return bytes;
    return allocator->round_up(allocator->context, bytes, HF_ALIGNOF(uint64_t));
}

#endif
