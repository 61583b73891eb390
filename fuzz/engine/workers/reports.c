/* A sanitizer's report cannot be left by longjmp, and a new worker costs as much as twenty traces.
   So the linker sends the commonest reports here first, with a --wrap for each name: see
   ci/holdfast_cli/fuzzing/passing_over.py. The bad access has not been made yet. */
#include "engine/workers/worker.h"

/* No instrumentation, which would call these very functions. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

__attribute__((weak)) void *__asan_region_is_poisoned(void *start, size_t size);

/* None has more than three arguments, and each of those fits a word. */
#define WRAP_REPORT(name, check)                                                     \
    __attribute__((weak)) void __real_##name(uintptr_t a, uintptr_t b, uintptr_t c); \
    UNCHECKED void __wrap_##name(uintptr_t a, uintptr_t b, uintptr_t c)              \
    {                                                                                \
        hf_worker_abandon_trace(check);                                              \
        __real_##name(a, b, c);                                                      \
    }

WRAP_REPORT(__asan_report_load1, "read")
WRAP_REPORT(__asan_report_load2, "read")
WRAP_REPORT(__asan_report_load4, "read")
WRAP_REPORT(__asan_report_load8, "read")
WRAP_REPORT(__asan_report_load16, "read")
WRAP_REPORT(__asan_report_store1, "write")
WRAP_REPORT(__asan_report_store2, "write")
WRAP_REPORT(__asan_report_store4, "write")
WRAP_REPORT(__asan_report_store8, "write")
WRAP_REPORT(__asan_report_store16, "write")
WRAP_REPORT(__ubsan_handle_type_mismatch_v1_abort, HF_UBSAN "type")
WRAP_REPORT(__ubsan_handle_pointer_overflow_abort, HF_UBSAN "pointer")
WRAP_REPORT(__ubsan_handle_nonnull_arg_abort, HF_UBSAN "null")
WRAP_REPORT(__ubsan_handle_out_of_bounds_abort, HF_UBSAN "index")
WRAP_REPORT(__ubsan_handle_add_overflow_abort, HF_UBSAN "arithmetic")
WRAP_REPORT(__ubsan_handle_sub_overflow_abort, HF_UBSAN "arithmetic")
WRAP_REPORT(__ubsan_handle_mul_overflow_abort, HF_UBSAN "arithmetic")
WRAP_REPORT(__ubsan_handle_divrem_overflow_abort, HF_UBSAN "arithmetic")
WRAP_REPORT(__ubsan_handle_shift_out_of_bounds_abort, HF_UBSAN "arithmetic")

/* A size that no block can have is left to the sanitizer. */
UNCHECKED static void check_range(const void *start, size_t size, const char *check)
{
    if (hf_is_worker && size <= HF_FUZZ_LARGEST_BLOCK &&
        __asan_region_is_poisoned((void *)start, size))
        hf_worker_abandon_trace(check);
}

#define WRAP_COPY(name)                                                                 \
    __attribute__((weak)) void *__real_##name(void *to, const void *from, size_t size); \
    UNCHECKED void *__wrap_##name(void *to, const void *from, size_t size)              \
    {                                                                                   \
        check_range(from, size, "read");                                                \
        check_range(to, size, "write");                                                 \
        return __real_##name(to, from, size);                                           \
    }

WRAP_COPY(__asan_memcpy)
WRAP_COPY(__asan_memmove)
