/* Least alignment. AddressSanitizer aligns all but small blocks to 64 bytes or more, so a *shifted*
   block starts a little way into one of the sanitizer's, its *base*, and ends where that does:

       base: 8 bytes that the sanitizer uses after `free` | a mark | padding | the block

   The block's address gives its alignment, and so its base. There is no table to search or lock. */
#ifndef HF_HEAP_SHIFTING_H
#define HF_HEAP_SHIFTING_H

#include "runtime/heap/sanitizer.h"

/* Whether a request to plain malloc or operator new gets a shifted block now. */
HF_UNCHECKED static inline bool hf_shifts_plain_blocks(void)
{
#if defined(HF_HEAP_ALIGNS) && defined(HF_HAS_ASAN)
    return hf_aligns_least && hf_in_trace && !hf_allocates_for_itself;
#else
    return false;
#endif
}

/* Each `align` here may be 0, for malloc's own. `source` makes the base, and is called as memalign
   is. */
void *hf_shift(void *(*source)(size_t align, size_t size), size_t size, size_t align);
size_t hf_base_alignment(size_t align);

/* Gives any other address as it is. A block that was freed keeps its base while it is in
   quarantine. */
void *hf_base_of(const void *block);

/* Call it in place of hf_base_of just before the base is freed. */
void *hf_unshift(void *block);

/* Gives the block for the address that a free hook is told. */
const volatile void *hf_block_being_freed(const volatile void *base);

/* As the sanitizer's own, but they shift a block if that is due, and take one that is shifted. */
void *hf_shifting_malloc(size_t size, size_t align, bool is_zeroed);
void *hf_shifting_realloc(void *block, size_t size);
void hf_shifting_free(void *block);
size_t hf_shifting_usable_size(void *block);

#endif
