#include "../bench.h"

#include <htslib/khash.h>

/* NOLINTNEXTLINE: the library's own code */
KHASH_MAP_INIT_INT64(words, uint64_t)

static kh_words_t table;

static inline void put(uint64_t key, uint64_t value)
{
    int outcome;
    khint_t place = kh_put(words, &table, key, &outcome);
    bench_require(outcome >= 0);
    kh_value(&table, place) = value;
}

static inline uint64_t find(uint64_t key)
{
    khint_t place = kh_get(words, &table, key);
    return place != kh_end(&table) ? kh_value(&table, place) : 0;
}

static inline void erase(uint64_t key)
{
    kh_del(words, &table, kh_get(words, &table, key));
}

static uint64_t sum_values(void)
{
    uint64_t sum = 0, value;
    kh_foreach_value(&table, value, sum += value);
    return sum;
}

static void clear(void)
{
    free(table.flags);
    free(table.keys);
    free(table.vals);
    table = (kh_words_t){0};
}

#define CONTENDER "khash"
#include "workloads.h"
