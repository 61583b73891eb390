/* Watching plain malloc and free, through the sanitizer's hooks. */
#include "runtime/runtime.h"

#include <malloc.h>

static void hf_count_malloc(const volatile void *block, size_t size)
{
    (void)size;
    hf_malloc_balance += block != NULL;
    if (hf_in_trace && !hf_allocates_for_itself && !HF_MALLOC_MAY_BE_REFUSED)
        hf_faults_note_bypass();
}

static void hf_count_free(const volatile void *block)
{
    hf_malloc_balance -= block != NULL;
    if (hf_in_trace && !hf_allocates_for_itself)
        hf_memory_disown(block);
}

/* A live block that the C library allocated, as for strdup, will do for a tracked one. */
static void hf_adopt_if_live(void *block)
{
    if (!__sanitizer_get_ownership || __sanitizer_get_ownership(block))
        hf_memory_adopt(block, malloc_usable_size(block));
}

void hf_watch_malloc(bool shares_heap)
{
    hf_on_unknown_block = shares_heap ? hf_adopt_if_live : NULL;
    if (__sanitizer_install_malloc_and_free_hooks)
        __sanitizer_install_malloc_and_free_hooks(hf_count_malloc, hf_count_free);
}

long hf_fuzz_malloc_count(void)
{
    return hf_malloc_balance;
}

void hf_fuzz_start_reproducer_(bool shares_heap)
{
    hf_watch_malloc(shares_heap);
    hf_in_trace = true;
}

#ifndef HF_HEAP_GUARDS
void hf_fuzz_check_guards(void)
{
}
#endif
