/* The operations that sets, maps and multimaps share: HF_FUZZ_TABLE_FUNCTIONS_. */
#include "kinds/keyed.h"

#include <string.h>

static struct {
    HF_FUZZ_TABLE_FUNCTIONS_;
} functions, *const adapter = &functions;
static hf_offers offers;

/* What the model is being asked. */
static struct {
    uint32_t key;
    int side; /* -1 for lower keys, and 1 for higher */
    bool has_key, takes_equal;
    size_t index;
} asked;

static void finish_removing_many(void)
{
    hf_expect_num();
    hf_settle_keys();
}

static const hf_entry *visited_entry(size_t index)
{
    HF_FOR_EACH_ENTRY (entry)
        if (entry->key == hf_fuzz_visited.first[index] &&
            entry->value == hf_fuzz_visited.second[index])
            return entry;
    hf_fuzz_give_up("a set's .iterate must call hf_fuzz_visit, and not hf_fuzz_visit_pair");
}

/* Only an iteration can tell which entries lie there. */
HF_OFFER(HF_TABLES, remove_range, true, (size_t, index, hf_a_gap()),
         (size_t, count, hf_a_span_from(index)))
{
    hf_iterate();
    for (size_t i = index; i < index + count; i++)
        hf_remove_entry(visited_entry(i));
    HF_FUZZ_CALL(adapter->remove_range(c, index, count));
    finish_removing_many();
}

HF_OFFER_IN_BULK(HF_TABLES + 1, remove_own, true, (hf_item, key, hf_a_held_key()))
{
    HF_FUZZ_CALL(adapter->remove_own(c, key));
    if (hf_the_table.has_values)
        hf_remove_entries(key);
    else
        hf_remove_entry(hf_entry_for(hf_entries, key));
    hf_keyed_finish_removing(key);
}

/* Of the keys on that side, the nearest; or -1. With no key to start from, it starts past the far end. */
static int64_t nearest_key(void)
{
    if (!asked.has_key)
        return hf_nearest_key(asked.side > 0 ? 0 : UINT32_MAX, asked.side);
    return hf_nearest_key(hf_rank_of(asked.key) + (asked.takes_equal ? 0 : asked.side), asked.side);
}

static void ask(bool has_key, hf_item key, int side, bool takes_equal)
{
    asked.has_key = has_key;
    asked.key = hf_item_value(key);
    asked.side = side;
    asked.takes_equal = takes_equal;
}

static void expect_key(int64_t expected, hf_item got)
{
    HF_FUZZ_EXPECT("key", expected, HF_FUZZ_QUERY(hf_item_value(got)));
    HF_FUZZ_EXPECT_LIVE(hf_is_tracked(got), &got);
}

static void expect_nearest(bool result, hf_item got)
{
    int64_t expected = hf_in_its_order(result ? (int64_t)hf_item_value(got) : -1, nearest_key);
    HF_FUZZ_EXPECT("result", expected >= 0, result);
    if (result)
        expect_key(expected, got);
}

#define OFFER_NEAREST(number, field, side, takes_equal)                   \
    HF_OFFER(HF_TABLES + number, field, true, (hf_item, key, hf_a_key())) \
    {                                                                     \
        ask(true, key, side, takes_equal);                                \
        HF_FUZZ_LOCAL(hf_item got = 0);                                   \
        bool result = HF_FUZZ_CALL(adapter->field(c, key, &got));         \
        expect_nearest(result, got);                                      \
    }

OFFER_NEAREST(2, below, -1, false)
OFFER_NEAREST(3, at_most, -1, true)
OFFER_NEAREST(4, at_least, 1, true)
OFFER_NEAREST(5, above, 1, false)

#define OFFER_END(number, field, side)                       \
    HF_OFFER(HF_TABLES + number, field, true)                \
    {                                                        \
        ask(false, 0, side, true);                           \
        HF_FUZZ_LOCAL(hf_item got = 0);                      \
        bool result = HF_FUZZ_CALL(adapter->field(c, &got)); \
        expect_nearest(result, got);                         \
    }

