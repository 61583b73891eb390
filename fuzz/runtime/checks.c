/* Failing, and the comparisons that targets share. */
#include "runtime/runtime.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

hf_observers hf_observer;

void hf_fuzz_fail(hf_fuzz_kind kind, const char *check, const char *file, int line,
                  const char *format, ...)
{
    hf_in_trace = false; /* Reporting it may allocate. */
    char message[256];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    if (hf_observer.on_failure)
        hf_observer.on_failure(kind, check, file, line, message);
    else
        fprintf(stderr, "%s:%d: %s: %s\n", file, line, check, message);
    abort();
}

static void hf_observe(const char *check, const char *source, hf_compared what, int64_t expected,
                       int64_t actual)
{
    if (hf_observer.on_comparison)
        hf_observer.on_comparison((hf_comparison){check, source, what, expected, actual});
}

bool hf_fuzz_holds(const char *check, bool condition, const char *source)
{
    hf_observe(check, source, HF_TRUTH, true, condition);
    return condition;
}

void hf_fuzz_expect(const char *check, const char *file, int line, int64_t expected, int64_t actual,
                    const char *source)
{
    hf_observe(check, source, HF_NUMBERS, expected, actual);
    if (expected != actual)
        hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line, "expected %" PRId64 ", got %" PRId64,
                     expected, actual);
}

void hf_fuzz_expect_item(const char *check, const char *file, int line, int64_t index,
                         hf_item expected, hf_item actual, const char *source)
{
    hf_observe(check, source, HF_ITEMS, (int64_t)expected, (int64_t)actual);
    if (expected == actual)
        return;
    if (hf_item_identity(expected) == 0 && hf_item_identity(actual) == 0)
        hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line,
                     "expected %" PRIu64 " at index %" PRId64 ", got %" PRIu64, expected, index,
                     actual);
    hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line,
                 "expected %" PRIu32 " (item %" PRIu32 ") at index %" PRId64 ", got %" PRIu32
                 " (item %" PRIu32 ")",
                 hf_item_value(expected), hf_item_identity(expected), index, hf_item_value(actual),
                 hf_item_identity(actual));
}

void hf_fuzz_expect_live(const char *file, int line, size_t count, const hf_item *items)
{
    for (size_t i = 0; i < count; i++)
        if (!hf_item_is_live(items[i])) {
            hf_observe("early_drop", "", HF_LIVENESS, (int64_t)items[i], 0);
            hf_fuzz_fail(HF_FUZZ_OWNERSHIP, "early_drop", file, line,
                         "expected %" PRIu32 " (item %" PRIu32 ") to be live, got it dropped",
                         hf_item_value(items[i]), hf_item_identity(items[i]));
        }
}

void hf_fuzz_expect_live_count(const char *file, int line, size_t count)
{
    size_t live = hf_item_live_count();
    if (live == count)
        return;
    const char *check = live > count ? "missed_drop" : "early_drop";
    hf_observe(check, "", HF_LIVE_COUNT, (int64_t)count, (int64_t)live);
    hf_fuzz_fail(live > count ? HF_FUZZ_LEAK : HF_FUZZ_OWNERSHIP, check, file, line,
                 "expected %zu live items, got %zu", count, live);
}
