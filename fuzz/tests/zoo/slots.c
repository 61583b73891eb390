/* A slot map of fixed capacity. An id holds a slot and its generation. It owns nothing. */
#include "fault.h"

enum { STALE_FREE_LIST };
enum { CAPACITY = 256 };

typedef struct slots {
    size_t end, free_count;
    uint8_t free[CAPACITY];
    size_t generations[CAPACITY]; /* odd while the slot is in use */
    hf_item items[CAPACITY];
} slots;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(slots));
}

static size_t num(void *c)
{
    const slots *s = c;
    size_t count = 0;
    for (size_t i = 0; i < CAPACITY; i++)
        count += s->generations[i] % 2;
    return count;
}

static void clear(void *c)
{
    slots *s = c;
    for (size_t i = 0; i < CAPACITY; i++)
        s->generations[i] += s->generations[i] % 2;
    s->end = 0;
    if (!HAS(STALE_FREE_LIST))
        s->free_count = 0;
}

static bool add(void *c, hf_item item, size_t *id)
{
    slots *s = c;
    size_t slot = s->free_count > 0 ? s->free[--s->free_count] : s->end++;
    s->items[slot] = item;
    *id = ++s->generations[slot] * CAPACITY + slot;
    return true;
}

static hf_item get(void *c, size_t id)
{
    return ((slots *)c)->items[id % CAPACITY];
}

static bool contains(void *c, size_t id)
{
    return ((slots *)c)->generations[id % CAPACITY] == id / CAPACITY;
}

static void remove_id(void *c, size_t id)
{
    slots *s = c;
    s->generations[id % CAPACITY]++;
    s->free[s->free_count++] = (uint8_t)(id % CAPACITY);
}

HF_FUZZ_POOL(slots) = {
    .create = create,
    .destroy = hf_fuzz_free,
    .num = num,
    .clear = clear,
    .add = add,
    .get = get,
    .remove = remove_id,
    .contains = contains,
    .max_num = CAPACITY,
};
