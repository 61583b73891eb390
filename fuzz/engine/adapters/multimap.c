/* HF_FUZZ_MULTIMAP. The order of a key's values is the container's to choose. */
#include "engine/adapters/keyed.h"

#include <inttypes.h>

enum { ADD, VALUES, REMOVE, REMOVE_PAIR };
enum { COUNT = HF_OWN_NUMBERS };

static const hf_fuzz_multimap *adapter;
static hf_offer offers[HF_RUN_NUMBERS];
static hf_list keys, values, expected;

HF_FUZZ_ARGUMENT(hf_a_value_of_key, "value")
{
    int64_t id = hf_table_find(&hf_entries, (uint64_t)earlier[0]);
    return hf_up_to(UINT16_MAX, id < 0 ? 0 : hf_item_value(hf_entries.entries[id].value));
}

static void visit_values(uint64_t key)
{
    HF_FUZZ_BIND(key, "%" PRIu64, key);
    HF_VISIT(adapter->values(hf_c, LENT(key)));
}

static void expect_values(const char *check, uint64_t key)
{
    expected.num = 0;
    HF_FOR_EACH_ENTRY (id)
        if (hf_entries.entries[id].key == key)
            expected.items[expected.num++] = hf_entries.entries[id].value;
    visit_values(key);
    hf_expect_visits(check, &expected, NULL, NULL);
}

HF_ADAPTED(ADD, add, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_new_key, &hf_a_value)
{
    hf_item key = hf_give("key", arguments[0]);
    hf_item value = hf_give("value", arguments[1]);
    hf_keyed_finish_adding(key, value, HF_TRY(adapter->add(hf_c, key, value)));
}

HF_ADAPTED(VALUES, values, HF_SINGLY, NULL, &hf_a_key)
{
    expect_values("visits", (uint64_t)arguments[0]);
    HF_FUZZ_IF_WRITING(hf_code_keep_query());
}

HF_ADAPTED(COUNT, count, HF_SINGLY, NULL, &hf_a_key)
{
    HF_FUZZ_EXPECT("result", hf_table_count_key(&hf_entries, (uint64_t)arguments[0]),
                   HF_FUZZ_CALL(adapter->count(hf_c, LENT(arguments[0]))));
}

HF_ADAPTED(REMOVE, remove, HF_ALSO_IN_RUNS, NULL, &hf_a_key)
{
    hf_keyed_finish_remove(arguments[0], HF_FUZZ_CALL(adapter->remove(hf_c, LENT(arguments[0]))));
    expect_values("contents", (uint64_t)arguments[0]);
}

/* An equal pair that was not visited, or failing that any equal pair; or -1. */
static int64_t missing_pair(int64_t key, int64_t value)
{
    int64_t equal = -1;
    HF_FOR_EACH_ENTRY (id) {
        const hf_entry *entry = &hf_entries.entries[id];
        if (entry->key != (uint64_t)key || hf_item_value(entry->value) != value)
            continue;
        equal = id;
        if (hf_times_visited(entry->value, 0) == 0)
            break;
    }
    return equal;
}

HF_ADAPTED(REMOVE_PAIR, remove_pair, HF_SINGLY, NULL, &hf_a_key, &hf_a_value_of_key)
{
    hf_visits.count = 0;
    bool is_there = missing_pair(arguments[0], arguments[1]) >= 0;
    HF_FUZZ_EXPECT(
        "result", is_there,
        HF_FUZZ_CALL(adapter->remove_pair(hf_c, LENT(arguments[0]), LENT(arguments[1]))));
    if (is_there) {
        visit_values((uint64_t)arguments[0]);
        hf_keyed_forget(missing_pair(arguments[0], arguments[1]));
    }
    expect_values("contents", (uint64_t)arguments[0]);
    hf_keyed_finish_removing(arguments[0]);
}

HF_ADAPTED(HF_REMOVE_IF, remove_if, HF_SINGLY, NULL, &hf_a_modulus, &hf_a_remainder)
{
    hf_choose(arguments);
    HF_FUZZ_CALL(adapter->remove_if(hf_c));
    hf_keyed_finish_remove_if(arguments);
}

static void check(void)
{
    hf_keyed_list(&keys, &values);
    for (int64_t i = 0; i < keys.num;) {
        uint64_t key = keys.items[i];
        for (expected.num = 0; i < keys.num && keys.items[i] == key; i++)
            expected.items[expected.num++] = values.items[i];
        visit_values(key);
        hf_expect_visits("contents", &expected, NULL, NULL);
    }
}

static void show(void)
{
    static hf_item found_keys[HF_MOST_VISITS];
    hf_keyed_list(&keys, &values);
    size_t found = hf_visits.count = 0;
    for (int64_t i = 0; i < keys.num; i++) {
        if (i == 0 || keys.items[i] != keys.items[i - 1])
            adapter->values(hf_c, LENT(keys.items[i]));
        while (found < hf_visits.count)
            found_keys[found++] = keys.items[i];
    }
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, hf_visits.first);
}

hf_fuzz_target hf_fuzz_multimap_target(const char *name, const hf_fuzz_multimap *definition)
{
    HF_REQUIRE_FIELD(name, definition, add);
    HF_REQUIRE_FIELD(name, definition, values);
    adapter = definition;
    hf_keyed kind = {
        .type = "hf_fuzz_multimap",
        .offers = offers,
        .has_values = true,
        .keeps_duplicates = true,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "values",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
