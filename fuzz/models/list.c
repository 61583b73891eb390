#include "models/list.h"

#include <assert.h>
#include <string.h>

static void copy(uint64_t *to, const uint64_t *from, int64_t count)
{
    if (count > 0)
        memmove(to, from, (size_t)count * sizeof *to);
}

void hf_list_insert(hf_list *list, int64_t index, int64_t count, const uint64_t *items)
{
    assert(0 <= index && index <= list->num && 0 <= count && count <= HF_LIST_CAPACITY - list->num);
    copy(list->items + index + count, list->items + index, list->num - index);
    copy(list->items + index, items, count);
    list->num += count;
}

void hf_list_remove(hf_list *list, int64_t index, int64_t count)
{
    assert(0 <= index && 0 <= count && count <= list->num - index);
    copy(list->items + index, list->items + index + count, list->num - index - count);
    list->num -= count;
}

void hf_list_remove_swap(hf_list *list, int64_t index, int64_t count)
{
    assert(0 <= index && 0 <= count && count <= list->num - index);
    int64_t after = list->num - index - count;
    int64_t moved = count < after ? count : after;
    copy(list->items + index, list->items + list->num - moved, moved);
    list->num -= count;
}

void hf_list_swap(hf_list *list, int64_t i, int64_t j)
{
    uint64_t item = list->items[i];
    list->items[i] = list->items[j];
    list->items[j] = item;
}

void hf_list_reverse(hf_list *list)
{
    for (int64_t i = 0; i < list->num / 2; i++)
        hf_list_swap(list, i, list->num - 1 - i);
}

void hf_list_assign(hf_list *list, const hf_list *source)
{
    copy(list->items, source->items, source->num);
    list->num = source->num;
}
