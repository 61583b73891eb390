#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME pairs
#define HF_KEY hf_item
#define HF_VALUE hf_item
#define HF_EQUAL hf_item_equal
#define HF_HASH hf_item_hash
#define HF_KEY_DROP(p) hf_item_drop_key(*(p))
#define HF_VALUE_DROP(p) hf_item_drop_value(*(p))
#define HF_VALUE_EQUAL hf_item_equal
#include <holdfast/multimap.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(pairs));
}

static void destroy(void *c)
{
    pairs_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)pairs_num(c);
}

/* It may keep an equal key or drop it. It returns false only if memory was refused. */
static bool add(void *c, hf_item key, hf_item value)
{
    return pairs_add(c, key, value) != HF_NONE;
}

/* Visits each of the key's values, in any order. A search only borrows its key. */
static void values(void *c, hf_item key)
{
    HF_MULTIMAP_FOR_KEY (pairs, id, c, key)
        hf_fuzz_visit(pairs_at(c, id)->value);
}

/* Removes all of the key's values, and returns how many there were. */
static size_t remove_key(void *c, hf_item key)
{
    return (size_t)pairs_remove(c, key);
}

/* Removes any one equal pair, and returns whether there was one. */
static bool remove_pair(void *c, hf_item key, hf_item value)
{
    return pairs_remove_single(c, key, value) > 0;
}

static size_t count(void *c, hf_item key)
{
    return (size_t)pairs_num_for_key(c, key);
}

HF_FUZZ_MULTIMAP(my_multimap) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .add = add,
    .values = values,
    /* Optional. */
    .num = num,
    .remove = remove_key,
    .remove_pair = remove_pair,
    .count = count,
    .owns_items = true,
    .survives_oom = true,
};
