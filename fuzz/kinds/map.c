/* HF_FUZZ_MAP. */
#include "kinds/lookups.h"

static const hf_fuzz_map *adapter;
static hf_offers offers;

HF_OFFER_IN_BULK(0, put, hf_has_room(), (hf_item, key, hf_a_new_key()),
                 (hf_item, value, hf_a_new_item()))
{
    hf_keyed_finish_adding(key, value, HF_FUZZ_TRY(adapter->put(c, key, value)));
}

HF_OFFER(1, find, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    bool result = HF_FUZZ_CALL(adapter->find(c, key, &got));
    hf_expect_found(key, result, got);
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove(c, key)));
    hf_expect_absent("contents", key);
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_keyed_finish_remove_if(modulus, remainder);
}

HF_OFFER_IN_BULK(10, find_or_put, hf_has_room(), (hf_item, key, hf_a_new_key()),
                 (hf_item, value, hf_a_new_item()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    bool succeeded = HF_FUZZ_TRY(adapter->find_or_put(c, key, value, &got));
    if (hf_entry_for(hf_entries, key))
        hf_finish_finding(key, value, succeeded);
    else
        hf_keyed_finish_adding(key, value, succeeded);
    if (succeeded)
        hf_expect_value(key, hf_entry_for(hf_entries, key)->value, got);
}

/* Given a key's own value, it may leave that where it is. */
HF_OFFER(11, put_own, hf_has_room(), (hf_item, key, hf_a_new_key()),
         (hf_item, from, hf_a_held_key()))
{
    hf_item value = hf_entry_for(hf_entries, from)->value;
    bool succeeded = HF_FUZZ_TRY(adapter->put_own(c, key, from));
    bool stays = hf_item_value(key) == hf_item_value(from) && hf_item_is_live(value);
    hf_keyed_finish_adding(key,
                           !succeeded ? 0
                           : stays    ? value
                                      : hf_copy_of(HF_ITEM_VALUE, value),
                           succeeded);
}

static bool was_put(const hf_entry *given)
{
    const hf_entry *old = hf_entry_for(hf_entries, given->key);
    hf_item got = 0;
    return hf_look_up(hf_lent_key(given->key), &got) && (!old || got != old->value);
}

/* One that is refused memory may have put some of them. */
HF_OFFER(12, put_all, hf_other_size() <= hf_fuzz_model_room())
{
    void *source = hf_source(false);
    bool succeeded = hf_succeeded(HF_FUZZ_TRY(adapter->put_all(c, source)));
    HF_FOR_EACH_ENTRY_OF (hf_other_entries, given)
        if (succeeded || was_put(given)) {
            hf_remove_entries(given->key);
            hf_add_entry(given->key, hf_copy_of(HF_ITEM_VALUE, given->value));
        }
    hf_expect_num();
    hf_settle_keys();
}

static void start(void)
{
    hf_use_lookup("find", adapter->find);
}

hf_fuzz_target hf_fuzz_map_target(const char *name, const hf_fuzz_map *definition)
{
    HF_READ_COMMON(name, definition);
    if (!definition->find_or_put)
        HF_FUZZ_REQUIRE_FIELD(name, definition, put);
    HF_FUZZ_REQUIRE_FIELD(name, definition, find);
    adapter = definition;
    HF_HOLD_PAIRS(name, adapter);
    hf_keyed kind = {
        .has_values = true,
        .iterates_sorted = adapter->iterates_sorted,
        .needs_other = adapter->put_all != NULL,
        .reader = "find",
        .start = start,
        .check = hf_check_by_lookup,
        .show = hf_show_by_lookup,
        .count = hf_count_by_lookup,
    };
    hf_take_offers(&offers, adapter);
    hf_take_table_offers(name, &adapter->remove_range);
    return hf_adapt_keyed(name, kind);
}
