#include "engine/adapters/keyed.h"

#include "models/order.h"

#include <inttypes.h>

hf_table_model hf_entries;

static hf_keyed kind;
static bool owns_items;
static hf_list live_keys; /* that an owning container holds */
static int64_t last_new_key;

HF_FUZZ_ARGUMENT(hf_a_new_key, "key")
{
    return hf_up_to(UINT16_MAX, last_new_key + 1);
}

HF_FUZZ_ARGUMENT(hf_a_key, "key")
{
    int64_t id = hf_table_first_from(&hf_entries, 0);
    return hf_up_to(UINT16_MAX, id < 0 ? last_new_key : (int64_t)hf_entries.entries[id].key);
}

/* A key needs one item while it has entries, and may have one for each. `held` counts those live. */
static void expect_held(int64_t key, int64_t held)
{
    int64_t entries = hf_table_count_key(&hf_entries, (uint64_t)key);
    if (held <= entries && (held > 0 || entries == 0))
        return;
    HF_FUZZ_WRITE("CHECK(hf_live_items_of(%" PRId64 ") %s %zu);", key, held > 0 ? "<" : ">",
                  hf_items_live_with((uint32_t)key));
    HF_FUZZ_FAIL(held > 0 ? HF_FUZZ_LEAK : HF_FUZZ_OWNERSHIP,
                 held > 0 ? "missed_drop" : "early_drop",
                 "expected %s %" PRId64 " live items for key %" PRId64 ", got %" PRId64,
                 held > 0 ? "at most" : "at least", held > 0 ? entries : 1, key, held);
}

/* Learns which of the items for this key the container dropped. */
static void settle(int64_t key)
{
    int64_t held = 0;
    for (int64_t i = live_keys.num - 1; i >= 0; i--) {
        if (hf_item_value(live_keys.items[i]) != key)
            continue;
        if (hf_item_is_live(live_keys.items[i])) {
            held++;
        } else {
            hf_list_remove_swap(&live_keys, i, 1);
            hf_expect_dropped(1);
        }
    }
    expect_held(key, held);
}

void hf_keyed_forget(int64_t id)
{
    hf_expect_dropped(kind.has_values);
    hf_table_remove(&hf_entries, id);
}

void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded)
{
    last_new_key = hf_item_value(key);
    if (!succeeded) {
        hf_take_back(key);
        if (kind.has_values)
            hf_take_back(value);
        hf_expect_counts();
        return;
    }
    int64_t equal = hf_table_find(&hf_entries, key);
    if (equal >= 0 && !kind.keeps_duplicates)
        hf_keyed_forget(equal);
    hf_table_add(&hf_entries, (hf_entry){.key = hf_item_value(key), .value = value});
    if (owns_items)
        hf_list_insert(&live_keys, live_keys.num, 1, &key);
    if (owns_items && equal >= 0)
        settle(last_new_key);
    hf_expect_counts();
}

void hf_keyed_finish_removing(int64_t key)
{
    hf_expect_num();
    if (owns_items)
        settle(key);
    hf_expect_counts();
}

void hf_keyed_finish_remove(int64_t key, size_t removed)
{
    int64_t count = 0;
    HF_FOR_EACH_ENTRY (id)
        if (hf_entries.entries[id].key == (uint64_t)key) {
            hf_keyed_forget(id);
            count++;
        }
    HF_FUZZ_EXPECT("result", count, removed);
    hf_keyed_finish_removing(key);
}

void hf_keyed_finish_remove_if(const int64_t *arguments)
{
    static hf_list touched;
    touched.num = 0;
    HF_FOR_EACH_ENTRY (id) {
        const hf_entry *entry = &hf_entries.entries[id];
        hf_item asked = kind.keeps_duplicates ? entry->value : entry->key;
        if (hf_item_value(asked) % arguments[0] == arguments[1]) {
            touched.items[touched.num++] = entry->key;
            hf_keyed_forget(id);
        }
    }
    hf_expect_num();
    for (int64_t i = 0; owns_items && i < touched.num; i++)
        settle((int64_t)touched.items[i]);
    hf_expect_counts();
}

void hf_keyed_expect_presence(uint64_t key, bool expected, bool found)
{
    HF_FUZZ_IF_WRITING(hf_code_expect("contents", expected, expected == found));
    if (expected != found)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "contents", "expected key %" PRIu64 " to be %s, got it %s",
                     key, expected ? "found" : "absent", found ? "found" : "absent");
}

static int64_t key_of_id(uint64_t id)
{
    return (int64_t)hf_entries.entries[id].key;
}

void hf_keyed_list(hf_list *keys, hf_list *values)
{
    keys->num = 0;
    HF_FOR_EACH_ENTRY (id)
        keys->items[keys->num++] = (uint64_t)id;
    hf_order_stable_sort(keys, key_of_id);
    for (values->num = 0; values->num < keys->num; values->num++) {
        const hf_entry *entry = &hf_entries.entries[keys->items[values->num]];
        keys->items[values->num] = entry->key;
        values->items[values->num] = entry->value;
    }
}

static void empty(void)
{
    hf_table_clear(&hf_entries);
    live_keys.num = 0;
}

static void start(void)
{
    last_new_key = -1;
}

static int64_t size(void)
{
    return hf_table_num(&hf_entries);
}

static void replace_items(hf_item (*clone_of)(hf_item item))
{
    hf_replace_each(&live_keys, clone_of);
    HF_FOR_EACH_ENTRY (id)
        if (kind.has_values)
            hf_entries.entries[id].value = clone_of(hf_entries.entries[id].value);
}

static void check(void)
{
    HF_FUZZ_EXPECT_LIVE((size_t)live_keys.num, live_keys.items);
    kind.check();
    HF_FOR_EACH_ENTRY (id)
        HF_FUZZ_EXPECT_LIVE(kind.has_values, &hf_entries.entries[id].value);
}

static void check_iteration(void)
{
    static hf_list keys, values;
    hf_keyed_list(&keys, &values);
    size_t dead = HF_FUZZ_CALL(hf_strip_visited_keys());
    HF_FUZZ_IF_WRITING(hf_code_expect("result", 0, dead == 0));
    if (dead > 0)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "visits", "expected live keys, got %zu that are not", dead);
    hf_expect_visits("visits", &keys, kind.has_values ? &values : NULL, NULL);
    if (kind.iterates_sorted)
        hf_expect_visits_in_order(&keys);
}

hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed, hf_common common)
{
    if (keyed.iterates_sorted && !common.iterate)
        hf_give_up("%s sets .iterates_sorted, which needs .iterate", name);
    kind = keyed;
    owns_items = common.owns_items;
    /* hf_keyed_finish_adding does the replacing, as it must know of it. */
    hf_entries.keeps_duplicates = true;
    hf_kind general = {
        .type = keyed.type,
        .variables = keyed.variables,
        .offers = keyed.offers,
        .hashes_items = true,
        .compares_items = true,
        .readers = {keyed.reader},
        .start = start,
        .empty = empty,
        .size = size,
        .replace_items = replace_items,
        .check = check,
        .check_iteration = check_iteration,
        .show = keyed.show,
    };
    hf_fuzz_target target = hf_adapt(name, &general, common);
    if (keyed.iterates_sorted && common.max_num == 1)
        hf_cannot_test(".iterates_sorted", ".max_num is 1, so there is no order");
    return target;
}
