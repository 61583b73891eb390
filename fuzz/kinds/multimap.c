/* HF_FUZZ_MULTIMAP. The order of a key's values is the container's to choose. */
#include "kinds/keyed.h"

static const hf_fuzz_multimap *adapter;
static hf_offers offers;
static hf_list keys, values, expected;

static void visit_values(hf_item key)
{
    HF_FUZZ_QUERY((hf_fuzz_forget_visits(), adapter->values(c, key)), key);
}

static void expect_values(const char *check, hf_item key)
{
    expected.num = 0;
    HF_FOR_EACH_ENTRY (id)
        if (hf_entries.entries[id].key == hf_item_value(key))
            expected.items[expected.num++] = hf_entries.entries[id].value;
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

/* An equal pair that was not visited, or failing that any equal pair; or -1. */
static int64_t missing_pair(hf_item key, hf_item value)
{
    int64_t equal = -1;
    HF_FOR_EACH_ENTRY (id) {
        const hf_entry *entry = &hf_entries.entries[id];
        if (entry->key != hf_item_value(key) || hf_item_value(entry->value) != hf_item_value(value))
            continue;
        equal = id;
        if (hf_fuzz_times_visited(entry->value, 0) == 0)
            break;
    }
    return equal;
}

/* The mark is the key's oldest. */
static hf_fuzz_domain a_value_of(hf_item key)
{
    hf_item oldest = 0;
    hf_fuzz_model_find(key, &oldest);
    return hf_fuzz_borrowed_item(hf_fuzz_up_to(UINT16_MAX, hf_item_value(oldest)));
}

HF_OFFER(3, remove_pair, true, (hf_item, key, hf_a_key()), (hf_item, value, a_value_of(key)))
{
    hf_fuzz_forget_visits();
    bool is_there = missing_pair(key, value) >= 0;
    HF_FUZZ_EXPECT("result", is_there, HF_FUZZ_CALL(adapter->remove_pair(c, key, value)));
    visit_values(key);
    if (is_there)
        hf_table_remove(&hf_entries, missing_pair(key, value));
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
    HF_FUZZ_EXPECT("result", hf_table_count_key(&hf_entries, key),
                   HF_FUZZ_CALL(adapter->count(c, key)));
}

static void check(void)
{
    hf_keyed_list(&keys, &values);
    for (int64_t i = 0; i < keys.num;) {
        uint64_t key = keys.items[i];
        for (expected.num = 0; i < keys.num && keys.items[i] == key; i++)
            expected.items[expected.num++] = values.items[i];
        visit_values(hf_item_borrowed((uint32_t)key));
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
            adapter->values(c, hf_item_borrowed((uint32_t)keys.items[i]));
        while (found < hf_fuzz_visited.count)
            found_keys[found++] = keys.items[i];
    }
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_multimap_target(const char *name, const hf_fuzz_multimap *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, values);
    adapter = definition;
    hf_keyed kind = {
        .offers = &offers,
        .has_values = true,
        .keeps_duplicates = true,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "values",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
