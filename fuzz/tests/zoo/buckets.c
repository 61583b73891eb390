/* A chained map from ints to items, which it copies in by address. */
#include "fault.h"

enum { KEY_IN_16_BITS, NEGATIVE_REMAINDER, FREES_OWN_VALUE };
enum { BUCKETS = 61 };

typedef struct entry {
    struct entry *next;
    int key;
    hf_item value;
} entry;

typedef struct map {
    entry *buckets[BUCKETS];
    size_t num;
} map;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(map));
}

static size_t num(void *c)
{
    return ((map *)c)->num;
}

static entry **link_to(map *m, hf_item item)
{
    int key = (int)hf_item_value(item);
    entry **link =
        &m->buckets[HAS(NEGATIVE_REMAINDER) ? key % BUCKETS : (int)((unsigned)key % BUCKETS)];
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    return link;
}

static bool unlink_entry(map *m, entry **link)
{
    entry *gone = *link;
    if (!gone)
        return false;
    *link = gone->next;
    hf_item_drop(gone->value);
    hf_fuzz_free(gone);
    m->num--;
    return true;
}

static void destroy(void *c)
{
    for (size_t i = 0; i < BUCKETS; i++)
        while (unlink_entry(c, &((map *)c)->buckets[i]))
            continue;
    hf_fuzz_free(c);
}

static bool put_from(map *m, hf_item key, const hf_item *value)
{
    entry **link = link_to(m, key), *made = hf_fuzz_malloc(sizeof *made);
    bool is_gone = HAS(FREES_OWN_VALUE) && unlink_entry(m, link);
    made->value = hf_item_clone(*value);
    made->key = HAS(KEY_IN_16_BITS) ? (uint16_t)key : (int)hf_item_value(key);
    if (!is_gone)
        unlink_entry(m, link);
    made->next = *link;
    *link = made;
    m->num++;
    return true;
}

static bool put(void *c, hf_item key, hf_item value)
{
    return put_from(c, key, &value);
}

static bool put_own(void *c, hf_item key, hf_item from)
{
    return put_from(c, key, &(*link_to(c, from))->value);
}

static bool find(void *c, hf_item key, hf_item *value)
{
    const entry *found = *link_to(c, key);
    *value = found ? found->value : 0;
    return found != NULL;
}

static bool remove_key(void *c, hf_item key)
{
    return unlink_entry(c, link_to(c, key));
}

HF_FUZZ_MAP(buckets) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .put = put,
    .find = find,
    .remove = remove_key,
    .put_own = put_own,
    .holds_keys = HF_FUZZ_BY_VALUE,
    .holds_values = HF_FUZZ_COPIED,
};
