/* HF_FUZZ_SET. */
#include "kinds/keyed.h"

static const hf_fuzz_set *adapter;
static hf_offers offers;

HF_OFFER_IN_BULK(0, add, hf_has_room(), (hf_item, key, hf_a_new_key()))
{
    hf_keyed_finish_adding(key, 0, HF_FUZZ_TRY(adapter->add(c, key)));
}

HF_OFFER(1, contains, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_EXPECT("result", hf_fuzz_model_find(key, NULL),
                   HF_FUZZ_CALL(adapter->contains(c, key)));
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove(c, key)));
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(!adapter->contains(c, key)), HF_FUZZ_MISMATCH, "contents",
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
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(adapter->contains(c, key), key), HF_FUZZ_MISMATCH, "contents",
                       "expected key %" PRIu32 " to be found, got it absent", hf_item_value(key));
    }
}

static void show(void)
{
    static hf_list keys, values, found;
    hf_keyed_list(&keys, &values);
    found.num = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (adapter->contains(c, hf_item_borrowed((uint32_t)keys.items[i])))
            found.items[found.num++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, (size_t)found.num, found.items);
}

hf_fuzz_target hf_fuzz_set_target(const char *name, const hf_fuzz_set *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, contains);
    adapter = definition;
    hf_keyed kind = {
        .offers = &offers,
        .iterates_sorted = adapter->iterates_sorted,
        .reader = "contains",
        .check = check,
        .show = show,
    };
    return hf_adapt_keyed(name, kind, HF_COMMON_OF(definition));
}
