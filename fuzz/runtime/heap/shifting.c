#include "runtime/heap/shifting.h"

#include <stdatomic.h>
#include <string.h>

enum { HF_MARK_AT = 8, HF_MARK_END = 16, HF_SHADOW_GROUP = 8 };
/* So that a block's place within a cache line is the same in every run. */
enum { HF_LEAST_BASE_ALIGN = 64 };

/* While it is 0 and least alignment is off, `free` has nothing to look up. */
static atomic_size_t hf_shifted_count;

static _Thread_local volatile struct {
    const void *base, *block;
} hf_last_unshifted;

HF_UNCHECKED static size_t hf_lead_for(size_t align)
{
    return align < HF_MARK_END ? HF_MARK_END + align : align;
}

HF_UNCHECKED static uintptr_t hf_mark_for(const void *block)
{
    return ~(uintptr_t)block;
}

HF_UNCHECKED size_t hf_base_alignment(size_t align)
{
    return 2 * align < HF_LEAST_BASE_ALIGN ? HF_LEAST_BASE_ALIGN : 2 * align;
}

HF_UNCHECKED void *hf_shift(void *(*source)(size_t align, size_t size), size_t size, size_t align)
{
    /* The sanitizer refuses these, in its own way. */
    if ((align & (align - 1)) != 0 || align > HF_FUZZ_LARGEST_BLOCK || size > SIZE_MAX / 2)
        return source(align, size);
    size_t lead = hf_lead_for(align > 0 ? align : _Alignof(max_align_t));
    unsigned char *base = source(hf_base_alignment(align), lead + (size > 0 ? size : 1));
    if (!base)
        return NULL;
    *(uintptr_t *)(void *)(base + HF_MARK_AT) = hf_mark_for(base + lead);
    memset(base + lead - lead % HF_SHADOW_GROUP, HF_GUARD_BYTE, lead % HF_SHADOW_GROUP);
    hf_make_red_zone(base, lead);
    hf_shifted_count++;
    return base + lead;
}

/* Whether a block of the sanitizer's, live or freed, starts at `base` and holds `inner`. */
HF_UNCHECKED static bool hf_starts_block_around(char *base, const char *inner)
{
    if (__sanitizer_get_ownership(base))
        return (size_t)(inner - base) < __sanitizer_get_allocated_size(base);
    void *start = NULL;
    size_t size = 0;
    return strcmp(__asan_locate_address(base, NULL, 0, &start, &size), "heap") == 0 &&
           start == base && (size_t)(inner - base) < size;
}

HF_UNCHECKED void *hf_base_of(const void *block)
{
    if (!block || (!hf_aligns_least && hf_shifted_count == 0) || __sanitizer_get_ownership(block))
        return (void *)block;
    char *base = (char *)block - hf_lead_for((uintptr_t)block & -(uintptr_t)block);
    bool is_shifted = hf_starts_block_around(base, block) &&
                      *(const uintptr_t *)(const void *)(base + HF_MARK_AT) == hf_mark_for(block);
    return is_shifted ? base : (void *)block;
}

/* Shadow memory cannot forbid the first bytes of a group of 8 and allow the rest. */
HF_UNCHECKED static void hf_expect_whole_lead(const unsigned char *block)
{
    for (size_t back = 1; back <= (uintptr_t)block % HF_SHADOW_GROUP; back++)
        if (*(block - back) != HF_GUARD_BYTE)
            HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_overrun",
                         "expected no write before a block, got one at byte -%zu", back);
}

HF_UNCHECKED void *hf_unshift(void *block)
{
    void *base = hf_base_of(block);
    hf_last_unshifted.base = base;
    hf_last_unshifted.block = block;
    if (base != block) {
        hf_expect_whole_lead(block);
        hf_shifted_count--;
    }
    return base;
}

HF_UNCHECKED const volatile void *hf_block_being_freed(const volatile void *base)
{
    return base == hf_last_unshifted.base ? hf_last_unshifted.block : base;
}

HF_UNCHECKED void hf_shifting_free(void *block)
{
    __interceptor_free(hf_unshift(block));
}

HF_UNCHECKED void *hf_shifting_malloc(size_t size, size_t align, bool is_zeroed)
{
    if (hf_shifts_plain_blocks()) {
        void *block = hf_shift(__interceptor_memalign, size, align);
        return block && is_zeroed ? memset(block, 0, size) : block;
    }
    if (align > 0)
        return HF_NEXT(memalign)(align, size);
    return is_zeroed ? HF_NEXT(calloc)(1, size) : HF_NEXT(malloc)(size);
}

HF_UNCHECKED size_t hf_shifting_usable_size(void *block)
{
    char *base = hf_base_of(block);
    return __interceptor_malloc_usable_size(base) - (size_t)((char *)block - base);
}

HF_UNCHECKED void *hf_shifting_realloc(void *block, size_t size)
{
    if (!block)
        return hf_shifting_malloc(size, 0, false);
    void *base = hf_base_of(block);
    /* A block that is not live goes on to the sanitizer, which reports it. */
    if ((base == block && !hf_shifts_plain_blocks()) || !__sanitizer_get_ownership(base))
        return HF_NEXT(realloc)(hf_unshift(block), size);
    void *moved = size > 0 ? hf_shifting_malloc(size, 0, false) : NULL;
    if (moved) {
        size_t old_size = hf_shifting_usable_size(block);
        /* A container may have poisoned the part that it does not use. */
        __asan_unpoison_memory_region(block, old_size);
        memcpy(moved, block, old_size < size ? old_size : size);
    }
    if (moved || size == 0)
        hf_shifting_free(block);
    return moved;
}

/* Tracked blocks go round malloc and free, which the code under test may have defined. */
static void *hf_shift_tracked(size_t size, size_t align)
{
    return hf_shift(__interceptor_memalign, size, align);
}

static size_t hf_shifted_size(const void *block)
{
    void *base = hf_base_of(block);
    bool is_live = base != block && __sanitizer_get_ownership(base);
    return is_live ? hf_shifting_usable_size((void *)block) : 0;
}

void hf_fuzz_use_least_alignment(bool is_on)
{
    static const hf_shifted_heap heap = {hf_shift_tracked, hf_shifting_free, hf_shifted_size,
                                         hf_block_being_freed};
    hf_aligns_least = is_on && __asan_get_shadow_mapping;
    if (hf_aligns_least)
        hf_shifted = &heap;
}
