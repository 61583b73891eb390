#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME bag
#define HF_T hf_item
#define HF_LESS(a, b) (hf_item_compare(a, b) < 0)
#define HF_DROP(p) hf_item_drop(*(p))
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(bag));
}

static void destroy(void *c)
{
    bag_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)bag_num(c);
}

/* It returns false only if memory was refused. */
static bool add(void *c, hf_item key)
{
    return bag_insert(c, bag_upper_bound(c, key), key);
}

/* A search only borrows its key. */
static size_t count(void *c, hf_item key)
{
    return (size_t)(bag_upper_bound(c, key) - bag_lower_bound(c, key));
}

static bool contains(void *c, hf_item key)
{
    return count(c, key) > 0;
}

static void iterate(void *c)
{
    for (int32_t i = 0; i < bag_num(c); i++)
        hf_fuzz_visit(*bag_at(c, i));
}

/* Any sorted set or map may have this, and `below`, `at_most` and `above`. */
static bool at_least(void *c, hf_item key, hf_item *found)
{
    int32_t index = bag_lower_bound(c, key);
    if (index < bag_num(c))
        *found = *bag_at(c, index);
    return index < bag_num(c);
}

/* From `low` up to, but not including, `high`. */
static void remove_between(void *c, hf_item low, hf_item high)
{
    int32_t first = bag_lower_bound(c, low);
    bag_remove_range(c, first, bag_lower_bound(c, high) - first, HF_SHRINK);
}

HF_FUZZ_SET(my_multiset) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .add = add,
    .contains = contains,
    /* Without these two it is a set. */
    .count = count,
    .keeps_duplicates = true,
    /* Optional. */
    .num = num,
    .iterate = iterate,
    .at_least = at_least,
    .remove_between = remove_between,
    .iterates_sorted = true,
    .owns_items = true,
    .survives_oom = true,
};
