#include "kinds/keyed.h"

#include "models/order.h"

hf_table_model hf_entries;

static const hf_model model;
static hf_keyed kind;
static hf_list live_keys; /* that an owning container holds */
static int64_t last_new_key;

hf_fuzz_range hf_fuzz_new_keys(void)
{
    return hf_fuzz_up_to(UINT16_MAX, last_new_key + 1);
}

hf_fuzz_range hf_fuzz_known_keys(void)
{
    int64_t id = hf_table_first_from(&hf_entries, 0);
    return hf_fuzz_up_to(UINT16_MAX, id < 0 ? last_new_key : (int64_t)hf_entries.entries[id].key);
}

hf_fuzz_domain hf_a_new_key(void)
{
    return hf_fuzz_new_item(hf_fuzz_new_keys());
}

hf_fuzz_domain hf_a_key(void)
{
    return hf_fuzz_borrowed_item(hf_fuzz_known_keys());
}

/* A key needs one item while it has entries, and may have one for each. `held` counts those live. */
static void expect_held(uint32_t key, int64_t held)
{
    int64_t entries = hf_table_count_key(&hf_entries, key);
    if (held <= entries && (held > 0 || entries == 0))
        return;
    HF_FUZZ_WRITE("CHECK(hf_item_live_count_of(%" PRIu32 ") %s %zu);", key, held > 0 ? "<" : ">",
                  hf_item_live_count_of(key));
    HF_FUZZ_FAIL(held > 0 ? HF_FUZZ_LEAK : HF_FUZZ_OWNERSHIP,
                 held > 0 ? "missed_drop" : "early_drop",
                 "expected %s %" PRId64 " live items for key %" PRIu32 ", got %" PRId64,
                 held > 0 ? "at most" : "at least", held > 0 ? entries : 1, key, held);
}

/* Learns which of the items for this key the container dropped. */
static void settle(uint32_t key)
{
    if (!hf_owns_items())
        return;
    int64_t held = 0;
    for (int64_t i = live_keys.num - 1; i >= 0; i--) {
        if (hf_item_value(live_keys.items[i]) != key)
            continue;
        if (hf_item_is_live(live_keys.items[i]))
            held++;
        else
            hf_list_remove_swap(&live_keys, i, 1);
    }
    expect_held(key, held);
}

bool hf_fuzz_model_find(hf_item key, hf_item *value)
{
    hf_require_model(&model, __func__);
    int64_t id = hf_table_find(&hf_entries, key);
    if (id >= 0 && value)
        *value = hf_entries.entries[id].value;
    return id >= 0;
}

void hf_fuzz_model_put(hf_item key, hf_item value)
{
    hf_require_model(&model, __func__);
    last_new_key = hf_item_value(key);
    int64_t equal = hf_table_find(&hf_entries, key);
    if (equal >= 0 && !kind.keeps_duplicates)
        hf_table_remove(&hf_entries, equal);
    if (hf_table_num(&hf_entries) == HF_LIST_CAPACITY || live_keys.num == HF_LIST_CAPACITY)
        hf_fuzz_give_up("the model is full: a rule that adds must check hf_fuzz_model_room");
    hf_table_add(&hf_entries, (hf_entry){.key = hf_item_value(key), .value = value});
    /* A rule may give a new value to a key that it only lent. */
    if (hf_owns_items() && hf_item_identity(key) != hf_item_identity(hf_item_borrowed(0)))
        hf_list_insert(&live_keys, live_keys.num, 1, &key);
    if (equal >= 0)
        settle(hf_item_value(key));
}

void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded)
{
    if (hf_succeeded(succeeded)) {
        hf_fuzz_model_put(key, value);
        return;
    }
    last_new_key = hf_item_value(key);
    hf_fuzz_take_back(key);
    if (kind.has_values)
        hf_fuzz_take_back(value);
}

