/* HF_FUZZ_SET, which is also the multiset. */
#include "kinds/algebra.h"
#include "kinds/keyed.h"

static const hf_fuzz_set *adapter;
static hf_offers offers;

static size_t count_of(hf_item key)
{
    return adapter->keeps_duplicates ? HF_FUZZ_QUERY(adapter->count(c, key), key)
                                     : HF_FUZZ_QUERY(adapter->contains(c, key), key);
}

HF_OFFER_IN_BULK(0, add, hf_has_room(), (hf_item, key, hf_a_new_key()))
{
    hf_keyed_finish_adding(key, 0, HF_FUZZ_TRY(adapter->add(c, key)));
}

HF_OFFER(1, contains, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_EXPECT("result", hf_fuzz_model_find(key, NULL),
                   HF_FUZZ_CALL(adapter->contains(c, key)));
}

static void expect_absent(hf_item key)
{
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(!adapter->contains(c, key)), HF_FUZZ_MISMATCH, "contents",
                   "expected key %" PRIu32 " to be absent, got it found", hf_item_value(key));
}

HF_OFFER_IN_BULK(2, remove, true, (hf_item, key, hf_a_key()))
{
    const hf_entry *entry = hf_entry_for(hf_entries, key);
    HF_FUZZ_EXPECT("result", entry != NULL, HF_FUZZ_CALL(adapter->remove(c, key)));
    if (entry)
        hf_remove_entry(entry);
    hf_keyed_finish_removing(key);
    if (!adapter->keeps_duplicates || !hf_entry_for(hf_entries, key))
        expect_absent(key);
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_keyed_finish_remove_if(modulus, remainder);
}

HF_OFFER_IN_BULK(10, find_or_add, hf_has_room(), (hf_item, key, hf_a_new_key()))
{
    bool is_there = hf_fuzz_model_find(key, NULL);
    HF_FUZZ_LOCAL(bool was_there = false);
    bool succeeded = HF_FUZZ_TRY(adapter->find_or_add(c, key, &was_there));
    if (!is_there)
        hf_keyed_finish_adding(key, 0, succeeded);
    else
        hf_finish_finding(key, 0, succeeded);
    if (succeeded)
        HF_FUZZ_EXPECT("was_there", is_there, HF_FUZZ_QUERY(was_there));
}

HF_OFFER(11, add_own, hf_has_room(), (hf_item, key, hf_a_held_key()))
{
    if (hf_added_key(key, HF_FUZZ_TRY(adapter->add_own(c, key))) && adapter->keeps_duplicates)
        hf_add_entry(key, 0);
    hf_expect_num();
    hf_settle_keys();
}

HF_OFFER(12, count, true, (hf_item, key, hf_a_key()))
{
    HF_FUZZ_EXPECT("result", hf_table_count_key(hf_entries, key),
                   HF_FUZZ_CALL(adapter->count(c, key)));
}

HF_OFFER(13, remove_all, true, (hf_item, key, hf_a_key()))
{
    hf_keyed_finish_remove(key, HF_FUZZ_CALL(adapter->remove_all(c, key)));
    expect_absent(key);
}

/* One that is refused memory may have dealt with some of the keys. */
static void finish_combining(hf_combination how, bool itself, bool succeeded)
{
    static hf_list arrivals;
    hf_table_model *from = itself ? hf_entries : hf_other_entries;
    hf_succeeded(succeeded);
    arrivals.num = 0;
    HF_FOR_EACH_ENTRY_OF (from, entry)
        if (hf_is_in_result(how, false, true) && !hf_entry_for(hf_entries, entry->key) &&
            (succeeded || count_of(hf_lent_key(entry->key)) > 0))
            arrivals.items[arrivals.num++] = entry->key;
    HF_FOR_EACH_ENTRY (entry)
        if (!hf_is_in_result(how, true, hf_entry_for(from, entry->key) != NULL) &&
            (succeeded || count_of(hf_lent_key(entry->key)) == 0))
            hf_remove_entry(entry);
    for (int64_t i = 0; i < arrivals.num; i++)
        hf_add_entry(arrivals.items[i], 0);
    hf_expect_num();
    hf_settle_keys();
}

static hf_fuzz_range an_operand(hf_combination how)
{
    return hf_itself_or_other(!hf_is_in_result(how, false, true) ||
                              hf_other_size() <= hf_fuzz_model_room());
}

#define OFFER_COMBINATION(how, field)                                          \
    HF_OFFER(HF_ALGEBRA + how, field, true, (bool, itself, an_operand(how)))   \
    {                                                                          \
        void *source = hf_source(itself);                                      \
        finish_combining(how, itself, HF_FUZZ_TRY(adapter->field(c, source))); \
    }

OFFER_COMBINATION(HF_UNION, union_with)
OFFER_COMBINATION(HF_INTERSECTION, intersect_with)
OFFER_COMBINATION(HF_DIFFERENCE, subtract)
OFFER_COMBINATION(HF_XOR, xor_with)

static size_t count_shared(bool itself)
{
    size_t count = 0;
    HF_FOR_EACH_ENTRY (entry)
        count += itself || hf_entry_for(hf_other_entries, entry->key);
    return count;
}

HF_OFFER(HF_IS_SUBSET, is_subset, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    HF_FUZZ_EXPECT("result", count_shared(itself) == hf_fuzz_model_num(),
                   HF_FUZZ_CALL(adapter->is_subset(c, source)));
}

HF_OFFER(HF_IS_DISJOINT, is_disjoint, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    HF_FUZZ_EXPECT("result", count_shared(itself) == 0,
                   HF_FUZZ_CALL(adapter->is_disjoint(c, source)));
}

static void check_counts(void)
{
    static hf_list keys, values;
    hf_keyed_list(&keys, &values);
    for (int64_t first = 0, end = 0; first < keys.num; first = end) {
        while (end < keys.num && keys.items[end] == keys.items[first])
            end++;
        HF_FUZZ_EXPECT("count", end - first, count_of(hf_lent_key(keys.items[first])));
    }
}

static void check(void)
{
    HF_FOR_EACH_ENTRY (entry) {
        hf_item key = hf_lent_key(entry->key);
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(adapter->contains(c, key), key), HF_FUZZ_MISMATCH, "contents",
                       "expected key %" PRIu32 " to be found, got it absent", hf_item_value(key));
    }
    if (adapter->keeps_duplicates)
        check_counts();
}

static void show(void)
{
    static hf_list keys, values, found;
    hf_keyed_list(&keys, &values);
    found.num = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (adapter->contains(c, hf_lent_key(keys.items[i])))
            found.items[found.num++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, (size_t)found.num, found.items);
}

hf_fuzz_target hf_fuzz_set_target(const char *name, const hf_fuzz_set *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, contains);
    HF_REQUIRE_WITH(name, definition, keeps_duplicates, count);
    if (definition->keeps_duplicates && HF_HAS_ALGEBRA(definition))
        hf_fuzz_give_up("%s sets .keeps_duplicates, and .union_with and its like are for sets",
                        name);
    adapter = definition;
    hf_choose_holding(name, HF_ITEM_KEY, 0, adapter->takes_null);
    hf_keyed kind = {
        .keeps_duplicates = adapter->keeps_duplicates,
        .iterates_sorted = adapter->iterates_sorted,
        .needs_other = HF_HAS_ALGEBRA(adapter),
        .reader = "contains",
        .check = check,
        .show = show,
        .count = count_of,
    };
    hf_take_offers(&offers, adapter);
    hf_take_table_offers(name, &adapter->remove_range);
    return hf_adapt_keyed(name, kind);
}
