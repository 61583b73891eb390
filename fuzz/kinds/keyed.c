#include "kinds/keyed.h"

#include "models/order.h"

static hf_table_model sides[2];

hf_table_model *hf_entries = &sides[0], *hf_other_entries = &sides[1];
hf_keyed hf_the_table;

static int64_t last_new_key;
/* So that a loop over hf_fuzz_model_entry does not sort the entries for each. */
static bool is_listed;

static int64_t size(void)
{
    return hf_table_num(hf_entries);
}

hf_entry *hf_entry_from(hf_table_model *table, int64_t id)
{
    id = hf_table_first_from(table, id);
    return id < 0 ? NULL : &table->entries[id];
}

hf_entry *hf_entry_for(hf_table_model *table, uint64_t key)
{
    int64_t id = hf_table_find(table, key);
    return id < 0 ? NULL : &table->entries[id];
}

hf_fuzz_range hf_fuzz_new_keys(void)
{
    return hf_fuzz_up_to(hf_highest_value(), last_new_key + 1);
}

hf_fuzz_range hf_fuzz_known_keys(void)
{
    const hf_entry *first = hf_entry_from(hf_entries, 0);
    return hf_fuzz_up_to(hf_highest_value(), first ? (int64_t)first->key : last_new_key);
}

hf_fuzz_domain hf_a_new_key(void)
{
    return hf_new_item_as(HF_ITEM_KEY, hf_fuzz_new_keys());
}

hf_fuzz_domain hf_a_key(void)
{
    return hf_lent_item_as(HF_ITEM_KEY, hf_fuzz_known_keys());
}

static void lend_held_key(const hf_fuzz_draw *draw)
{
    hf_item key = 0, value = 0;
    hf_fuzz_model_entry((size_t)draw->number, &key, &value);
    hf_fuzz_give_item(draw, key);
}

hf_fuzz_domain hf_a_held_key(void)
{
    return hf_fuzz_converted(hf_an_index(), lend_held_key);
}

hf_item hf_lent_key(uint64_t key)
{
    return hf_lent_as(HF_ITEM_KEY, hf_item_value(key));
}

hf_entry *hf_add_entry(uint64_t key, hf_item value)
{
    if (size() == HF_LIST_CAPACITY)
        hf_fuzz_give_up("the model is full: a rule that adds must check hf_fuzz_model_room");
    is_listed = false;
    hf_entry entry = {.key = hf_item_value(key), .value = value, .first_age = hf_entries->adds};
    return &hf_entries->entries[hf_table_add(hf_entries, entry)];
}

void hf_remove_entry(const hf_entry *entry)
{
    is_listed = false;
    hf_table_remove(hf_entries, entry - hf_entries->entries);
}

size_t hf_remove_entries(hf_item key)
{
    size_t count = 0;
    HF_FOR_EACH_ENTRY (entry)
        if (entry->key == hf_item_value(key)) {
            hf_remove_entry(entry);
            count++;
        }
    return count;
}

bool hf_fuzz_model_find(hf_item key, hf_item *value)
{
    hf_require_model(size, __func__);
    const hf_entry *entry = hf_entry_for(hf_entries, key);
    if (entry && value)
        *value = entry->value;
    return entry != NULL;
}

void hf_fuzz_model_put(hf_item key, hf_item value)
{
    hf_require_model(size, __func__);
    last_new_key = hf_item_value(key);
    hf_settle_taken(HF_ITEM_KEY, &key, 1);
    hf_settle_taken(HF_ITEM_VALUE, &value, hf_the_table.has_values);
    const hf_entry *equal = hf_entry_for(hf_entries, key);
    bool replaces = equal && !hf_the_table.keeps_duplicates;
    int64_t first_age = replaces ? equal->first_age : hf_entries->adds;
    if (replaces)
        hf_remove_entry(equal);
    hf_add_entry(key, value)->first_age = first_age;
    if (hf_live_keys->num == HF_LIST_CAPACITY)
        hf_fuzz_give_up("the model is full: a rule that adds must check hf_fuzz_model_room");
    hf_hold_key(key);
    if (equal || (hf_holding(HF_ITEM_KEY) == HF_FUZZ_COPIED && !hf_is_tracked(key)))
        hf_settle_key(hf_item_value(key));
}

