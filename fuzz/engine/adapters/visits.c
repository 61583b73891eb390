/* Comparing what an adapter visited with the model. */
#include "engine/adapters/common.h"
#include "models/order.h"

#include <inttypes.h>

static void expect_count(const char *check, int64_t count)
{
    if ((int64_t)hf_visits.count == count)
        return;
    HF_FUZZ_IF_WRITING(hf_code_keep_query());
    HF_FUZZ_WRITE("CHECK(hf_visits.count == %" PRId64 ");", count);
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, check, "expected %" PRId64 " to be visited, got %zu", count,
                 hf_visits.count);
}

void hf_expect_visits_in_order(const hf_list *expected)
{
    expect_count("visits", expected->num);
    for (int64_t i = 0; i < expected->num; i++) {
        HF_FUZZ_BIND(i, "%" PRId64, i);
        HF_FUZZ_EXPECT_ITEM("visits", i, expected->items[i], HF_FUZZ_QUERY(hf_visits.first[i]));
    }
}

static uint64_t joined(uint64_t first, uint64_t second)
{
    return first + second * 0x9E3779B97F4A7C15U;
}

void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      const char *(*code_of)(int64_t index))
{
    static hf_list expected, actual;
    expect_count(check, firsts->num);
    expected.num = actual.num = firsts->num;
    for (int64_t i = 0; i < firsts->num; i++) {
        expected.items[i] = joined(firsts->items[i], seconds ? seconds->items[i] : 0);
        actual.items[i] = joined(hf_visits.first[i], hf_visits.second[i]);
    }
    int64_t at = hf_order_first_difference(&expected, &actual);
    if (at < 0)
        return;
    uint64_t first = firsts->items[at], second = seconds ? seconds->items[at] : 0;
    int64_t times = hf_order_occurrences(&expected, expected.items[at]);
    HF_FUZZ_IF_WRITING(hf_code_keep_query());
    HF_FUZZ_WRITE("CHECK(hf_times_visited(%s, %s) == %" PRId64 ");",
                  code_of ? code_of(at) : hf_fuzz_item_code(first), hf_fuzz_item_code(second),
                  times);
    char pair[64] = "";
    if (seconds)
        snprintf(pair, sizeof pair, "%" PRIu64 " with ", first);
    hf_item item = seconds ? second : first;
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, check,
                 "expected %" PRId64 " of %s%" PRIu32 " (item %" PRIu32 "), got %zu", times, pair,
                 hf_item_value(item), hf_item_identity(item), hf_times_visited(first, second));
}
