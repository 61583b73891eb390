/* A cache that evicts the entry that was used longest ago. It keeps its keys in a queue of their own,
   has a destructor for keys and one for values, and no way to look without a use. */
#include "fault.h"

enum { DEQUEUES_WRONG_KEY, VALUE_DROP_ON_KEY };
enum { CAPACITY = 4 };

typedef struct cache {
    size_t num;
    hf_item keys[CAPACITY], values[CAPACITY];
    size_t queue[CAPACITY]; /* of every slot: those in use, idlest first, and then the free ones */
} cache;

static void *create(void)
{
    cache *made = hf_fuzz_calloc(1, sizeof *made);
    for (size_t i = 0; i < CAPACITY; i++)
        made->queue[i] = i;
    return made;
}

static size_t num(void *c)
{
    return ((cache *)c)->num;
}

static size_t place_of(const cache *s, hf_item key)
{
    size_t place = 0;
    while (place < s->num && !hf_item_equal(s->keys[s->queue[place]], key))
        place++;
    return place;
}

/* Returns its slot. */
static size_t move_to_back(cache *s, size_t place)
{
    size_t slot = s->queue[place];
    memmove(s->queue + place, s->queue + place + 1, (s->num - place - 1) * sizeof slot);
    return s->queue[s->num - 1] = slot;
}

static void release(cache *s, size_t slot, void (*drop_key)(hf_item key))
{
    drop_key(s->keys[slot]);
    hf_item_drop_value(s->values[slot]);
    s->num--;
}

static void destroy(void *c)
{
    cache *s = c;
    while (s->num > 0)
        release(s, s->queue[s->num - 1], hf_item_drop_key);
    hf_fuzz_free(s);
}

static bool put(void *c, hf_item key, hf_item value)
{
    cache *s = c;
    size_t place = place_of(s, key);
    if (place < s->num)
        release(s, move_to_back(s, place),
                HAS(VALUE_DROP_ON_KEY) ? hf_item_drop_value : hf_item_drop_key);
    else if (s->num == CAPACITY)
        release(s, move_to_back(s, 0), hf_item_drop_key);
    s->keys[s->queue[s->num]] = key;
    s->values[s->queue[s->num++]] = value;
    return true;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    cache *s = c;
    size_t place = place_of(s, key);
    *value = place < s->num ? s->values[move_to_back(s, place)] : 0;
    return place < s->num;
}

static bool remove_key(void *c, hf_item key)
{
    cache *s = c;
    size_t place = place_of(s, key);
    if (place == s->num)
        return false;
    /* The fault fills the gap in the queue with the newest, which is then evicted too soon. */
    size_t slot = s->queue[place];
    if (HAS(DEQUEUES_WRONG_KEY)) {
        s->queue[place] = s->queue[s->num - 1];
        s->queue[s->num - 1] = slot;
    } else {
        move_to_back(s, place);
    }
    release(s, slot, hf_item_drop_key);
    return true;
}

HF_FUZZ_CACHE(recent) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .put = put,
    .find = find,
    .remove = remove_key,
    .owns_items = true,
    .max_num = CAPACITY,
};
