/* Where memory comes from: the default heap, the program's replacement for it, or an allocator
 * given to one container. WP cannot follow untyped memory, so all of this is trusted, and each
 * container restates the promise in a typed leaf. */
#ifndef HF_CORE_ALLOCATOR_H
#define HF_CORE_ALLOCATOR_H

#include <stdlib.h>
#ifdef _WIN32
#include <malloc.h>
#endif

#include "base.h"
#ifdef __FRAMAC__
#include "ghost.acsl"
void *aligned_alloc(size_t align, size_t size); /* missing from its C library */
#endif

/* Sizes are in bytes. A block's old size is always the size that was asked for. */
typedef struct hf_allocator {
    /* As realloc: `block` may be null, and a null result leaves it intact. `new_size` is not 0. */
    void *(*reallocate)(void *context, void *block, size_t old_size, size_t new_size, size_t align);
    /* `block` is not null. */
    void (*release)(void *context, void *block, size_t size, size_t align);
    /* The size class of a request, the same each time it is asked. May be null. */
    size_t (*round_up)(void *context, size_t size, size_t align);
    void *context;
} hf_allocator;

#if defined(HF_REALLOC) && !defined(HF_FREE)
#error "HF_FREE is missing: HF_REALLOC needs it"
#elif defined(HF_FREE) && !defined(HF_REALLOC)
#error "HF_REALLOC is missing: HF_FREE needs it"
#elif defined(HF_REALLOC)
#define HF_HEAP_REPLACED
#endif

/* The alignment that malloc is relied on for. */
#define HF_MALLOC_ALIGN (2 * sizeof(void *))

/* Reallocates through `allocator`, or on the default heap if that is null. `new_size` is a
 * multiple of `align`. */
/*@ terminates \true; exits \false;
    assigns hf_heap; */
static inline void *hf_reallocate(const hf_allocator *allocator, void *block, size_t old_size,
                                  size_t new_size, size_t align)
{
    if (allocator)
        return allocator->reallocate(allocator->context, block, old_size, new_size, align);
#ifdef HF_HEAP_REPLACED
    return HF_REALLOC(NULL, block, old_size, new_size, align);
#else
    if (align <= HF_MALLOC_ALIGN)
        /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): no caller asks for 0 */
        return realloc(block, new_size);
#ifdef _WIN32
    return _aligned_realloc(block, new_size, align);
#else
    void *moved = aligned_alloc(align, new_size);
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        free(block);
    }
    return moved;
#endif
#endif
}

/*@ terminates \true; exits \false;
    assigns hf_heap; */
static inline void hf_release(const hf_allocator *allocator, void *block, size_t size, size_t align)
{
    if (allocator)
        allocator->release(allocator->context, block, size, align);
#ifdef HF_HEAP_REPLACED
    else
        HF_FREE(NULL, block, size, align);
#else
#ifdef _WIN32
    else if (align > HF_MALLOC_ALIGN)
        _aligned_free(block);
#endif
    else
        free(block);
#endif
}

#if defined(__SANITIZE_ADDRESS__)
#define HF_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HF_ASAN
#endif
#endif

#if defined(HF_ASAN) && !defined(HF_NO_POISON)
#include <sanitizer/asan_interface.h>
#define HF_POISONS
/* For a function whose accesses may be to poisoned memory. */
#define HF_PAST_POISON __attribute__((no_sanitize_address))
#define HF_POISON(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define HF_UNPOISON(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#else
#define HF_PAST_POISON
#define HF_POISON(start, size) ((void)(start), (void)(size))
#define HF_UNPOISON(start, size) ((void)(start), (void)(size))
#endif

#endif
