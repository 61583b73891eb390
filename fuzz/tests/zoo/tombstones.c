/* A set with tombstones. Items are plain numbers to it: it owns none, goes on comparing those that
   were removed, keeps the old one of two equal keys, and trusts its allocator. */
#include "fault.h"

enum { FILLS_WITH_TOMBSTONES, PROBES_FOR_EVER };
enum { LEAST_SLOTS = 16 };

typedef struct slot {
    hf_item key; /* 0 is none */
    bool is_removed;
} slot;

typedef struct set {
    slot *slots;
    size_t num, used, size;
} set;

static void *create(void)
{
    set *s = hf_fuzz_malloc(sizeof *s);
    *s = (set){hf_fuzz_calloc(LEAST_SLOTS, sizeof(slot)), 0, 0, LEAST_SLOTS};
    return s;
}

static void destroy(void *c)
{
    hf_fuzz_free(((set *)c)->slots);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return ((set *)c)->num;
}

static slot *probe(const set *s, hf_item key)
{
    for (size_t home = hf_item_hash(key) % s->size, steps = 0;; steps++) {
        assert(steps < s->size || HAS(PROBES_FOR_EVER));
        slot *at = &s->slots[(home + steps) % s->size];
        if (at->key == 0 || (hf_item_equal(at->key, key) && !at->is_removed))
            return at;
    }
}

static bool reserve(void *c, size_t count)
{
    set *s = c;
    size_t size = LEAST_SLOTS + 2 * (count > s->num ? count : s->num);
    set fresh = {hf_fuzz_calloc(size, sizeof(slot)), s->num, s->num, size};
    for (size_t i = 0; i < s->size; i++)
        if (s->slots[i].key != 0 && !s->slots[i].is_removed)
            *probe(&fresh, s->slots[i].key) = s->slots[i];
    hf_fuzz_free(s->slots);
    *s = fresh;
    return true;
}

static bool add(void *c, hf_item key)
{
    set *s = c;
    size_t load = HAS(FILLS_WITH_TOMBSTONES) || HAS(PROBES_FOR_EVER) ? s->num : s->used;
    if (4 * load >= 3 * s->size)
        reserve(s, 0);
    slot *at = probe(s, key);
    if (at->key == 0) {
        at->key = key;
        s->num++;
        s->used++;
    }
    return true;
}

static bool contains(void *c, hf_item key)
{
    return probe(c, key)->key != 0;
}

static bool remove_key(void *c, hf_item key)
{
    slot *at = probe(c, key);
    at->is_removed = at->key != 0;
    ((set *)c)->num -= at->is_removed;
    return at->is_removed;
}

HF_FUZZ_SET(tombstones) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .reserve = reserve,
    .add = add,
    .contains = contains,
    .remove = remove_key,
};
