/* HF_FUZZ_MAP. */
#include "kinds/keyed.h"

static const hf_fuzz_map *adapter;
static hf_offers offers;

HF_OFFER_IN_BULK(0, put, hf_has_room(), (hf_item, key, hf_a_new_key()),
                 (hf_item, value, hf_a_new_item()))
{
    hf_keyed_finish_adding(key, value, HF_FUZZ_TRY(adapter->put(c, key, value)));
}

static void expect_value(hf_item key, hf_item expected, hf_item got)
{
    if (got == expected)
        return;
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(got == expected, expected), HF_FUZZ_MISMATCH, "value",
                   "expected %" PRIu32 " (item %" PRIu32 ") for key %" PRIu32 ", got %" PRIu32
                   " (item %" PRIu32 ")",
                   hf_item_value(expected), hf_item_identity(expected), hf_item_value(key),
                   hf_item_value(got), hf_item_identity(got));
}

HF_OFFER(1, find, true, (hf_item, key, hf_a_key()))
{
    hf_item expected = 0;
    bool is_there = hf_fuzz_model_find(key, &expected);
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_EXPECT("result", is_there, HF_FUZZ_CALL(adapter->find(c, key, &got)));
    if (is_there)
        expect_value(key, expected, got);
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove(c, key)));
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(!adapter->find(c, key, &got)), HF_FUZZ_MISMATCH, "contents",
                   "expected key %" PRIu32 " to be absent, got it found", hf_item_value(key));
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_keyed_finish_remove_if(modulus, remainder);
}

static void check(void)
{
    HF_FOR_EACH_ENTRY (id) {
        hf_item key = hf_item_borrowed((uint32_t)hf_entries.entries[id].key);
        HF_FUZZ_LOCAL(hf_item got = 0);
        bool is_found = HF_FUZZ_QUERY(adapter->find(c, key, &got), key);
        if (is_found)
            expect_value(key, hf_entries.entries[id].value, got);
        HF_FUZZ_ASSERT(is_found, HF_FUZZ_MISMATCH, "contents",
                       "expected key %" PRIu32 " to be found, got it absent", hf_item_value(key));
    }
}

static void show(void)
{
    static hf_list keys, values, found_keys, found_values;
    hf_keyed_list(&keys, &values);
    size_t found = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (adapter->find(c, hf_item_borrowed((uint32_t)keys.items[i]), &found_values.items[found]))
            found_keys.items[found++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys.items);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, found_values.items);
}

hf_fuzz_target hf_fuzz_map_target(const char *name, const hf_fuzz_map *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, put);
    HF_FUZZ_REQUIRE_FIELD(name, definition, find);
    adapter = definition;
    hf_keyed kind = {
        .offers = &offers,
        .has_values = true,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "find",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
