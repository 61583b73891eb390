#include "kinds/lookups.h"

/* A reproducer writes this name as the function's own, so it must be no name of a user's. */
static hf_lookup hf_find_;

void hf_use_lookup(const char *field, hf_lookup function)
{
    hf_find_ = function;
    HF_FUZZ_IF_WRITING(hf_name_field("hf_find_", field, (void (*)(void))function));
}

bool hf_look_up(hf_item key, hf_item *value)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    bool is_found = HF_FUZZ_QUERY(hf_find_(c, key, &got), key);
    *value = got;
    return is_found;
}

size_t hf_count_by_lookup(hf_item key)
{
    return hf_look_up(key, &(hf_item){0});
}

void hf_expect_absent(const char *check, hf_item key)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(!hf_find_(c, key, &got), key), HF_FUZZ_MISMATCH, check,
                   "expected key %" PRIu32 " to be absent, got it found", hf_item_value(key));
}

void hf_expect_value(hf_item key, hf_item expected, hf_item got)
{
    if (got == expected)
        return;
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(got == expected, expected), HF_FUZZ_MISMATCH, "value",
                   "expected %" PRIu32 " (item %" PRIu32 ") for key %" PRIu32 ", got %" PRIu32
                   " (item %" PRIu32 ")",
                   hf_item_value(expected), hf_item_identity(expected), hf_item_value(key),
                   hf_item_value(got), hf_item_identity(got));
}

void hf_expect_found(hf_item key, bool result, hf_item got)
{
    const hf_entry *entry = hf_entry_for(hf_entries, key);
    HF_FUZZ_EXPECT("result", entry != NULL, result);
    if (entry)
        hf_expect_value(key, entry->value, got);
}

void hf_check_by_lookup(void)
{
    HF_FOR_EACH_ENTRY (entry) {
        hf_item key = hf_lent_key(entry->key), got = 0;
        bool is_found = hf_look_up(key, &got);
        if (is_found)
            hf_expect_value(key, entry->value, got);
        HF_FUZZ_ASSERT(is_found, HF_FUZZ_MISMATCH, "contents",
                       "expected key %" PRIu32 " to be found, got it absent", hf_item_value(key));
    }
}

void hf_show_by_lookup(void)
{
    static hf_list keys, values, found_keys, found_values;
    hf_keyed_list(&keys, &values);
    size_t found = 0;
    for (int64_t i = 0; i < keys.num; i++)
        if (hf_find_(c, hf_lent_key(keys.items[i]), &found_values.items[found]))
            found_keys.items[found++] = keys.items[i];
    hf_fuzz_show_items("keys", (size_t)keys.num, keys.items, found, found_keys.items);
    hf_fuzz_show_items("values", (size_t)values.num, values.items, found, found_values.items);
}
