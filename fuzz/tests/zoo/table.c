/* A map with linear probing, which closes the gap that a removal leaves. It keeps the new key. */
#include "fault.h"

enum { PROBE_WRAPS, DESTROY_SKIPS, HASHES_DROPPED, LEAKS_OLD_SLOTS, THOUSAND_KEYS };

typedef struct slot {
    hf_item key, value; /* a key of 0 is none */
} slot;

typedef struct table {
    slot *slots;
    size_t num, mask;
} table;

static void *create(void)
{
    table *t = hf_fuzz_malloc(sizeof *t);
    *t = (table){hf_fuzz_calloc(4, sizeof(slot)), 0, 3};
    return t;
}

static void destroy(void *c)
{
    table *t = c;
    for (size_t i = 0, seen = 0; i <= t->mask; i++) {
        if (t->slots[i].key == 0 || (++seen == 10 && HAS(DESTROY_SKIPS)))
            continue;
        hf_item_drop(t->slots[i].key);
        hf_item_drop(t->slots[i].value);
    }
    hf_fuzz_free(t->slots);
    hf_fuzz_free(t);
}

static size_t num(void *c)
{
    return ((table *)c)->num;
}

static slot *probe(const table *t, hf_item key)
{
    size_t i = hf_item_hash(key) & t->mask;
    while (t->slots[i].key != 0 && !hf_item_equal(t->slots[i].key, key))
        i = (i + 1) & t->mask;
    return &t->slots[i];
}

static bool grow(table *t)
{
    table larger = {hf_fuzz_calloc(2 * (t->mask + 1), sizeof(slot)), t->num, 2 * t->mask + 1};
    if (!larger.slots)
        return false;
    for (size_t i = 0, moved = 0; i <= t->mask; i++)
        if (t->slots[i].key != 0 && (++moved < 1000 || !HAS(THOUSAND_KEYS)))
            *probe(&larger, t->slots[i].key) = t->slots[i];
    if (!HAS(LEAKS_OLD_SLOTS))
        hf_fuzz_free(t->slots);
    *t = larger;
    return true;
}

static bool put(void *c, hf_item key, hf_item value)
{
    table *t = c;
    if (2 * t->num > t->mask && !grow(t))
        return false;
    slot *s = probe(t, key);
    if (s->key != 0) {
        hf_item_drop(s->key);
        hf_item_drop(s->value);
    } else {
        t->num++;
    }
    *s = (slot){key, value};
    return true;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    const slot *s = probe(c, key);
    *value = s->value;
    return s->key != 0;
}

static bool remove_key(void *c, hf_item key)
{
    table *t = c;
    size_t hole = (size_t)(probe(t, key) - t->slots);
    if (t->slots[hole].key == 0)
        return false;
    hf_item_drop(t->slots[hole].key);
    hf_item_drop(t->slots[hole].value);
    size_t i = HAS(HASHES_DROPPED) ? hole : (hole + 1) & t->mask;
    for (; t->slots[i].key != 0; i = (i + 1) & t->mask) {
        size_t home = hf_item_hash(t->slots[i].key) & t->mask;
        bool may_move =
            HAS(PROBE_WRAPS) ? home <= hole : ((i - home) & t->mask) >= ((i - hole) & t->mask);
        if (may_move) {
            t->slots[hole] = t->slots[i];
            hole = i;
        }
    }
    t->slots[hole].key = 0;
    t->num--;
    return true;
}

HF_FUZZ_MAP(table) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .put = put,
    .find = find,
    .remove = remove_key,
    .owns_items = true,
    .survives_oom = true,
};
