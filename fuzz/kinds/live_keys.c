/* Which of equal keys a container that owns them has kept. It may keep either, so the model learns
   that from what was dropped. */
#include "kinds/keyed.h"

#include "models/order.h"

static hf_list sides[2];

hf_list *hf_live_keys = &sides[0], *hf_other_live_keys = &sides[1];

/* One that finds no room is a key too many, and is then counted as a leak. */
void hf_hold_key(hf_item key)
{
    if (hf_owns(HF_ITEM_KEY) && hf_is_tracked(key) && hf_live_keys->num < HF_LIST_CAPACITY)
        hf_live_keys->items[hf_live_keys->num++] = key;
}

/* A key needs one item while it has entries, and may have one for each. `held` counts those live. */
static void expect_held(uint32_t key, int64_t entries, int64_t held)
{
    if (hf_lent_key(key) == HF_ITEM_NULL || (held <= entries && (held > 0 || entries == 0)))
        return;
    HF_FUZZ_WRITE("CHECK(hf_item_live_count_of(%" PRIu32 ") %s %zu);", key, held > 0 ? "<" : ">",
                  hf_item_live_count_of(key));
    HF_FUZZ_FAIL(held > 0 ? HF_FUZZ_LEAK : HF_FUZZ_OWNERSHIP,
                 held > 0 ? "missed_drop" : "early_drop",
                 "expected %s %" PRId64 " live items for key %" PRIu32 ", got %" PRId64,
                 held > 0 ? "at most" : "at least", held > 0 ? entries : 1, key, held);
}

/* Forgets the dropped items of this key, and counts the rest. */
static int64_t count_live(uint32_t key)
{
    int64_t held = 0;
    for (int64_t i = hf_live_keys->num - 1; i >= 0; i--) {
        if (hf_item_value(hf_live_keys->items[i]) != key)
            continue;
        if (hf_item_is_live(hf_live_keys->items[i]))
            held++;
        else
            hf_list_remove_swap(hf_live_keys, i, 1);
    }
    return held;
}

void hf_settle_key(uint32_t key)
{
    if (hf_owns(HF_ITEM_KEY))
        expect_held(key, hf_table_count_key(hf_entries, key), count_live(key));
}

static void hold_fresh_clones(void)
{
    hf_item item = 0;
    for (uint32_t n = hf_item_earlier_count() + 1; (item = hf_item_made(n)) != 0; n++)
        if (hf_item_is_live(item) && hf_item_role_of(item) == HF_ITEM_KEY &&
            hf_order_occurrences(hf_live_keys, item) +
                    hf_order_occurrences(hf_other_live_keys, item) ==
                0)
            hf_hold_key(item);
}

/* Counts those from `*at` on that have this rank, and steps past them. */
static int64_t count_from(const hf_list *sorted, int64_t *at, int64_t rank)
{
    int64_t first = *at;
    while (*at < sorted->num && hf_rank_of(sorted->items[*at]) == rank)
        ++*at;
    return *at - first;
}

void hf_settle_keys(void)
{
    static hf_list keys, values;
    hf_list *live = hf_live_keys;
    if (!hf_owns(HF_ITEM_KEY))
        return;
    for (int64_t i = live->num - 1; i >= 0; i--)
        if (!hf_item_is_live(live->items[i]))
            hf_list_remove_swap(live, i, 1);
    hold_fresh_clones();
    hf_order_stable_sort(live, hf_rank_of);
    hf_keyed_list(&keys, &values);
    for (int64_t i = 0, k = 0; i < keys.num || k < live->num;) {
        bool is_entry = k == live->num ||
                        (i < keys.num && hf_rank_of(keys.items[i]) < hf_rank_of(live->items[k]));
        hf_item key = is_entry ? keys.items[i] : live->items[k];
        int64_t entries = count_from(&keys, &i, hf_rank_of(key));
        expect_held(hf_item_value(key), entries, count_from(live, &k, hf_rank_of(key)));
    }
}

void hf_settle_spare_key(hf_item key)
{
    bool is_spare = hf_holding(HF_ITEM_KEY) != HF_FUZZ_OWNED || count_live(hf_item_value(key)) > 0;
    if (hf_holding(HF_ITEM_KEY) == HF_FUZZ_BORROWED) /* It may have kept either. */
        hf_settle_taken(HF_ITEM_KEY, &key, 1);
    else if (is_spare && hf_item_is_live(key))
        hf_settle_refused(key);
    hold_fresh_clones();
    hf_settle_key(hf_item_value(key));
}
