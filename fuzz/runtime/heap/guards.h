/* Guard bytes after a block. Code that was built without AddressSanitizer would otherwise write
   over the sanitizer's own records unseen, and some later trace would crash in its place. */
#ifndef HF_HEAP_GUARDS_H
#define HF_HEAP_GUARDS_H

#include "runtime/heap/ledger.h"

#include <holdfast/fuzz.h>

#include <string.h>

enum { HF_LEAST_GUARD = 64, HF_MOST_GUARD = 512 };

/* The guard ends on a multiple of 8, as the sanitizer's shadow memory does. */
static inline size_t hf_guard_size_for(size_t size)
{
    size_t least = size < HF_LEAST_GUARD  ? HF_LEAST_GUARD
                   : size > HF_MOST_GUARD ? HF_MOST_GUARD
                                          : size;
    return (size + least + 7) / 8 * 8 - size;
}

/* To instrumented code the guard is a red zone, so an overflow there keeps its usual name. */
HF_UNCHECKED static void hf_set_guard(hf_heap_block block)
{
    unsigned char *guard = memset(block.start + block.size, HF_GUARD_BYTE, block.guard_size);
    if (!__asan_get_shadow_mapping)
        return;
    __asan_poison_memory_region(guard, block.guard_size);
    hf_make_red_zone(guard, block.guard_size);
}

/* How many of its guard bytes are whole, from the first on. */
HF_UNCHECKED static size_t hf_whole_guard_bytes(hf_heap_block block)
{
    size_t count = 0;
    while (count < block.guard_size && block.start[block.size + count] == HF_GUARD_BYTE)
        count++;
    return count;
}

static void hf_expect_guard(hf_heap_block block)
{
    size_t whole = hf_whole_guard_bytes(block);
    if (whole < block.guard_size)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_overrun",
                     "expected no write past a block of %zu bytes, got one at byte %zu", block.size,
                     block.size + whole);
}

#endif
