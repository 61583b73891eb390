/* Checking a sort of a set or a map. */
#include "instances/table/fixture.h"

int64_t rank_by_key(const hf_entry *entry)
{
    return hf_item_value(entry->key);
}

int64_t rank_by_remainder(const hf_entry *entry)
{
    return -(rank_by_key(entry) % 7);
}

/* Ties may fall any way. So an element may stand at `id` if it ranks as the model's does there, and
   has not stood at a lower one. */
static void adopt_tie(hf_entry_rank rank, int64_t id)
{
    hf_entry *entries = model->entries, expected = entries[id];
    hf_item key = (hf_item)RUN(TABLE_KEY_AT, .index = id);
    for (int64_t k = id; k < model->ids.end && rank(&entries[k]) == rank(&expected); k++) {
        if (entries[k].key == key) {
            entries[id] = entries[k];
            entries[k] = expected;
            break;
        }
    }
    HF_FUZZ_EXPECT_ITEM("sorted", id, entries[id].key, key);
}

void sort_with(table_function function, hf_entry_rank rank, bool is_stable)
{
    int64_t result = RUN(function, .count = 0);
    if (is_stable)
        HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (is_stable && !result)
        return;
    hf_table_sort(model, rank);
    HF_FUZZ_EXPECT("num", model->ids.end, RUN(TABLE_NUM, .count = 0));
    HF_FUZZ_EXPECT("max_index", model->ids.end, RUN(TABLE_MAX_INDEX, .count = 0));
    for (int64_t id = 0; id < model->ids.end && !is_stable; id++)
        adopt_tie(rank, id);
}
