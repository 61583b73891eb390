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

void hf_expect_visits_in_order(const hf_list *expected, size_t most)
{
    size_t count = (size_t)expected->num < most ? (size_t)expected->num : most;
    expect_count("visits", count);
    for (size_t i = 0; i < count; i++)
        HF_FUZZ_EXPECT_ITEM("visits", i, expected->items[i],
                            HF_FUZZ_QUERY(hf_fuzz_visited.first[i], i));
}

/* The model's pairs and the visited ones, with one word for each pair. */
static hf_list expected_pairs, visited_pairs;

static uint64_t joined(uint64_t first, uint64_t second)
{
    return first + second * 0x9E3779B97F4A7C15U;
}

/* The count of visits must have been checked. */
static void join_pairs(const hf_list *firsts, const hf_list *seconds)
{
    expected_pairs.num = firsts->num;
    for (int64_t i = 0; i < firsts->num; i++)
        expected_pairs.items[i] = joined(firsts->items[i], seconds ? seconds->items[i] : 0);
    visited_pairs.num = (int64_t)hf_fuzz_visited.count;
    for (int64_t i = 0; i < visited_pairs.num; i++)
        visited_pairs.items[i] = joined(hf_fuzz_visited.first[i], hf_fuzz_visited.second[i]);
}

/* Names a visit for a message. The text lasts until the next call. */
static const char *described(uint64_t first, uint64_t second, bool is_pair)
{
    static char text[96];
    char pair[32] = "";
    if (is_pair)
        snprintf(pair, sizeof pair, "%" PRIu64 " with ", first);
    hf_item item = is_pair ? second : first;
    snprintf(text, sizeof text, "%s%" PRIu32 " (item %" PRIu32 ")", pair, hf_item_value(item),
             hf_item_identity(item));
    return text;
}

void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      void (*bind_first)(size_t index))
{
    expect_count(check, (size_t)firsts->num);
    join_pairs(firsts, seconds);
    int64_t at = hf_order_first_difference(&expected_pairs, &visited_pairs);
    if (at < 0)
        return;
    uint64_t first = firsts->items[at], second = seconds ? seconds->items[at] : 0;
    size_t times = (size_t)hf_order_occurrences(&expected_pairs, expected_pairs.items[at]);
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_BIND_ITEM(first);
    if (bind_first)
        bind_first((size_t)at);
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_fuzz_times_visited(first, second) == times, second, times),
                   HF_FUZZ_MISMATCH, check, "expected %zu of %s, got %zu", times,
                   described(first, second, seconds != NULL), hf_fuzz_times_visited(first, second));
}

void hf_expect_some_visits(const hf_list *firsts, const hf_list *seconds,
                           void (*bind_first)(size_t index), size_t most)
{
    if (most >= (size_t)firsts->num) {
        hf_expect_visits("visits", firsts, seconds, bind_first);
        return;
    }
    expect_count("visits", most);
    join_pairs(firsts, seconds);
    int64_t at = hf_order_surplus(&visited_pairs, &expected_pairs);
    if (at < 0)
        return;
    uint64_t first = hf_fuzz_visited.first[at], second = hf_fuzz_visited.second[at];
    size_t times = (size_t)hf_order_occurrences(&expected_pairs, visited_pairs.items[at]);
    HF_FUZZ_BIND_ITEM(first);
    for (int64_t i = 0; bind_first && i < firsts->num; i++)
        if (firsts->items[i] == first)
            bind_first((size_t)i);
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_fuzz_times_visited(first, second) <= times, second, times),
                   HF_FUZZ_MISMATCH, "visits", "expected at most %zu of %s, got %zu", times,
                   described(first, second, seconds != NULL), hf_fuzz_times_visited(first, second));
}
