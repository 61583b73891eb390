/* uthash, from Debian's uthash-dev, in the mode that survives failed allocation.

       holdfast fuzz fuzz/examples/uthash.c

   It tells `uthash_free` each block's size, so the harness checks that too. */
#include <holdfast/fuzz.h>

#define HASH_NONFATAL_OOM 1
#define HASH_FUNCTION(key, length, hash) ((hash) = (unsigned)hf_item_hash(*(const hf_item *)(key)))
#define HASH_KEYCMP(a, b, length) hf_item_compare(*(const hf_item *)(a), *(const hf_item *)(b))
#define uthash_malloc(size) hf_fuzz_reallocate(NULL, NULL, 0, size, 8)
#define uthash_free(block, size) hf_fuzz_release(NULL, block, size, 8)
#include <uthash.h>

typedef struct entry {
    hf_item key, value;
    UT_hash_handle hh;
} entry;

#define HEAD (*(entry **)c)

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(entry *));
}

static entry *look_up(void *c, hf_item key)
{
    entry *found = NULL;
    HASH_FIND(hh, HEAD, &key, sizeof key, found);
    return found;
}

static void erase(void *c, entry *e)
{
    HASH_DEL(HEAD, e);
    hf_item_drop(e->key);
    hf_item_drop(e->value);
    hf_fuzz_free(e);
}

static void clear(void *c)
{
    while (HEAD)
        erase(c, HEAD);
}

static void destroy(void *c)
{
    clear(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return HASH_COUNT(HEAD);
}

static void iterate(void *c)
{
    for (const entry *e = HEAD; e; e = e->hh.next)
        hf_fuzz_visit_pair(e->key, e->value);
}

static bool put(void *c, hf_item key, hf_item value)
{
    entry *e = look_up(c, key);
    if (e) {
        hf_item_drop(key);
        hf_item_drop(e->value);
        e->value = value;
        return true;
    }
    e = hf_fuzz_malloc(sizeof *e);
    if (!e)
        return false;
    *e = (entry){.key = key, .value = value};
    HASH_ADD(hh, HEAD, key, sizeof key, e);
    if (e->hh.tbl)
        return true;
    hf_fuzz_free(e);
    return false;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    const entry *e = look_up(c, key);
    if (e)
        *value = e->value;
    return e != NULL;
}

static bool remove_key(void *c, hf_item key)
{
    entry *e = look_up(c, key);
    if (e)
        erase(c, e);
    return e != NULL;
}

static void remove_if(void *c)
{
    entry *e = NULL, *next = NULL;
    HASH_ITER (hh, HEAD, e, next)
        if (hf_fuzz_should_remove(e->key))
            erase(c, e);
}

HF_FUZZ_MAP(uthash) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .clear = clear,
    .iterate = iterate,
    .put = put,
    .find = find,
    .remove = remove_key,
    .remove_if = remove_if,
    .owns_items = true,
    .survives_oom = true,
};
