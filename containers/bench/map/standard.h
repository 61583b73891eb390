// Any map with the standard interface. Needs TABLE, and CONTENDER.
#include "../bench.h"

#ifdef STRING_KEYS
#include <string_view>
using key_type = std::string_view;
#define KEY(word) key_type(bench_text(word))
#else
using key_type = uint64_t;
#define KEY(word) word
#endif

static TABLE<key_type, uint64_t> table;

static inline void put(uint64_t key, uint64_t value)
{
    table.insert_or_assign(KEY(key), value);
}

static inline uint64_t find(uint64_t key)
{
    const auto found = table.find(KEY(key));
    return found != table.end() ? found->second : 0;
}

static inline void erase(uint64_t key)
{
    table.erase(KEY(key));
}

static uint64_t sum_values()
{
    uint64_t sum = 0;
    for (const auto &pair : table)
        sum += pair.second;
    return sum;
}

static void clear()
{
    decltype(table)().swap(table);
}

#include "workloads.h"
