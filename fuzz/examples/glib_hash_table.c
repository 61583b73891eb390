/* GLib's GHashTable, from Debian's libglib2.0-dev. Keys and values are items held in pointers.

       holdfast fuzz fuzz/examples/glib_hash_table.c -- $(pkg-config --cflags --libs glib-2.0) */
#include <holdfast/fuzz.h>

#include <glib.h>

static gpointer boxed(hf_item item)
{
    return GSIZE_TO_POINTER(item); /* NOLINT(performance-no-int-to-ptr): GLib's own way */
}

static guint hash(gconstpointer key)
{
    return (guint)hf_item_hash(GPOINTER_TO_SIZE(key));
}

static gboolean equal(gconstpointer a, gconstpointer b)
{
    return hf_item_equal(GPOINTER_TO_SIZE(a), GPOINTER_TO_SIZE(b));
}

static void drop(gpointer item)
{
    hf_item_drop(GPOINTER_TO_SIZE(item));
}

static void *create(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    return g_hash_table_new_full(hash, equal, drop, drop);
}

static void destroy(void *c)
{
    g_hash_table_destroy(c);
}

static size_t num(void *c)
{
    return g_hash_table_size(c);
}

static void clear(void *c)
{
    g_hash_table_remove_all(c);
}

static void iterate(void *c)
{
    GHashTableIter cursor;
    gpointer key = NULL, value = NULL;
    for (g_hash_table_iter_init(&cursor, c); g_hash_table_iter_next(&cursor, &key, &value);)
        hf_fuzz_visit_pair(GPOINTER_TO_SIZE(key), GPOINTER_TO_SIZE(value));
}

static bool put(void *c, hf_item key, hf_item value)
{
    g_hash_table_insert(c, boxed(key), boxed(value));
    return true;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    *value = GPOINTER_TO_SIZE(g_hash_table_lookup(c, boxed(key)));
    return *value != 0;
}

static bool remove_key(void *c, hf_item key)
{
    return g_hash_table_remove(c, boxed(key));
}

static void remove_if(void *c)
{
    GHashTableIter cursor;
    gpointer key = NULL;
    for (g_hash_table_iter_init(&cursor, c); g_hash_table_iter_next(&cursor, &key, NULL);)
        if (hf_fuzz_should_remove(GPOINTER_TO_SIZE(key)))
            g_hash_table_iter_remove(&cursor);
}

HF_FUZZ_MAP(glib_hash_table) = {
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
};
