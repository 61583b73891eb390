/* The tracked heap of runtime.h, for a program whose own malloc may be replaced or renamed. */
#include "engine/allocating.h"

#include <malloc.h>

_Thread_local volatile bool hf_in_trace, hf_allocates_for_itself;

#define malloc(size) HF_OWN_ALLOCATION(malloc(size))
#define aligned_alloc(align, size) HF_OWN_ALLOCATION(aligned_alloc(align, size))
#define hf_fuzz_realloc hf_realloc_tracked
#define hf_fuzz_free hf_free_tracked
#include "repro/runtime.h"
#undef malloc
#undef aligned_alloc
#undef hf_fuzz_realloc
#undef hf_fuzz_free

bool hf_faults_are_allowed(void)
{
    return true; /* FAIL_ALLOC is set only round a call that may fail. */
}

bool hf_faults_refuse_allocation(size_t new_size, bool grows)
{
    (void)grows;
    return hf_is_due(hf_failing_allocations) || new_size > HF_FUZZ_LARGEST_BLOCK;
}

static struct hf_block *hf_tracked_block(const volatile void *start)
{
    for (size_t i = hf_heap_ledger.count; i-- > 0;)
        if (hf_heap_ledger.blocks[i].start == start)
            return &hf_heap_ledger.blocks[i];
    return NULL;
}

/* Starts to track a block that the C library allocated. */
static void *hf_adopted(void *block)
{
    if (block && hf_fuzz_shares_heap_ && !hf_tracked_block(block) &&
        (!__sanitizer_get_ownership || __sanitizer_get_ownership(block)))
        hf_heap_ledger.blocks[hf_heap_ledger.count++] =
            (struct hf_block){block, NULL, malloc_usable_size(block), _Alignof(max_align_t)};
    return block;
}

void *hf_fuzz_realloc(void *block, size_t size)
{
    return hf_realloc_tracked(hf_adopted(block), size);
}

void hf_fuzz_free(void *block)
{
    hf_free_tracked(hf_adopted(block));
}

static void hf_ignore_malloc(const volatile void *block, size_t size)
{
    (void)block;
    (void)size;
}

/* Stops tracking a block that the C library frees. */
static void hf_forget_freed(const volatile void *block)
{
    struct hf_block *entry = hf_in_trace ? hf_tracked_block(block) : NULL;
    if (entry)
        *entry = hf_heap_ledger.blocks[--hf_heap_ledger.count];
}

__attribute__((constructor)) static void hf_start_trace(void)
{
    hf_in_trace = true;
    if (hf_fuzz_shares_heap_ && __sanitizer_install_malloc_and_free_hooks)
        __sanitizer_install_malloc_and_free_hooks(hf_ignore_malloc, hf_forget_freed);
}
