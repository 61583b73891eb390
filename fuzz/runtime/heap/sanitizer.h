/* What lies below the replaced allocation functions: the sanitizer's own, and its shadow memory. */
#ifndef HF_HEAP_SANITIZER_H
#define HF_HEAP_SANITIZER_H

#include "runtime/runtime.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define HF_HAS_ASAN
#elif __has_feature(memory_sanitizer)
#define HF_HAS_MSAN
#endif
#endif

/* The loader calls malloc before a sanitizer has started, and guard bytes are poisoned. Under
   no_sanitize, MemorySanitizer would still write to its shadow memory. */
#ifdef HF_HAS_MSAN
#define HF_UNCHECKED __attribute__((disable_sanitizer_instrumentation))
#else
#define HF_UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#endif

/* The sanitizer's function, or in a build without one the C library's. */
#define HF_DECLARE_NEXT(name, ...)                                 \
    __attribute__((weak)) void *__interceptor_##name(__VA_ARGS__); \
    void *__libc_##name(__VA_ARGS__)
#define HF_NEXT(name) (__interceptor_##name ? __interceptor_##name : __libc_##name)

HF_DECLARE_NEXT(malloc, size_t size);
HF_DECLARE_NEXT(calloc, size_t count, size_t size);
HF_DECLARE_NEXT(realloc, void *block, size_t size);
HF_DECLARE_NEXT(memalign, size_t align, size_t size);
__attribute__((weak)) void __interceptor_free(void *block);
__attribute__((weak)) size_t __interceptor_malloc_usable_size(void *block);

__attribute__((weak)) size_t __sanitizer_get_allocated_size(const volatile void *block);
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_get_shadow_mapping(size_t *scale, size_t *offset);
__attribute__((weak)) const char *__asan_locate_address(void *address, char *name, size_t name_size,
                                                        void **start, size_t *size);
__attribute__((weak)) void __msan_unpoison(const volatile void *start, size_t size);

enum { HF_GUARD_BYTE = 0xFD };

/* Makes each whole group of 8 of these bytes a "heap left redzone", so that AddressSanitizer gives
   an overflow there its usual name. */
HF_UNCHECKED static inline void hf_make_red_zone(const void *start, size_t size)
{
    enum { RED_ZONE = 0xFA };
    size_t scale = 0, offset = 0;
    __asan_get_shadow_mapping(&scale, &offset);
    uintptr_t first = ((uintptr_t)start + 7) >> scale;
    for (uintptr_t at = first; at < ((uintptr_t)start + size) >> scale; at++)
        *(volatile unsigned char *)(at + offset) = RED_ZONE; // NOLINT(performance-no-int-to-ptr)
}

#endif
