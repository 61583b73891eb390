#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME names
#define HF_KEY const char *
#define HF_VALUE hf_item
#define HF_STRING
#define HF_VALUE_DROP(p) hf_item_drop_value(*(p))
#include <holdfast/map.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(names));
}

static void destroy(void *c)
{
    names_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)names_num(c);
}

/* The text lasts until the trace ends, so a container may keep it or copy it. For keys that may hold a
   zero byte, use hf_item_bytes. */
static bool put(void *c, hf_item key, hf_item value)
{
    return names_add(c, hf_item_text(key), value) != HF_NONE;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    const hf_item *found = names_find(c, hf_item_text(key));
    if (found)
        *value = *found;
    return found != NULL;
}

static bool remove_key(void *c, hf_item key)
{
    return names_remove(c, hf_item_text(key)) > 0;
}

/* hf_item_from_text is the way back. For a trie, add `.iterates_sorted`. */
static void iterate(void *c)
{
    HF_MAP_FOR_EACH (names, it, c)
        hf_fuzz_visit_pair(hf_item_from_text(names_at(c, it.index)->key),
                           names_at(c, it.index)->value);
}

HF_FUZZ_MAP(my_text_map) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .put = put,
    .find = find,
    /* Optional. */
    .num = num,
    .remove = remove_key,
    .iterate = iterate,
    .holds_keys = HF_FUZZ_BY_VALUE,
    .holds_values = HF_FUZZ_OWNED,
    .takes_null = true,
    .survives_oom = true,
};
