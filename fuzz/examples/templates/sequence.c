#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME list
#define HF_T hf_item
#define HF_DROP(p) hf_item_drop(*(p))
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(list));
}

static void destroy(void *c)
{
    list_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)list_num(c);
}

/* The container keeps the item. */
static hf_item get(void *c, size_t index)
{
    return *list_at(c, (int32_t)index);
}

/* Adds at the end. It returns false only if memory was refused. */
static bool add(void *c, hf_item item)
{
    return list_add(c, item) != HF_NONE;
}

/* `index` may be `num`. */
static bool insert(void *c, size_t index, hf_item item)
{
    return list_insert(c, (int32_t)index, item);
}

/* The others keep their order. */
static void remove_at(void *c, size_t index)
{
    list_remove_at(c, (int32_t)index);
}

/* Hands back the last item, and does not drop it. */
static hf_item pop(void *c)
{
    return list_pop(c);
}

static bool reserve(void *c, size_t count)
{
    return list_reserve(c, (int32_t)count);
}

static void shrink(void *c)
{
    list_shrink(c);
}

HF_FUZZ_SEQUENCE(my_sequence) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .num = num,
    .get = get,
    .add = add,
    /* Optional. */
    .insert = insert,
    .remove_at = remove_at,
    .pop = pop,
    .reserve = reserve,
    .shrink = shrink,
    .owns_items = true,
    .survives_oom = true,
};
