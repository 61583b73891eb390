/* Comparing and merging two tables. */
#include "kinds/keyed.h"

#include "models/order.h"

/* Each pair's two values as one number, by rising key. Says whether some key has two values. */
static bool list_pairs(hf_list *pairs)
{
    static hf_list values;
    bool has_several = false;
    hf_keyed_list(pairs, &values);
    for (int64_t i = 0; i < pairs->num; i++) {
        pairs->items[i] = pairs->items[i] << 32 | hf_item_value(values.items[i]);
        has_several |= i > 0 && pairs->items[i] != pairs->items[i - 1] &&
                       pairs->items[i] >> 32 == pairs->items[i - 1] >> 32;
    }
    return has_several;
}

/* The order of a key's values may count, and so may a cache's order of eviction. */
hf_likeness_of_pair hf_compare_tables(void)
{
    static hf_list own, others;
    bool has_order = list_pairs(&own) || (hf_the_table.evicts && own.num > 1);
    hf_the_kind.model.switch_sides();
    list_pairs(&others);
    hf_the_kind.model.switch_sides();
    if (own.num != others.num || hf_order_first_difference(&own, &others) >= 0)
        return HF_DIFFERENT;
    return has_order ? HF_ALIKE : HF_SAME;
}

/* The items of the keys that this container no longer has go to the other. */
static void give_away_keys(void)
{
    for (int64_t i = hf_live_keys->num - 1; i >= 0; i--) {
        hf_item key = hf_live_keys->items[i];
        if (hf_entry_for(hf_entries, key))
            continue;
        hf_list_remove_swap(hf_live_keys, i, 1);
        hf_list_insert(hf_other_live_keys, hf_other_live_keys->num, 1, &key);
    }
}

static bool has_arrived(uint64_t key, bool succeeded)
{
    if (hf_the_table.keeps_duplicates)
        return succeeded;
    return !hf_entry_for(hf_entries, key) &&
           (succeeded || hf_the_table.count(hf_lent_key(key)) > 0);
}

/* One that is refused memory may have moved some of its keys. */
void hf_finish_table_merge(bool succeeded)
{
    hf_succeeded(succeeded);
    hf_table_model *from = hf_other_entries;
    HF_FOR_EACH_ENTRY_OF (from, entry) {
        if (!has_arrived(entry->key, succeeded))
            continue;
        hf_add_entry(entry->key, entry->value)->first_age = HF_AGE_UNKNOWN;
        hf_table_remove(from, entry - from->entries);
    }
    hf_expect_num();
    hf_the_kind.model.switch_sides();
    give_away_keys();
    hf_the_kind.model.switch_sides();
    hf_settle_keys();
    hf_the_kind.model.switch_sides();
    hf_settle_keys();
    hf_the_kind.model.switch_sides();
}
