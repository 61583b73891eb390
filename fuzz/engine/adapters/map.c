/* HF_FUZZ_MAP. */
#include "engine/adapters/keyed.h"

#include <inttypes.h>

enum { PUT, FIND, REMOVE };

static const hf_fuzz_map *adapter;
static hf_offer offers[HF_RUN_NUMBERS];

HF_ADAPTED(PUT, put, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_new_key, &hf_a_value)
{
    hf_item key = hf_give("key", arguments[0]);
    hf_item value = hf_give("value", arguments[1]);
    hf_keyed_finish_adding(key, value, HF_TRY(adapter->put(hf_c, key, value)));
}

static void expect_value(const hf_entry *entry, hf_item got)
{
    if (got == entry->value)
        return;
    HF_FUZZ_IF_WRITING(hf_code_keep_query());
    HF_FUZZ_WRITE("CHECK(got == %s);", hf_fuzz_item_code(entry->value));
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "value",
                 "expected %" PRIu32 " (item %" PRIu32 ") for key %" PRIu64 ", got %" PRIu32
                 " (item %" PRIu32 ")",
                 hf_item_value(entry->value), hf_item_identity(entry->value), entry->key,
                 hf_item_value(got), hf_item_identity(got));
}

HF_ADAPTED(FIND, find, HF_SINGLY, NULL, &hf_a_key)
{
    int64_t id = hf_table_find(&hf_entries, (uint64_t)arguments[0]);
    hf_item got = 0;
    HF_FUZZ_EXPECT("result", id >= 0, HF_FUZZ_CALL(adapter->find(hf_c, LENT(arguments[0]), &got)));
    if (id >= 0)
        expect_value(&hf_entries.entries[id], got);
}

/* `entry` is null if the key must be absent. */
static void expect_entry(uint64_t key, const hf_entry *entry)
{
    hf_item got = 0;
    HF_FUZZ_BIND(key, "%" PRIu64, key);
    bool found = HF_FUZZ_QUERY(adapter->find(hf_c, LENT(key), &got));
    if (found && entry)
        expect_value(entry, got);
    hf_keyed_expect_presence(key, entry != NULL, found);
}

HF_ADAPTED(REMOVE, remove, HF_ALSO_IN_RUNS, NULL, &hf_a_key)
{
    hf_keyed_finish_remove(arguments[0], HF_FUZZ_CALL(adapter->remove(hf_c, LENT(arguments[0]))));
    expect_entry((uint64_t)arguments[0], NULL);
}

HF_ADAPTED(HF_REMOVE_IF, remove_if, HF_SINGLY, NULL, &hf_a_modulus, &hf_a_remainder)
{
    hf_choose(arguments);
    HF_FUZZ_CALL(adapter->remove_if(hf_c));
    hf_keyed_finish_remove_if(arguments);
}

static void check(void)
{
    HF_FOR_EACH_ENTRY (id)
        expect_entry(hf_entries.entries[id].key, &hf_entries.entries[id]);
}

static void show(void)
{
    static hf_list keys, values, found_keys, found_values;
    hf_keyed_list(&keys, &values);
    size_t found = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (adapter->find(hf_c, LENT(keys.items[i]), &found_values.items[found]))
            found_keys.items[found++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys.items);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, found_values.items);
}

hf_fuzz_target hf_fuzz_map_target(const char *name, const hf_fuzz_map *definition)
{
    HF_REQUIRE_FIELD(name, definition, put);
    HF_REQUIRE_FIELD(name, definition, find);
    adapter = definition;
    hf_keyed kind = {
        .type = "hf_fuzz_map",
        .variables = "hf_item got = 0;",
        .offers = offers,
        .has_values = true,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "find",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
