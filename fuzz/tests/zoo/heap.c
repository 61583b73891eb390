/* A binary heap of fixed capacity, whose own removal drops the element. */
#include "fault.h"

enum { DROPS_WRONG_ONE, OUT_OF_ORDER };
enum { CAPACITY = 100 };

typedef struct heap {
    size_t num;
    hf_item items[CAPACITY];
} heap;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(heap));
}

static void destroy(void *c)
{
    heap *h = c;
    while (h->num > 0)
        hf_item_drop(h->items[--h->num]);
    hf_fuzz_free(h);
}

static size_t num(void *c)
{
    return ((heap *)c)->num;
}

static hf_item get(void *c, size_t index)
{
    return ((heap *)c)->items[index];
}

static void settle(heap *h, size_t hole, hf_item item)
{
    for (; hole > 0 && hf_item_compare(item, h->items[(hole - 1) / 2]) < 0; hole = (hole - 1) / 2)
        h->items[hole] = h->items[(hole - 1) / 2];
    /* The fault overlooks a left child that has no sibling. */
    for (size_t child; (child = 2 * hole + 1) + HAS(OUT_OF_ORDER) < h->num; hole = child) {
        child += child + 1 < h->num && hf_item_compare(h->items[child + 1], h->items[child]) < 0;
        if (hf_item_compare(item, h->items[child]) <= 0)
            break;
        h->items[hole] = h->items[child];
    }
    h->items[hole] = item;
}

static bool push(void *c, hf_item item)
{
    heap *h = c;
    settle(h, h->num++, item);
    return true;
}

/* An element of 0 has been moved out. */
static void remove_at(void *c, size_t index)
{
    heap *h = c;
    hf_item last = h->items[--h->num];
    hf_item removed = HAS(DROPS_WRONG_ONE) ? last : h->items[index];
    if (index < h->num)
        settle(h, index, last);
    if (removed != 0)
        hf_item_drop(removed);
}

static hf_item pop(void *c)
{
    heap *h = c;
    hf_item least = h->items[0];
    h->items[0] = 0;
    remove_at(h, 0);
    return least;
}

HF_FUZZ_HEAP(heap) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .push = push,
    .pop = pop,
    .get = get,
    .remove_at = remove_at,
    .owns_items = true,
    .max_num = CAPACITY,
};
