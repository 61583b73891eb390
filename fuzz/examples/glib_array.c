/* GLib's GArray, from Debian's libglib2.0-dev.

       holdfast fuzz fuzz/examples/glib_array.c -- $(pkg-config --cflags --libs glib-2.0)

   The library comes compiled, so the engines see no coverage in it, and the sanitizers only what it
   passes to the C library. The model still checks every result. */
#include <holdfast/fuzz.h>

#include <glib.h>

static void drop(gpointer item)
{
    hf_item_drop(*(hf_item *)item);
}

static void *create(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    GArray *array = g_array_new(FALSE, FALSE, sizeof(hf_item));
    g_array_set_clear_func(array, drop);
    return array;
}

static void destroy(void *c)
{
    g_array_unref(c);
}

static size_t num(void *c)
{
    return ((GArray *)c)->len;
}

static void clear(void *c)
{
    g_array_set_size(c, 0);
}

static hf_item get(void *c, size_t index)
{
    return g_array_index((GArray *)c, hf_item, index);
}

static bool add(void *c, hf_item item)
{
    return g_array_append_val(c, item);
}

static bool add_front(void *c, hf_item item)
{
    return g_array_prepend_val(c, item);
}

static bool insert(void *c, size_t index, hf_item item)
{
    return g_array_insert_val(c, (guint)index, item);
}

static bool append(void *c, const hf_item *items, size_t count)
{
    return g_array_append_vals(c, items, (guint)count);
}

static bool insert_range(void *c, size_t index, const hf_item *items, size_t count)
{
    return g_array_insert_vals(c, (guint)index, items, (guint)count);
}

static void remove_at(void *c, size_t index)
{
    g_array_remove_index(c, (guint)index);
}

static void remove_at_swap(void *c, size_t index)
{
    g_array_remove_index_fast(c, (guint)index);
}

static void remove_range(void *c, size_t index, size_t count)
{
    g_array_remove_range(c, (guint)index, (guint)count);
}

static gint compare(gconstpointer a, gconstpointer b)
{
    return hf_item_compare(*(const hf_item *)a, *(const hf_item *)b);
}

static void stable_sort(void *c)
{
    g_array_sort(c, compare);
}

HF_FUZZ_SEQUENCE(glib_array) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .clear = clear,
    .get = get,
    .add = add,
    .insert = insert,
    .remove_at = remove_at,
    .remove_at_swap = remove_at_swap,
    .remove_range = remove_range,
    .add_front = add_front,
    .append = append,
    .insert_range = insert_range,
    .stable_sort = stable_sort,
    .owns_items = true,
};
