/* An ordered set, as a sorted array. It keeps the old one of two equal keys. */
#include "fault.h"

enum { COMPARES_WITH_ONE, DROPS_TWICE, SKIPS_AFTER_ERASING, SHALLOW_COPY };

typedef struct sorted {
    hf_item *keys;
    size_t num;
} sorted;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(sorted));
}

static void destroy(void *c)
{
    sorted *s = c;
    for (size_t i = 0; i < s->num; i++)
        hf_item_drop(s->keys[i]);
    hf_fuzz_free(s->keys);
    hf_fuzz_free(s);
}

static size_t num(void *c)
{
    return ((sorted *)c)->num;
}

static void *copy(void *c)
{
    const sorted *s = c;
    hf_item *keys = hf_fuzz_malloc(s->num * sizeof *keys);
    sorted *made = keys ? hf_fuzz_malloc(sizeof *made) : NULL;
    if (!made) {
        hf_fuzz_free(keys);
        return NULL;
    }
    for (size_t i = 0; i < s->num; i++)
        keys[i] = HAS(SHALLOW_COPY) ? s->keys[i] : hf_item_clone(s->keys[i]);
    *made = (sorted){keys, s->num};
    return made;
}

/* Whether the key is there, and where it belongs. */
static bool search(const sorted *s, hf_item key, size_t *place)
{
    *place = 0;
    for (size_t end = s->num; *place < end;) {
        size_t middle = (*place + end) / 2;
        int order = hf_item_compare(key, s->keys[middle]);
        if (HAS(COMPARES_WITH_ONE) ? order == 1 : order > 0)
            *place = middle + 1;
        else
            end = middle;
    }
    return *place < s->num && hf_item_equal(s->keys[*place], key);
}

static bool add(void *c, hf_item key)
{
    sorted *s = c;
    size_t place = 0;
    if (search(s, key, &place)) {
        hf_item_drop(key);
        if (HAS(DROPS_TWICE))
            hf_item_drop(key);
        return true;
    }
    hf_item *keys = hf_fuzz_realloc(s->keys, (s->num + 1) * sizeof key);
    if (!keys)
        return false;
    memmove(keys + place + 1, keys + place, (s->num - place) * sizeof key);
    keys[place] = key;
    *s = (sorted){keys, s->num + 1};
    return true;
}

static bool contains(void *c, hf_item key)
{
    size_t place = 0;
    return search(c, key, &place);
}

static void remove_if(void *c)
{
    sorted *s = c;
    for (size_t i = 0; i < s->num;) {
        bool is_chosen = hf_fuzz_should_remove(s->keys[i]);
        if (is_chosen) {
            hf_item_drop(s->keys[i]);
            memmove(s->keys + i, s->keys + i + 1, (--s->num - i) * sizeof(hf_item));
        }
        i += !is_chosen || HAS(SKIPS_AFTER_ERASING);
    }
}

static void iterate(void *c)
{
    const sorted *s = c;
    for (size_t i = 0; i < s->num; i++)
        hf_fuzz_visit(s->keys[i]);
}

HF_FUZZ_SET(sorted) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .copy = copy,
    .iterate = iterate,
    .add = add,
    .contains = contains,
    .remove_if = remove_if,
    .iterates_sorted = true,
    .owns_items = true,
    .survives_oom = true,
};
