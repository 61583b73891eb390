/* HF_FUZZ_MULTIMAP. The order of a key's values is the container's to choose. */
#include "kinds/keyed.h"
#include "models/order.h"

static const hf_fuzz_multimap *adapter;
static hf_offers offers;
static hf_list keys, values, expected;

static void visit_values(hf_item key)
{
    HF_FUZZ_QUERY((hf_fuzz_forget_visits(), adapter->values(c, key)), key);
}

static size_t count_of(hf_item key)
{
    visit_values(key);
    return hf_fuzz_visited.count;
}

static void list_values(hf_item key)
{
    expected.num = 0;
    HF_FOR_EACH_ENTRY (entry)
        if (entry->key == hf_item_value(key))
            expected.items[expected.num++] = entry->value;
}

static void expect_values(const char *check, hf_item key)
{
    list_values(key);
    hf_expect_visits(check, &expected, NULL, NULL);
}

HF_OFFER_IN_BULK(0, add, hf_has_room(), (hf_item, key, hf_a_new_key()),
                 (hf_item, value, hf_a_new_item()))
{
    hf_keyed_finish_adding(key, value, HF_FUZZ_TRY(adapter->add(c, key, value)));
}

HF_OFFER(1, values, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->values(c, key));
    expect_values("visits", key);
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove(c, key)));
    visit_values(key);
    expect_values("contents", key);
}

/* Of the key's entries with this value, or with any if it is negative: one that was visited too seldom,
   or failing that any; or null. */
static hf_entry *missing_pair(hf_item key, int64_t value)
{
    hf_entry *equal = NULL;
    list_values(key);
    HF_FOR_EACH_ENTRY (entry) {
        if (entry->key != hf_item_value(key) ||
            (value >= 0 && hf_item_value(entry->value) != value))
            continue;
        equal = entry;
        if ((int64_t)hf_fuzz_times_visited(entry->value, 0) <
            hf_order_occurrences(&expected, entry->value))
            break;
    }
    return equal;
}

static hf_entry *lost_entry(hf_item key)
{
    visit_values(key);
    return missing_pair(key, -1);
}

/* The mark is the key's oldest. */
static hf_fuzz_domain a_value_of(hf_item key)
{
    hf_item oldest = 0;
    hf_fuzz_model_find(key, &oldest);
    return hf_lent_item_as(HF_ITEM_VALUE, hf_fuzz_up_to(hf_highest_value(), hf_item_value(oldest)));
}

HF_OFFER(3, remove_pair, true, (hf_item, key, hf_a_key()), (hf_item, value, a_value_of(key)))
{
    hf_fuzz_forget_visits();
    bool is_there = missing_pair(key, hf_item_value(value)) != NULL;
    HF_FUZZ_EXPECT("result", is_there, HF_FUZZ_CALL(adapter->remove_pair(c, key, value)));
    visit_values(key);
    if (is_there)
        hf_remove_entry(missing_pair(key, hf_item_value(value)));
    expect_values("contents", key);
    hf_keyed_finish_removing(key);
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_keyed_finish_remove_if(modulus, remainder);
}

HF_OFFER(10, count, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_EXPECT("result", hf_table_count_key(hf_entries, key),
                   HF_FUZZ_CALL(adapter->count(c, key)));
}

/* The copy of one of the key's values that was visited too often, or failing that any. */
static hf_item added_value(hf_item key)
{
    list_values(key);
    for (int64_t i = 0; i < expected.num; i++) {
        hf_item value = expected.items[i];
        bool is_cloned = hf_owns(HF_ITEM_VALUE) && hf_is_tracked(value);
        if (is_cloned
                ? hf_item_live_clone(value) != 0
                : (int64_t)hf_fuzz_times_visited(value, 0) > hf_order_occurrences(&expected, value))
            return hf_copy_of(HF_ITEM_VALUE, value);
    }
    return hf_copy_of(HF_ITEM_VALUE, expected.items[0]);
}

HF_OFFER(11, add_own, hf_has_room(), (hf_item, key, hf_a_held_key()))
{
    if (!hf_added(HF_FUZZ_TRY(adapter->add_own(c, key)), 1))
        return;
    visit_values(key);
    hf_add_entry(key, added_value(key));
    hf_expect_num();
    hf_settle_keys();
}

static void check(void)
{
    hf_keyed_list(&keys, &values);
    for (int64_t i = 0; i < keys.num;) {
        uint64_t key = keys.items[i];
        for (expected.num = 0; i < keys.num && keys.items[i] == key; i++)
            expected.items[expected.num++] = values.items[i];
        visit_values(hf_lent_key(key));
        hf_expect_visits("contents", &expected, NULL, NULL);
    }
}

static void show(void)
{
    static hf_item found_keys[HF_FUZZ_MAX_VISITS];
    hf_keyed_list(&keys, &values);
    hf_fuzz_forget_visits();
    size_t found = 0;
    for (int64_t i = 0; i < keys.num; i++) {
        if (i == 0 || keys.items[i] != keys.items[i - 1])
            adapter->values(c, hf_lent_key(keys.items[i]));
        while (found < hf_fuzz_visited.count)
            found_keys[found++] = keys.items[i];
    }
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_multimap_target(const char *name, const hf_fuzz_multimap *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, values);
    adapter = definition;
    HF_HOLD_PAIRS(name, adapter);
    hf_keyed kind = {
        .has_values = true,
        .keeps_duplicates = true,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "values",
        .check = check,
        .show = show,
        .count = count_of,
        .lost_entry = lost_entry,
    };
    hf_take_offers(&offers, adapter);
    hf_take_table_offers(name, &adapter->remove_range);
    return hf_adapt_keyed(name, kind);
}
