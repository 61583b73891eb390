/* HF_FUZZ_SET. */
#include "engine/adapters/keyed.h"

#include <inttypes.h>

enum { ADD, CONTAINS, REMOVE };

static const hf_fuzz_set *adapter;
static hf_offer offers[HF_RUN_NUMBERS];

HF_ADAPTED(ADD, add, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_new_key)
{
    hf_item key = hf_give("key", arguments[0]);
    hf_keyed_finish_adding(key, 0, HF_TRY(adapter->add(hf_c, key)));
}

HF_ADAPTED(CONTAINS, contains, HF_SINGLY, NULL, &hf_a_key)
{
    HF_FUZZ_EXPECT("result", hf_table_find(&hf_entries, (uint64_t)arguments[0]) >= 0,
                   HF_FUZZ_CALL(adapter->contains(hf_c, LENT(arguments[0]))));
}

static void expect_presence(uint64_t key, bool expected)
{
    HF_FUZZ_BIND(key, "%" PRIu64, key);
    hf_keyed_expect_presence(key, expected, HF_FUZZ_QUERY(adapter->contains(hf_c, LENT(key))));
}

HF_ADAPTED(REMOVE, remove, HF_ALSO_IN_RUNS, NULL, &hf_a_key)
{
    hf_keyed_finish_remove(arguments[0], HF_FUZZ_CALL(adapter->remove(hf_c, LENT(arguments[0]))));
    expect_presence((uint64_t)arguments[0], false);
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
        expect_presence(hf_entries.entries[id].key, true);
}

static void show(void)
{
    static hf_list keys, values, found;
    hf_keyed_list(&keys, &values);
    found.num = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (adapter->contains(hf_c, LENT(keys.items[i])))
            found.items[found.num++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, (size_t)found.num, found.items);
}

hf_fuzz_target hf_fuzz_set_target(const char *name, const hf_fuzz_set *definition)
{
    HF_REQUIRE_FIELD(name, definition, add);
    HF_REQUIRE_FIELD(name, definition, contains);
    adapter = definition;
    hf_keyed kind = {
        .type = "hf_fuzz_set",
        .offers = offers,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "contains",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
