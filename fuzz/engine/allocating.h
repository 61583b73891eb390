/* Who is allocating. The files in heap/ ask this of the engine, or of a reproducer. */
#ifndef HF_ENGINE_ALLOCATING_H
#define HF_ENGINE_ALLOCATING_H

#include <stdbool.h>
#include <stddef.h>

/* They are volatile because a compiler assumes that malloc reads no variable of the program's. */
extern _Thread_local volatile bool hf_in_trace, hf_allocates_for_itself;

/* Wraps a call of malloc or its like that is the harness's own, and so is never refused. */
#define HF_OWN_ALLOCATION(call) (hf_allocates_for_itself = true, hf_end_own_allocation(call))

static inline void *hf_end_own_allocation(void *block)
{
    hf_allocates_for_itself = false;
    return block;
}

/* Whether the code under test is in a call that may be refused memory. */
bool hf_faults_are_allowed(void);
/* Counts one request, and says whether to refuse it. */
bool hf_faults_refuse_allocation(size_t new_size, bool grows);

/* Only a program that has heap/blocks.c defines these two. The first says whether plain malloc may be
   refused, and the second makes a finding if anything wrote past a block. */
__attribute__((weak)) bool hf_heap_refuses(void);
__attribute__((weak)) void hf_heap_check_guards(void);

/* Declared here, as gcc has no header for them. They are null in a build without a sanitizer. */
__attribute__((weak)) int __sanitizer_get_ownership(const volatile void *block);
__attribute__((weak)) int __sanitizer_install_malloc_and_free_hooks(
    void (*on_malloc)(const volatile void *block, size_t size),
    void (*on_free)(const volatile void *block));

#endif
