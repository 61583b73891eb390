/* The comparisons that targets share. */
#include "engine/code.h"
#include "engine/show.h"

#include <inttypes.h>

void hf_fuzz_expect(const char *check, const char *file, int line, int64_t expected, int64_t actual)
{
    HF_FUZZ_IF_WRITING(hf_code_expect(check, expected, expected == actual));
    if (hf_showing)
        hf_show_result(check, actual, false);
    if (expected != actual)
        hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line, "expected %" PRId64 ", got %" PRId64,
                     expected, actual);
}

void hf_fuzz_expect_item(const char *check, const char *file, int line, int64_t index,
                         hf_item expected, hf_item actual)
{
    HF_FUZZ_IF_WRITING(hf_code_expect_item(check, expected, expected == actual));
    if (hf_showing)
        hf_show_result(check, (int64_t)actual, true);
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
            HF_FUZZ_WRITE("CHECK(hf_item_is_live(%s));", hf_fuzz_item_code(items[i]));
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
    HF_FUZZ_WRITE("CHECK(hf_item_live_count() == %zu);", count);
    hf_fuzz_fail(live > count ? HF_FUZZ_LEAK : HF_FUZZ_OWNERSHIP,
                 live > count ? "missed_drop" : "early_drop", file, line,
                 "expected %zu live items, got %zu", count, live);
}
