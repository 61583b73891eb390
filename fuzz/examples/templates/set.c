#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME keys
#define HF_T hf_item
#define HF_EQUAL hf_item_equal
#define HF_HASH hf_item_hash
#define HF_DROP(p) hf_item_drop(*(p))
#define HF_CLONE(to, from) hf_item_try_clone(to, *(from))
#include <holdfast/set.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(keys));
}

static void destroy(void *c)
{
    keys_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)keys_num(c);
}

/* Of two equal keys, either may stay. It returns false only if memory was refused. */
static bool add(void *c, hf_item key)
{
    return keys_add(c, key) != HF_NONE;
}

/* A search only borrows its key. */
static bool contains(void *c, hf_item key)
{
    return keys_contains(c, key);
}

/* Returns whether the key was there. */
static bool remove_key(void *c, hf_item key)
{
    return keys_remove(c, key) > 0;
}

/* Visits each key. Add `.iterates_sorted` if they must rise. */
static void iterate(void *c)
{
    HF_SET_FOR_EACH (keys, it, c)
        hf_fuzz_visit(*keys_at(c, it.index));
}

/* These take a second container, or the same one twice. */
static bool union_with(void *to, void *from)
{
    return keys_append(to, from);
}

static bool is_subset(void *a, void *b)
{
    return keys_includes(b, a);
}

HF_FUZZ_SET(my_set) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .add = add,
    .contains = contains,
    /* Optional. */
    .num = num,
    .remove = remove_key,
    .iterate = iterate,
    .union_with = union_with,
    .is_subset = is_subset,
    .owns_items = true,
    .survives_oom = true,
};
