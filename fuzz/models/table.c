#include "models/table.h"

#include <string.h>

static const hf_heap_model endless_heap = {.largest_block = INT64_MAX};

static bool are_equal(uint64_t x, uint64_t y)
{
    return (uint32_t)x == (uint32_t)y;
}

int64_t hf_table_num(const hf_table_model *model)
{
    return hf_sparse_num(&model->ids);
}

bool hf_table_has(const hf_table_model *model, int64_t id)
{
    return hf_sparse_has(&model->ids, id);
}

int64_t hf_table_count_key(const hf_table_model *model, uint64_t key)
{
    int64_t count = 0;
    for (int64_t id = 0; id < model->ids.end; id++)
        count += are_equal(model->entries[id].key, key) && hf_table_has(model, id);
    return count;
}

int64_t hf_table_first_from(const hf_table_model *model, int64_t from)
{
    for (int64_t id = from; id < model->ids.end; id++)
        if (hf_table_has(model, id))
            return id;
    return -1;
}

static int64_t oldest_after(const hf_table_model *model, uint64_t key, int64_t age)
{
    int64_t oldest = -1;
    for (int64_t id = 0; id < model->ids.end; id++) {
        const hf_entry *entry = &model->entries[id];
        if (are_equal(entry->key, key) && hf_table_has(model, id) && entry->age > age &&
            (oldest < 0 || entry->age < model->entries[oldest].age))
            oldest = id;
    }
    return oldest;
}

int64_t hf_table_find(const hf_table_model *model, uint64_t key)
{
    return oldest_after(model, key, -1);
}

int64_t hf_table_next_for_key(const hf_table_model *model, int64_t id)
{
    return oldest_after(model, model->entries[id].key, model->entries[id].age);
}

int64_t hf_table_find_pair(const hf_table_model *model, uint64_t key, uint64_t value)
{
    int64_t id = hf_table_find(model, key);
    while (id >= 0 && !are_equal(model->entries[id].value, value))
        id = hf_table_next_for_key(model, id);
    return id;
}

static int64_t count_equal(const hf_table_model *model, const hf_entry *entry)
{
    int64_t count = 0;
    for (int64_t id = 0; id < model->ids.end; id++)
        count += hf_table_has(model, id) && are_equal(model->entries[id].key, entry->key) &&
                 are_equal(model->entries[id].value, entry->value);
    return count;
}

bool hf_table_includes(const hf_table_model *model, const hf_table_model *other)
{
    for (int64_t id = 0; id < other->ids.end; id++)
        if (hf_table_has(other, id) &&
            count_equal(model, &other->entries[id]) < count_equal(other, &other->entries[id]))
            return false;
    return true;
}

/* A slot of `ids` holds 1 more than the id of its entry, so that a rearrangement can be
 * followed. */
int64_t hf_table_add(hf_table_model *model, hf_entry entry)
{
    int64_t id = model->keeps_duplicates ? -1 : hf_table_find(model, entry.key);
    if (id < 0) {
        id = hf_sparse_next_index(&model->ids);
        hf_sparse_insert(&model->ids, endless_heap, id, (uint64_t)id + 1);
    }
    entry.age = model->adds++;
    model->entries[id] = entry;
    return id;
}

static void follow_slots(hf_table_model *model)
{
    static hf_entry moved[HF_LIST_CAPACITY];
    for (int64_t id = 0; id < model->ids.end; id++) {
        moved[id] = model->entries[model->ids.slots[id] - 1];
        model->ids.slots[id] = (uint64_t)id + 1;
    }
    memcpy(model->entries, moved, (size_t)model->ids.end * sizeof *moved);
}

void hf_table_remove(hf_table_model *model, int64_t id)
{
    hf_sparse_remove(&model->ids, id);
}

int64_t hf_table_remove_key(hf_table_model *model, uint64_t key)
{
    int64_t count = 0;
    for (; hf_table_find(model, key) >= 0; count++)
        hf_table_remove(model, hf_table_find(model, key));
    return count;
}

void hf_table_reserve(hf_table_model *model, int64_t count)
{
    hf_sparse_reserve(&model->ids, endless_heap, count);
}

void hf_table_clear(hf_table_model *model)
{
    model->ids.end = model->ids.max = model->ids.free.num = 0;
}

void hf_table_compact(hf_table_model *model)
{
    hf_sparse_compact(&model->ids);
    follow_slots(model);
}

void hf_table_sort(hf_table_model *model, hf_entry_rank rank)
{
    static hf_list order;
    hf_sparse_list(&model->ids, &order);
    for (int64_t i = 1; rank && i < order.num; i++)
        for (int64_t k = i; k > 0 && rank(&model->entries[order.items[k] - 1]) <
                                         rank(&model->entries[order.items[k - 1] - 1]);
             k--)
            hf_list_swap(&order, k, k - 1);
    hf_sparse_fill(&model->ids, &order);
    follow_slots(model);
}

void hf_table_assign(hf_table_model *model, const hf_table_model *source)
{
    model->keeps_duplicates = source->keeps_duplicates;
    model->adds = source->adds;
    hf_sparse_assign(&model->ids, &source->ids);
    memmove(model->entries, source->entries, (size_t)source->ids.end * sizeof *source->entries);
}