/* A full table may well refuse before it looks for the key. */
bool hf_added_key(hf_item key, bool succeeded)
{
    if (hf_fuzz_model_room() > 0 || hf_the_table.keeps_duplicates || !hf_entry_for(hf_entries, key))
        return hf_added(succeeded, 1);
    hf_fuzz_accept_result(succeeded);
    return succeeded;
}

void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded)
{
    if (hf_added_key(key, succeeded)) {
        hf_fuzz_model_put(key, value);
        return;
    }
    last_new_key = hf_item_value(key);
    hf_settle_refused(key);
    hf_settle_refused(value);
}

void hf_finish_finding(hf_item key, hf_item value, bool succeeded)
{
    if (hf_fuzz_model_room() > 0)
        hf_succeeded(succeeded);
    else
        hf_fuzz_accept_result(succeeded);
    if (hf_item_is_live(value))
        hf_settle_refused(value);
    hf_settle_spare_key(key);
}

size_t hf_fuzz_model_remove(hf_item key)
{
    hf_require_model(size, __func__);
    size_t count = hf_remove_entries(key);
    hf_settle_key(hf_item_value(key));
    return count;
}

void hf_keyed_finish_removing(hf_item key)
{
    hf_expect_num();
    hf_settle_key(hf_item_value(key));
    hf_expect_counts();
}

void hf_keyed_finish_remove(hf_item key, size_t removed)
{
    HF_FUZZ_EXPECT("result", hf_remove_entries(key), removed);
    hf_keyed_finish_removing(key);
}

void hf_keyed_finish_remove_if(uint32_t modulus, uint32_t remainder)
{
    bool asks_of_values = hf_the_table.has_values && hf_the_table.keeps_duplicates;
    HF_FOR_EACH_ENTRY (entry)
        if (hf_item_value(asks_of_values ? entry->value : entry->key) % modulus == remainder)
            hf_remove_entry(entry);
    hf_expect_num();
    hf_settle_keys();
}

static int64_t rank_of_id(uint64_t id)
{
    return hf_rank_of(hf_entries->entries[id].key);
}

void hf_keyed_list(hf_list *keys, hf_list *values)
{
    keys->num = 0;
    HF_FOR_EACH_ENTRY (entry)
        keys->items[keys->num++] = (uint64_t)(entry - hf_entries->entries);
    hf_order_stable_sort(keys, rank_of_id);
    for (values->num = 0; values->num < keys->num; values->num++) {
        const hf_entry *entry = &hf_entries->entries[keys->items[values->num]];
        keys->items[values->num] = entry->key;
        values->items[values->num] = entry->value;
    }
}

void hf_fuzz_model_entry(size_t place, hf_item *key, hf_item *value)
{
    static hf_list keys, values;
    static int64_t rank_of_zero;
    hf_require_model(size, __func__);
    if (place >= hf_fuzz_model_num())
        hf_fuzz_give_up("%s was given place %zu, and the model has %zu entries", __func__, place,
                        hf_fuzz_model_num());
    if (!is_listed || rank_of_zero != hf_rank_of(0))
        hf_keyed_list(&keys, &values);
    is_listed = true;
    rank_of_zero = hf_rank_of(0);
    *key = hf_lent_key(keys.items[place]);
    *value = values.items[place];
}

int64_t hf_nearest_key(int64_t rank, int side)
{
    static hf_list keys;
    keys.num = 0;
    HF_FOR_EACH_ENTRY (entry)
        if ((hf_rank_of(entry->key) - rank) * side >= 0)
            keys.items[keys.num++] = entry->key;
    return hf_extreme_value(&keys, side < 0);
}

static int64_t least_key(void)
{
    return hf_nearest_key(0, 1);
}

