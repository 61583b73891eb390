/* Keys and values are stored in the pointers themselves, which is GLib's fastest way. */
#include "../bench.h"

#include <glib.h>

static GHashTable *table;

static inline void put(uint64_t key, uint64_t value)
{
    if (!table)
        table = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(table, (void *)bench_text(key), (void *)bench_text(value));
}

static inline uint64_t find(uint64_t key)
{
    return (uintptr_t)g_hash_table_lookup(table, bench_text(key));
}

static inline void erase(uint64_t key)
{
    g_hash_table_remove(table, bench_text(key));
}

static uint64_t sum_values(void)
{
    uint64_t sum = 0;
    GHashTableIter it;
    g_hash_table_iter_init(&it, table);
    for (void *value; g_hash_table_iter_next(&it, NULL, &value);)
        sum += (uintptr_t)value;
    return sum;
}

static void clear(void)
{
    g_hash_table_unref(table);
    table = NULL;
}

#define CONTENDER "GLib"
#include "workloads.h"
