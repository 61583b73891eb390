#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME queue
#define HF_T hf_item
#define HF_LESS(a, b) (hf_item_compare(a, b) < 0)
#define HF_DROP(p) hf_item_drop(*(p))
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(queue));
}

static void destroy(void *c)
{
    queue_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)queue_num(c);
}

/* It returns false only if memory was refused. */
static bool push(void *c, hf_item item)
{
    return queue_heap_push(c, item) != HF_NONE;
}

/* Hands back any of the least items, and does not drop it. For a max-heap, set `.pops_greatest`. */
static hf_item pop(void *c)
{
    return queue_heap_pop(c);
}

/* The items may lie in any order. */
static hf_item get(void *c, size_t index)
{
    return *queue_at(c, (int32_t)index);
}

/* Removes the item that `get` gives. */
static void remove_at(void *c, size_t index)
{
    queue_heap_remove_at(c, (int32_t)index);
}

HF_FUZZ_HEAP(my_heap) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .push = push,
    .pop = pop,
    /* Optional. */
    .num = num,
    .get = get,
    .remove_at = remove_at,
    .owns_items = true,
    .survives_oom = true,
};
