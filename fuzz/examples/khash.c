/* khash, from Debian's libhts-dev.

       holdfast fuzz fuzz/examples/khash.c

   It finds a fault in version 0.2.8: when `kh_resize` makes a table smaller, it does not check
   `krealloc`. If that fails it reports success, leaks the keys or the values, and keeps a null pointer
   in their place. The adapter shrinks only where nothing is refused, unless it is given -DSHOW_FAULTS.
   corpus/khash/regressions/ has the trace. */
#include <holdfast/fuzz.h>

#define kcalloc hf_fuzz_calloc
#define kmalloc hf_fuzz_malloc
#define krealloc hf_fuzz_realloc
#define kfree hf_fuzz_free
#include <htslib/khash.h>

#define HASH(key) (khint_t) hf_item_hash(key)
KHASH_INIT(items, hf_item, hf_item, 1, HASH, hf_item_equal)
typedef khash_t(items) table;

static void *create(void)
{
    return kh_init(items);
}

static void erase(table *t, khint_t slot)
{
    hf_item_drop(kh_key(t, slot));
    hf_item_drop(kh_value(t, slot));
    kh_del(items, t, slot);
}

static void clear(void *c)
{
    table *t = c;
    for (khint_t slot = kh_begin(t); slot != kh_end(t); slot++)
        if (kh_exist(t, slot))
            erase(t, slot);
    kh_clear(items, t);
}

static void destroy(void *c)
{
    clear(c);
    kh_destroy(items, c);
}

static size_t num(void *c)
{
    return kh_size((table *)c);
}

static bool reserve(void *c, size_t count)
{
#ifndef SHOW_FAULTS
    if (count <= kh_n_buckets((table *)c))
        return true;
#endif
    return kh_resize(items, c, (khint_t)count) == 0;
}

static void shrink(void *c)
{
    kh_resize(items, c, (khint_t)num(c));
}

static void iterate(void *c)
{
    const table *t = c;
    hf_item key = 0, value = 0;
    kh_foreach(t, key, value, hf_fuzz_visit_pair(key, value));
}

static bool put(void *c, hf_item key, hf_item value)
{
    table *t = c;
    int is_new = 0;
    khint_t slot = kh_put(items, t, key, &is_new);
    if (is_new < 0)
        return false;
    if (!is_new) {
        hf_item_drop(key);
        hf_item_drop(kh_value(t, slot));
    }
    kh_value(t, slot) = value;
    return true;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    const table *t = c;
    khint_t slot = kh_get(items, t, key);
    if (slot != kh_end(t))
        *value = kh_value(t, slot);
    return slot != kh_end(t);
}

static bool remove_key(void *c, hf_item key)
{
    table *t = c;
    khint_t slot = kh_get(items, t, key);
    if (slot != kh_end(t))
        erase(t, slot);
    return slot != kh_end(t);
}

static void remove_if(void *c)
{
    table *t = c;
    for (khint_t slot = kh_begin(t); slot != kh_end(t); slot++)
        if (kh_exist(t, slot) && hf_fuzz_should_remove(kh_key(t, slot)))
            erase(t, slot);
}

HF_FUZZ_MAP(khash) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .reserve = reserve,
    .clear = clear,
    .shrink = shrink,
    .iterate = iterate,
    .put = put,
    .find = find,
    .remove = remove_key,
    .remove_if = remove_if,
    .owns_items = true,
    .survives_oom = true,
};