static size_t remove_entries(hf_item key)
{
    size_t count = 0;
    HF_FOR_EACH_ENTRY (id)
        if (hf_entries.entries[id].key == hf_item_value(key)) {
            hf_table_remove(&hf_entries, id);
            count++;
        }
    return count;
}

size_t hf_fuzz_model_remove(hf_item key)
{
    hf_require_model(&model, __func__);
    size_t count = remove_entries(key);
    settle(hf_item_value(key));
    return count;
}

void hf_keyed_finish_removing(hf_item key)
{
    hf_expect_num();
    settle(hf_item_value(key));
    hf_expect_counts();
}

void hf_keyed_finish_remove(hf_item key, size_t removed)
{
    HF_FUZZ_EXPECT("result", remove_entries(key), removed);
    hf_keyed_finish_removing(key);
}

void hf_keyed_finish_remove_if(uint32_t modulus, uint32_t remainder)
{
    static hf_list touched;
    touched.num = 0;
    HF_FOR_EACH_ENTRY (id) {
        const hf_entry *entry = &hf_entries.entries[id];
        hf_item asked = kind.keeps_duplicates ? entry->value : entry->key;
        if (hf_item_value(asked) % modulus == remainder) {
            touched.items[touched.num++] = entry->key;
            hf_table_remove(&hf_entries, id);
        }
    }
    hf_expect_num();
    for (int64_t i = 0; i < touched.num; i++)
        settle((uint32_t)touched.items[i]);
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

void hf_fuzz_model_entry(size_t place, hf_item *key, hf_item *value)
{
    static hf_list keys, values;
    static int64_t listed_at = -1;
    hf_require_model(&model, __func__);
    if (place >= hf_fuzz_model_num())
        hf_fuzz_give_up("%s was given place %zu, and the model has %zu entries", __func__, place,
                        hf_fuzz_model_num());
    /* A loop over the entries would otherwise sort them for each. */
    if (listed_at != hf_entries.adds || keys.num != hf_table_num(&hf_entries))
        hf_keyed_list(&keys, &values);
    listed_at = hf_entries.adds;
    *key = hf_item_borrowed((uint32_t)keys.items[place]);
    *value = values.items[place];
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

static int64_t items_held(void)
{
    return live_keys.num + (kind.has_values ? size() : 0);
}

static void replace_items(hf_item (*clone_of)(hf_item item))
{
    hf_replace_each(&live_keys, clone_of);
    HF_FOR_EACH_ENTRY (id)
        if (kind.has_values)
            hf_entries.entries[id].value = clone_of(hf_entries.entries[id].value);
    hf_entries.adds++; /* so that hf_fuzz_model_entry lists them again */
}

static const hf_model model = {empty, size, items_held, replace_items};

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
    HF_FUZZ_ASSERT(HF_FUZZ_CALL(hf_fuzz_strip_visited_keys() == 0), HF_FUZZ_MISMATCH, "visits",
                   "expected live keys, got one that is not");
    hf_keyed_list(&keys, &values);
    hf_expect_visits("visits", &keys, kind.has_values ? &values : NULL, NULL);
    if (kind.iterates_sorted)
        hf_expect_visits_in_order(&keys);
}

hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed, hf_common common)
{
    if (keyed.iterates_sorted && !common.iterate)
        hf_fuzz_give_up("%s sets .iterates_sorted, which needs .iterate", name);
    kind = keyed;
    /* hf_fuzz_model_put does the replacing, as it must know of it. */
    hf_entries.keeps_duplicates = true;
    bool has_no_order = keyed.iterates_sorted && common.max_num == 1;
    hf_kind general = {
        .offers = keyed.offers,
        .model = &model,
        .hashes_items = true,
        .compares_items = true,
        .claims.readers = {keyed.reader},
        .claims.untestable_trait = has_no_order ? ".iterates_sorted" : NULL,
        .claims.why_untestable = ".max_num is 1, so there is no order",
        .start = start,
        .check = check,
        .check_iteration = check_iteration,
        .show = keyed.show,
    };
    return hf_adapt(name, general, common);
}