void hf_expect_entries_visited(int64_t (*first_place)(void), size_t most)
{
    static hf_list keys, values;
    HF_FUZZ_ASSERT(HF_FUZZ_CALL(hf_fuzz_strip_visited_keys() == 0), HF_FUZZ_MISMATCH, "visits",
                   "expected live keys, got one that is not");
    int64_t skipped = 0, count = (int64_t)hf_fuzz_visited.count;
    if (first_place)
        skipped = hf_in_its_order(size() - count, first_place);
    if (hf_the_table.iterates_sorted && skipped == 0 && count > 0)
        hf_in_its_order((int64_t)hf_fuzz_visited.first[0], least_key);
    hf_keyed_list(&keys, &values);
    hf_list_remove(&keys, 0, skipped);
    hf_list_remove(&values, 0, skipped);
    hf_expect_some_visits(&keys, hf_the_table.has_values ? &values : NULL, NULL, most);
    if (hf_the_table.iterates_sorted)
        hf_expect_visits_in_order(&keys, most);
}

static void check_iteration(size_t most)
{
    hf_expect_entries_visited(NULL, most);
}

static int64_t items_held(void)
{
    int64_t owned = hf_the_table.has_values && hf_owns(HF_ITEM_VALUE) ? size() : 0;
    if (owned > 0 && hf_may_be_null(HF_ITEM_VALUE))
        HF_FOR_EACH_ENTRY (entry)
            owned -= entry->value == HF_ITEM_NULL;
    return hf_live_keys->num + owned;
}

static void empty(void)
{
    hf_table_clear(hf_entries);
    /* hf_fuzz_model_put does the replacing, as it must know of it. */
    hf_entries->keeps_duplicates = true;
    hf_live_keys->num = 0;
}

static void switch_sides(void)
{
    hf_table_model *entries = hf_entries;
    hf_entries = hf_other_entries;
    hf_other_entries = entries;
    hf_list *keys = hf_live_keys;
    hf_live_keys = hf_other_live_keys;
    hf_other_live_keys = keys;
    is_listed = false;
}

static void copy_other(void)
{
    hf_table_assign(hf_entries, hf_other_entries);
    hf_list_assign(hf_live_keys, hf_other_live_keys);
    is_listed = false;
}

static void adopt_clones(void)
{
    for (int64_t i = 0; i < hf_live_keys->num; i++)
        hf_live_keys->items[i] = hf_copy_of(HF_ITEM_KEY, hf_live_keys->items[i]);
    HF_FOR_EACH_ENTRY (entry)
        entry->value = hf_copy_of(HF_ITEM_VALUE, entry->value);
    is_listed = false;
}

static void start(void)
{
    last_new_key = -1;
    if (hf_the_table.start)
        hf_the_table.start();
}

static void check(void)
{
    HF_FUZZ_EXPECT_LIVE((size_t)hf_live_keys->num, hf_live_keys->items);
    hf_the_table.check();
    HF_FOR_EACH_ENTRY (entry)
        hf_expect_live(HF_ITEM_VALUE, &entry->value, hf_the_table.has_values);
}

hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed)
{
    if (keyed.iterates_sorted && !hf_adapter.iterate)
        hf_fuzz_give_up("%s sets .iterates_sorted, which needs .iterate", name);
    hf_the_table = keyed;
    bool has_no_order = keyed.iterates_sorted && hf_adapter.max_num == 1;
    hf_kind general = {
        .model = {size, items_held, empty, NULL, switch_sides, copy_other, adopt_clones},
        .holds_items = true,
        .hashes_items = true,
        .compares_items = true,
        .needs_other = keyed.needs_other,
        .claims.readers = {keyed.reader},
        .claims.untestable_trait = has_no_order ? ".iterates_sorted" : NULL,
        .claims.why_untestable = ".max_num is 1, so there is no order",
        .start = start,
        .check = check,
        .check_iteration = check_iteration,
        .show = keyed.show,
        .compare_sides = hf_compare_tables,
        .finish_merge = hf_finish_table_merge,
    };
    return hf_adapt(name, general);
}
