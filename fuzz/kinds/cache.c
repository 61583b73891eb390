/* HF_FUZZ_CACHE. An entry's `age` is that of its last use. Where the policy leaves no choice the model
   says which entry goes, and otherwise it asks. */
#include "kinds/lookups.h"

static const hf_fuzz_cache *adapter;
static hf_offers offers;

/* Under HF_FUZZ_EVICTS_OLDEST, what a new value does to an entry's age. It must do the same each time. */
static enum { UNKNOWN, KEEPS_AGE, RENEWS } replacing;

static const hf_entry *oldest(bool by_first_age)
{
    const hf_entry *found = hf_entry_from(hf_entries, 0);
    HF_FOR_EACH_ENTRY (entry)
        if (by_first_age ? entry->first_age < found->first_age : entry->age < found->age)
            found = entry;
    return found;
}

/* It calls `find` only if nothing else can tell. */
static bool is_gone(const hf_entry *entry)
{
    if (!adapter->peek && hf_owns(HF_ITEM_VALUE) && hf_is_tracked(entry->value))
        return !hf_item_is_live(entry->value);
    return hf_count_by_lookup(hf_lent_key(entry->key)) == 0;
}

/* If none has gone, the checks find the one that this gives. */
static const hf_entry *any_victim(void)
{
    HF_FOR_EACH_ENTRY (entry)
        if (is_gone(entry))
            return entry;
    return oldest(false);
}

static const hf_entry *victim(void)
{
    const hf_entry *first = oldest(true), *idlest = oldest(false);
    if (adapter->evicts == HF_FUZZ_EVICTS_ANY || first->first_age == HF_AGE_UNKNOWN)
        return any_victim();
    if (adapter->evicts == HF_FUZZ_EVICTS_LEAST_RECENT || first == idlest)
        return idlest;
    if (replacing == UNKNOWN)
        replacing = is_gone(first) ? KEEPS_AGE : RENEWS;
    return replacing == KEEPS_AGE ? first : idlest;
}

static void evict(void)
{
    hf_expect_num();
    const hf_entry *entry = victim();
    hf_item key = hf_lent_key(entry->key);
    if (adapter->peek)
        hf_expect_absent("eviction", key);
    hf_fuzz_model_remove(key);
}

HF_OFFER_IN_BULK(0, put, hf_fuzz_model_room() > 0 || hf_can_be_filled(),
                 (hf_item, key, hf_a_new_key()), (hf_item, value, hf_a_new_item()))
{
    bool is_full = hf_fuzz_model_room() == 0, is_new = !hf_entry_for(hf_entries, key);
    if (!hf_succeeded(HF_FUZZ_TRY(adapter->put(c, key, value)))) {
        hf_settle_refused(key);
        hf_settle_refused(value);
        return;
    }
    if (is_full && is_new)
        evict();
    hf_fuzz_model_put(key, value);
}

HF_OFFER_IN_BULK(1, find, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    bool result = HF_FUZZ_CALL(adapter->find(c, key, &got));
    hf_expect_found(key, result, got);
    if (result && adapter->evicts == HF_FUZZ_EVICTS_LEAST_RECENT)
        hf_entry_for(hf_entries, key)->age = hf_entries->adds++;
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove(c, key)));
    if (adapter->peek)
        hf_expect_absent("contents", key);
}

HF_OFFER(3, peek, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    bool result = HF_FUZZ_CALL(adapter->peek(c, key, &got));
    hf_expect_found(key, result, got);
}

static void start(void)
{
    replacing = UNKNOWN;
    hf_use_lookup(adapter->peek ? "peek" : "find", adapter->peek ? adapter->peek : adapter->find);
}

static void check(void)
{
    if (adapter->peek)
        hf_check_by_lookup();
}

static void show(void)
{
    static hf_list keys, values;
    if (adapter->peek) {
        hf_show_by_lookup();
        return;
    }
    hf_keyed_list(&keys, &values);
    hf_fuzz_show_items("model", (size_t)keys.num, keys.items, (size_t)keys.num, keys.items);
}

hf_fuzz_target hf_fuzz_cache_target(const char *name, const hf_fuzz_cache *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, put);
    HF_FUZZ_REQUIRE_FIELD(name, definition, find);
    HF_FUZZ_REQUIRE_FIELD(name, definition, max_num);
    if (definition->when_full)
        hf_fuzz_give_up("%s sets .when_full, but a full cache evicts", name);
    adapter = definition;
    HF_HOLD_PAIRS(name, adapter);
    hf_keyed kind = {
        .has_values = true,
        .evicts = true,
        .reader = adapter->peek ? "peek" : NULL,
        .start = start,
        .check = check,
        .show = show,
        .count = hf_count_by_lookup,
    };
    hf_take_offers(&offers, adapter);
    return hf_adapt_keyed(name, kind);
}