OFFER_END(6, first, 1)
OFFER_END(7, last, -1)

static int64_t key_at_index(void)
{
    hf_item key = 0, value = 0;
    hf_fuzz_model_entry(asked.index, &key, &value);
    return hf_item_value(key);
}

HF_OFFER(HF_TABLES + 8, key_at, true, (size_t, index, hf_an_index()))
{
    asked.index = index;
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_CALL(got = adapter->key_at(c, index));
    expect_key(hf_in_its_order(hf_item_value(got), key_at_index), got);
}

static int64_t count_below(void)
{
    int64_t count = 0;
    HF_FOR_EACH_ENTRY (entry)
        count += hf_rank_of(entry->key) < hf_rank_of(asked.key);
    return count;
}

HF_OFFER(HF_TABLES + 13, count_below, true, (hf_item, key, hf_a_key()))
{
    asked.key = hf_item_value(key);
    size_t result = HF_FUZZ_CALL(adapter->count_below(c, key));
    HF_FUZZ_EXPECT("result", hf_in_its_order((int64_t)result, count_below), result);
}

HF_OFFER(HF_TABLES + 9, iterate_from, true, (hf_item, key, hf_a_key()))
{
    asked.key = hf_item_value(key);
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->iterate_from(c, key));
    hf_expect_entries_visited(count_below, HF_ALL_VISITS);
}

static int64_t count_after_removal(void)
{
    return hf_table_count_key(hf_entries, asked.key) - (nearest_key() == asked.key);
}

static void finish_removing_end(int side)
{
    ask(false, 0, side, true);
    asked.key = (uint32_t)nearest_key();
    hf_in_its_order((int64_t)hf_the_table.count(hf_lent_key(asked.key)), count_after_removal);
    hf_item key = hf_lent_key((uint64_t)nearest_key());
    hf_remove_entry(hf_the_table.lost_entry ? hf_the_table.lost_entry(key)
                                            : hf_entry_for(hf_entries, key));
    hf_keyed_finish_removing(key);
}

HF_OFFER_IN_BULK(HF_TABLES + 10, remove_first, hf_fuzz_model_num() > 0)
{
    HF_FUZZ_CALL(adapter->remove_first(c));
    finish_removing_end(1);
}

HF_OFFER_IN_BULK(HF_TABLES + 11, remove_last, hf_fuzz_model_num() > 0)
{
    HF_FUZZ_CALL(adapter->remove_last(c));
    finish_removing_end(-1);
}

/* It stays on that side of 2^31, so that the range is the same in either order of order.c. */
static hf_fuzz_domain a_key_from(hf_item low)
{
    int64_t least = hf_item_value(low), most = least | INT32_MAX;
    ask(true, low, 1, false);
    hf_fuzz_range range =
        hf_fuzz_between(least, most < hf_highest_value() ? most : hf_highest_value());
    range.mark = nearest_key();
    return hf_lent_item_as(HF_ITEM_KEY, range);
}

HF_OFFER(HF_TABLES + 12, remove_between, true, (hf_item, low, hf_a_key()),
         (hf_item, high, a_key_from(low)))
{
    HF_FUZZ_CALL(adapter->remove_between(c, low, high));
    HF_FOR_EACH_ENTRY (entry)
        if (hf_item_value(low) <= entry->key && entry->key < hf_item_value(high))
            hf_remove_entry(entry);
    finish_removing_many();
}

void hf_take_table_offers(const char *name, const void *first)
{
    memcpy(&functions, first, sizeof functions);
    if (functions.remove_range && !hf_adapter.iterate)
        hf_fuzz_give_up("%s sets .remove_range, which needs .iterate", name);
    hf_take_offers(&offers, adapter);
}
