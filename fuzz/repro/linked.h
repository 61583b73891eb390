/* What an adapter's repro.c includes in place of the engine. The adapter may call any of it. */

/* The adapter's flags may send these to the tracked heap, which is built on them here. */
#undef malloc
#undef calloc
#undef realloc
#undef free
#undef aligned_alloc

#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

#include "engine/adapters/helpers.c"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#undef HF_FUZZ_EXPECT
#include "repro/allocating.h"

void hf_fuzz_fail(hf_fuzz_kind kind, const char *check, const char *file, int line,
                  const char *format, ...)
{
    (void)kind;
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: failed: %s: ", file, line, check);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    abort();
}

void hf_fuzz_expect(const char *check, const char *file, int line, int64_t expected, int64_t actual)
{
    if (expected != actual)
        hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line, "expected %lld, got %lld",
                     (long long)expected, (long long)actual);
}

static size_t hf_live_items_of(uint32_t value)
{
    size_t count = 0;
    for (uint32_t identity = 1; identity <= hf_items.made; identity++)
        count += hf_item_is_live(ITEM(value, identity));
    return count;
}

static bool hf_has_live_clone(hf_item item)
{
    for (uint32_t identity = hf_item_identity(item) + 1; identity <= hf_items.made; identity++) {
        hf_item clone = hf_items.by_identity[identity].item;
        if (hf_items.by_identity[identity].original == item &&
            (hf_item_is_live(clone) || hf_has_live_clone(clone)))
            return true;
    }
    return false;
}
