/* Our map, with the key that is already chosen. */
#include "../bench.h"

#define HF_NAME map
#define HF_VALUE uint64_t
#include <holdfast/map.h>

#define CONTENDER "holdfast"

static map table;

static inline void put(uint64_t key, uint64_t value)
{
    bench_require(map_add(&table, KEY(key), value) != HF_NONE);
}

static inline uint64_t find(uint64_t key)
{
    const uint64_t *value = map_find(&table, KEY(key));
    return value ? *value : 0;
}

static inline void erase(uint64_t key)
{
    map_remove(&table, KEY(key));
}

static uint64_t sum_values(void)
{
    uint64_t sum = 0;
    HF_MAP_FOR_EACH (map, it, &table)
        sum += map_at(&table, it.index)->value;
    return sum;
}

static void clear(void)
{
    map_free(&table);
}
