#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME table
#define HF_KEY hf_item
#define HF_VALUE hf_item
#define HF_EQUAL hf_item_equal
#define HF_HASH hf_item_hash
#define HF_KEY_DROP(p) hf_item_drop_key(*(p))
#define HF_VALUE_DROP(p) hf_item_drop_value(*(p))
#include <holdfast/map.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(table));
}

static void destroy(void *c)
{
    table_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)table_num(c);
}

/* Over an equal key, the new value and either key stay. It returns false only if memory was
   refused. */
static bool put(void *c, hf_item key, hf_item value)
{
    return table_add(c, key, value) != HF_NONE;
}

/* A search only borrows its key, and the container keeps the value. */
static bool find(void *c, hf_item key, hf_item *value)
{
    const hf_item *found = table_find(c, key);
    if (found)
        *value = *found;
    return found != NULL;
}

/* Returns whether the key was there. */
static bool remove_key(void *c, hf_item key)
{
    return table_remove(c, key) > 0;
}

/* Visits each pair. Add `.iterates_sorted` if the keys must rise. */
static void iterate(void *c)
{
    HF_MAP_FOR_EACH (table, it, c)
        hf_fuzz_visit_pair(table_at(c, it.index)->key, table_at(c, it.index)->value);
}

/* Erases while it iterates. */
static void remove_if(void *c)
{
    HF_MAP_FOR_EACH (table, it, c)
        if (hf_fuzz_should_remove(table_at(c, it.index)->key))
            table_remove_by_id(c, it.index);
}

HF_FUZZ_MAP(my_map) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .put = put,
    .find = find,
    /* Optional. */
    .num = num,
    .remove = remove_key,
    .iterate = iterate,
    .remove_if = remove_if,
    .owns_items = true,
    .survives_oom = true,
};
