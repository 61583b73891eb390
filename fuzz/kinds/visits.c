/* Comparing what an adapter visited with the model. */
#include "kinds/kind.h"
#include "models/order.h"

static void expect_count(const char *check, size_t count)
{
    if (hf_fuzz_visited.count == count)
        return;
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_fuzz_visited.count == count, count), HF_FUZZ_MISMATCH, check,
                   "expected %zu to be visited, got %zu", count, hf_fuzz_visited.count);
}

void hf_expect_visits_in_order(const hf_list *expected)
{
    expect_count("visits", (size_t)expected->num);
    for (int64_t i = 0; i < expected->num; i++)
        HF_FUZZ_EXPECT_ITEM("visits", i, expected->items[i],
                            HF_FUZZ_QUERY(hf_fuzz_visited.first[i], i));
}

static uint64_t joined(uint64_t first, uint64_t second)
{
    return first + second * 0x9E3779B97F4A7C15U;
}

void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      void (*bind_first)(size_t index))
{
    static hf_list expected, actual;
    expect_count(check, (size_t)firsts->num);
    expected.num = actual.num = firsts->num;
    for (int64_t i = 0; i < firsts->num; i++) {
        expected.items[i] = joined(firsts->items[i], seconds ? seconds->items[i] : 0);
        actual.items[i] = joined(hf_fuzz_visited.first[i], hf_fuzz_visited.second[i]);
    }
    int64_t at = hf_order_first_difference(&expected, &actual);
    if (at < 0)
        return;
    uint64_t first = firsts->items[at], second = seconds ? seconds->items[at] : 0;
    size_t times = (size_t)hf_order_occurrences(&expected, expected.items[at]);
    char pair[64] = "";
    if (seconds)
        snprintf(pair, sizeof pair, "%" PRIu64 " with ", first);
    hf_item item = seconds ? second : first;
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_BIND_ITEM(first);
    if (bind_first)
        bind_first((size_t)at);
    HF_FUZZ_ASSERT(
        HF_FUZZ_QUERY(hf_fuzz_times_visited(first, second) == times, second, times),
        HF_FUZZ_MISMATCH, check, "expected %zu of %s%" PRIu32 " (item %" PRIu32 "), got %zu", times,
        pair, hf_item_value(item), hf_item_identity(item), hf_fuzz_times_visited(first, second));
}
