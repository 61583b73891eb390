#include "models/sparse.h"

#include <string.h>

int64_t hf_sparse_num(const hf_sparse_model *model)
{
    return model->end - model->free.num;
}

bool hf_sparse_has(const hf_sparse_model *model, int64_t index)
{
    return 0 <= index && index < model->end && model->slots[index] != 0;
}

int64_t hf_sparse_next_index(const hf_sparse_model *model)
{
    return model->free.num > 0 ? (int64_t)model->free.items[0] : model->end;
}

int64_t hf_sparse_lowest_unused(const hf_sparse_model *model)
{
    int64_t index = 0;
    while (hf_sparse_has(model, index))
        index++;
    return index;
}

void hf_sparse_list(const hf_sparse_model *model, hf_list *list)
{
    list->num = 0;
    for (int64_t i = 0; i < model->end; i++)
        if (hf_sparse_has(model, i))
            list->items[list->num++] = model->slots[i];
}

/* No slot is smaller than its two links. */
bool hf_sparse_make_room(hf_sparse_model *model, hf_heap_model heap, int64_t count)
{
    if (count <= model->max)
        return true;
    if (heap.refuses_growth || count > heap.largest_block / 8)
        return false;
    model->max = count;
    return true;
}

static void free_slot(hf_sparse_model *model, int64_t index)
{
    model->slots[index] = 0;
    hf_list_insert(&model->free, 0, 1, &(uint64_t){(uint64_t)index});
}

static void unlist(hf_sparse_model *model, int64_t index)
{
    int64_t place = 0;
    while (model->free.items[place] != (uint64_t)index)
        place++;
    hf_list_remove(&model->free, place, 1);
}

bool hf_sparse_reserve(hf_sparse_model *model, hf_heap_model heap, int64_t count)
{
    if (!hf_sparse_make_room(model, heap, count))
        return false;
    for (int64_t index = count - 1; index >= model->end; index--)
        free_slot(model, index);
    if (count > model->end)
        model->end = count;
    return true;
}

bool hf_sparse_insert(hf_sparse_model *model, hf_heap_model heap, int64_t index, uint64_t element)
{
    if (index >= model->max &&
        !hf_sparse_make_room(model, heap, hf_model_growth(index + 1, model->max)))
        return false;
    hf_sparse_reserve(model, heap, index + 1);
    unlist(model, index);
    model->slots[index] = element;
    return true;
}

void hf_sparse_remove(hf_sparse_model *model, int64_t index)
{
    free_slot(model, index);
}

void hf_sparse_trim(hf_sparse_model *model)
{
    while (model->end > 0 && !hf_sparse_has(model, model->end - 1))
        unlist(model, --model->end);
}

void hf_sparse_compact(hf_sparse_model *model)
{
    for (hf_sparse_trim(model); model->free.num > 0; hf_sparse_trim(model)) {
        int64_t hole = hf_sparse_lowest_unused(model);
        unlist(model, hole);
        model->slots[hole] = model->slots[--model->end];
    }
}

void hf_sparse_fill(hf_sparse_model *model, const hf_list *list)
{
    model->free.num = 0;
    model->end = list->num;
    memcpy(model->slots, list->items, (size_t)list->num * sizeof *list->items);
}

void hf_sparse_sort_free_list(hf_sparse_model *model)
{
    model->free.num = 0;
    for (int64_t index = 0; index < model->end; index++)
        if (!hf_sparse_has(model, index))
            model->free.items[model->free.num++] = (uint64_t)index;
}

void hf_sparse_assign(hf_sparse_model *model, const hf_sparse_model *source)
{
    model->end = source->end;
    model->max = source->max;
    memmove(model->slots, source->slots, (size_t)source->end * sizeof *source->slots);
    hf_list_assign(&model->free, &source->free);
}
