/* An ordered set of numbers, in a sorted array, with cursors. */
#include "fault.h"

enum { SEEK_SKIPS_A_KEY, RANGE_END_MOVES, BEGIN_LEAVES_FIELD };
enum { CAPACITY = 200 };

typedef struct ordered {
    size_t num;
    uint32_t keys[CAPACITY];
} ordered;

typedef struct cursor {
    const uint32_t *at, *end;
} cursor;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(ordered));
}

static size_t num(void *c)
{
    return ((ordered *)c)->num;
}

static size_t place_for(const ordered *s, hf_item key)
{
    size_t place = 0;
    while (place < s->num && s->keys[place] < hf_item_value(key))
        place++;
    return place;
}

static bool contains(void *c, hf_item key)
{
    const ordered *s = c;
    size_t place = place_for(s, key);
    return place < s->num && s->keys[place] == hf_item_value(key);
}

static bool add(void *c, hf_item key)
{
    ordered *s = c;
    size_t place = place_for(s, key);
    if (contains(s, key))
        return true;
    memmove(s->keys + place + 1, s->keys + place, (s->num++ - place) * sizeof *s->keys);
    s->keys[place] = hf_item_value(key);
    return true;
}

static bool above(void *c, hf_item key, hf_item *found)
{
    const ordered *s = c;
    size_t place = place_for(s, key) + (contains(c, key) || HAS(SEEK_SKIPS_A_KEY));
    *found = place < s->num ? hf_item_borrowed(s->keys[place]) : 0;
    return place < s->num;
}

/* Each erasure moves the end of the range down. */
static void remove_range(void *c, size_t index, size_t count)
{
    ordered *s = c;
    for (size_t end = index + count; index < end && index < s->num; end -= !HAS(RANGE_END_MOVES))
        memmove(s->keys + index, s->keys + index + 1, (--s->num - index) * sizeof *s->keys);
}

static cursor *begin(const ordered *s)
{
    cursor *made = hf_fuzz_malloc(sizeof *made);
    made->at = s->num > 0 ? s->keys : NULL;
    if (s->num > 0 || !HAS(BEGIN_LEAVES_FIELD))
        made->end = s->num > 0 ? s->keys + s->num : NULL;
    return made;
}

static void iterate(void *c)
{
    cursor *it = begin(c);
    for (; it->at != it->end && it->at; it->at++)
        hf_fuzz_visit(hf_item_borrowed(*it->at));
    hf_fuzz_free(it);
}

HF_FUZZ_SET(ordered) = {
    .create = create,
    .destroy = hf_fuzz_free,
    .num = num,
    .iterate = iterate,
    .add = add,
    .contains = contains,
    .remove_range = remove_range,
    .above = above,
    .iterates_sorted = true,
    .max_num = CAPACITY,
    .stores_values = true,
};
