#include <holdfast/fuzz.h>

typedef struct entry {
    hf_item key, value;
} entry;

/* The one that was used last is at the end. */
#define HF_NAME recent
#define HF_T entry
#define HF_FIXED 8
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(recent));
}

static size_t num(void *c)
{
    return (size_t)recent_num(c);
}

static int32_t index_of(void *c, hf_item key)
{
    int32_t index = recent_num(c) - 1;
    while (index >= 0 && !hf_item_equal(recent_at(c, index)->key, key))
        index--;
    return index;
}

/* A full cache evicts exactly one entry for a new key. */
static bool put(void *c, hf_item key, hf_item value)
{
    int32_t index = index_of(c, key);
    if (index >= 0 || recent_num(c) == recent_max(c))
        recent_remove_at(c, index >= 0 ? index : 0);
    return recent_add(c, (entry){key, value}) != HF_NONE;
}

/* It must not change what is evicted next. With it, the whole cache is checked after each call. */
static bool peek(void *c, hf_item key, hf_item *value)
{
    int32_t index = index_of(c, key);
    if (index >= 0)
        *value = recent_at(c, index)->value;
    return index >= 0;
}

/* This one counts as a use. */
static bool find(void *c, hf_item key, hf_item *value)
{
    return peek(c, key, value) && put(c, recent_at(c, index_of(c, key))->key, *value);
}

HF_FUZZ_CACHE(my_cache) = {
    /* Required. */
    .create = create,
    .destroy = hf_fuzz_free,
    .put = put,
    .find = find,
    .max_num = 8,
    /* Optional. */
    .num = num,
    .peek = peek,
    .evicts = HF_FUZZ_EVICTS_LEAST_RECENT,
};
