#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME slots
#define HF_T hf_item
#define HF_DROP(p) hf_item_drop(*(p))
#include <holdfast/sparse_array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(slots));
}

static void destroy(void *c)
{
    slots_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)slots_num(c);
}

/* It may choose any id that is not in use. It returns false only if memory was refused. */
static bool add(void *c, hf_item item, size_t *id)
{
    int32_t index = slots_add(c, item);
    *id = (size_t)index;
    return index != HF_NONE;
}

/* The container keeps the item. */
static hf_item get(void *c, size_t id)
{
    return *slots_at(c, (int32_t)id);
}

/* No other id changes. */
static void remove_id(void *c, size_t id)
{
    slots_remove_at(c, (int32_t)id);
}

/* It is also asked about ids that were removed. */
static bool contains(void *c, size_t id)
{
    return slots_is_allocated(c, (int32_t)id);
}

/* Visits each id with its item, in any order. */
static void iterate(void *c)
{
    HF_SPARSE_FOR_EACH (slots, it, c)
        hf_fuzz_visit_pair((size_t)it.index, *slots_at(c, it.index));
}

HF_FUZZ_POOL(my_pool) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .add = add,
    .get = get,
    /* Optional. */
    .num = num,
    .remove = remove_id,
    .contains = contains,
    .iterate = iterate,
    .owns_items = true,
    .survives_oom = true,
};
