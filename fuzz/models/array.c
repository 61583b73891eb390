#include "models/array.h"

bool hf_array_model_insert(hf_array_model *model, hf_heap_model heap, int64_t index, int64_t count,
                           const uint64_t *items)
{
    if (!hf_capacity_grow(&model->capacity, heap, model->list.num, count))
        return false;
    hf_list_insert(&model->list, index, count, items);
    return true;
}

bool hf_array_model_overwrite(hf_array_model *model, hf_heap_model heap, int64_t count,
                              const uint64_t *items, int64_t slack)
{
    if (!hf_capacity_reserve(&model->capacity, heap, count, slack))
        return false;
    hf_capacity_lower(&model->capacity, heap, count + slack);
    model->list.num = 0;
    hf_list_insert(&model->list, 0, count, items);
    return true;
}

bool hf_array_model_rebuild(hf_array_model *model, hf_heap_model heap, int64_t count,
                            const uint64_t *items, int64_t slack)
{
    hf_capacity fresh = hf_capacity_released(model->capacity);
    if (!hf_capacity_reserve(&fresh, heap, count, slack))
        return false;
    model->capacity = fresh;
    model->list.num = 0;
    hf_list_insert(&model->list, 0, count, items);
    return true;
}

void hf_array_model_free(hf_array_model *model)
{
    model->capacity = hf_capacity_released(model->capacity);
    model->list.num = 0;
}

void hf_array_model_move(hf_array_model *model, hf_array_model *source)
{
    if (model == source)
        return;
    model->capacity = source->capacity;
    hf_list_assign(&model->list, &source->list);
    hf_array_model_free(source);
}

void hf_array_model_remove(hf_array_model *model, hf_heap_model heap, hf_removal how, int64_t index,
                           int64_t count, bool may_shrink)
{
    if (how == HF_REMOVE_BY_SWAP)
        hf_list_remove_swap(&model->list, index, count);
    else
        hf_list_remove(&model->list, index, count);
    if (may_shrink && count > 0)
        hf_capacity_after_removal(&model->capacity, heap, model->list.num);
}

int64_t hf_array_model_remove_all(hf_array_model *model, hf_heap_model heap, hf_removal how,
                                  hf_model_predicate matches, const void *context)
{
    int64_t before = model->list.num;
    for (int64_t i = 0; i < model->list.num;) {
        if (matches(model->list.items[i], context))
            hf_array_model_remove(model, heap, how, i, 1, false);
        else
            i++;
    }
    if (model->list.num < before)
        hf_capacity_after_removal(&model->capacity, heap, model->list.num);
    return before - model->list.num;
}

int64_t hf_array_model_find(const hf_array_model *model, hf_model_predicate matches,
                            const void *context)
{
    for (int64_t i = 0; i < model->list.num; i++)
        if (matches(model->list.items[i], context))
            return i;
    return -1;
}

int64_t hf_array_model_find_last(const hf_array_model *model, hf_model_predicate matches,
                                 const void *context)
{
    for (int64_t i = model->list.num - 1; i >= 0; i--)
        if (matches(model->list.items[i], context))
            return i;
    return -1;
}
