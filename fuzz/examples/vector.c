/* A small vector and its adapter. Run it with: holdfast fuzz fuzz/examples/vector.c */
#include <holdfast/fuzz.h>

#include <string.h>

typedef struct vector {
    hf_item *items;
    size_t num, max;
} vector;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(vector));
}

static size_t num(void *container)
{
    const vector *v = container;
    return v->num;
}

static hf_item get(void *container, size_t index)
{
    const vector *v = container;
    return v->items[index];
}

static bool reserve(void *container, size_t count)
{
    vector *v = container;
    if (count <= v->max)
        return true;
    hf_item *items = hf_fuzz_realloc(v->items, count * sizeof *items);
    if (!items)
        return false;
    v->items = items;
    v->max = count;
    return true;
}

static bool insert(void *container, size_t index, hf_item item)
{
    vector *v = container;
    if (v->num == v->max && !reserve(v, 2 * v->max + 4))
        return false;
    memmove(v->items + index + 1, v->items + index, (v->num - index) * sizeof item);
    v->items[index] = item;
    v->num++;
    return true;
}

static bool add(void *container, hf_item item)
{
    return insert(container, num(container), item);
}

static void remove_at(void *container, size_t index)
{
    vector *v = container;
    hf_item_drop(v->items[index]);
    v->num--;
    memmove(v->items + index, v->items + index + 1, (v->num - index) * sizeof(hf_item));
}

static void clear(void *container)
{
    vector *v = container;
    while (v->num > 0)
        hf_item_drop(v->items[--v->num]);
}

static void destroy(void *container)
{
    vector *v = container;
    clear(v);
    hf_fuzz_free(v->items);
    hf_fuzz_free(v);
}

HF_FUZZ_SEQUENCE(vector) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .reserve = reserve,
    .clear = clear,
    .get = get,
    .add = add,
    .insert = insert,
    .remove_at = remove_at,
    .owns_items = true,
    .survives_oom = true,
};
