#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME list
#define HF_T hf_item
#define HF_DROP(p) hf_item_drop(*(p))
#define HF_CLONE(to, from) hf_item_try_clone(to, *(from))
#define HF_EQUAL hf_item_equal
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

/* These take a second container, or the same one twice. */
static bool assign(void *to, void *from)
{
    return list_copy(to, from, 0);
}

static void move(void *to, void *from)
{
    list_move(to, from);
}

static bool equals(void *a, void *b)
{
    return list_equals(a, b);
}

HF_FUZZ_SEQUENCE(my_sequence) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .get = get,
    .add = add,
    /* Optional. */
    .num = num,
    .insert = insert,
    .remove_at = remove_at,
    .pop = pop,
    .reserve = reserve,
    .shrink = shrink,
    .assign = assign,
    .move = move,
    .equals = equals,
    .count_limit = INT32_MAX,
    .owns_items = true,
    .survives_oom = true,
    .survives_failed_clones = true,
};
