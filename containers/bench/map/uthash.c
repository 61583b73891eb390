#include "../bench.h"

#include <uthash.h>

typedef struct {
    uint64_t key, value;
    UT_hash_handle hh;
} node;

static node *table;

static inline node *find_node(uint64_t key)
{
    node *found;
    HASH_FIND(hh, table, &key, sizeof key, found);
    return found;
}

static inline void put(uint64_t key, uint64_t value)
{
    node *found = find_node(key);
    if (!found) {
        found = malloc(sizeof *found);
        bench_require(found);
        found->key = key;
        HASH_ADD(hh, table, key, sizeof key, found);
    }
    found->value = value;
}

static inline uint64_t find(uint64_t key)
{
    const node *found = find_node(key);
    return found ? found->value : 0;
}

static inline void erase(uint64_t key)
{
    node *found = find_node(key);
    if (found)
        HASH_DEL(table, found);
    free(found);
}

static uint64_t sum_values(void)
{
    uint64_t sum = 0;
    for (const node *each = table; each; each = each->hh.next)
        sum += each->value;
    return sum;
}

static void clear(void)
{
    node *each = table;
    HASH_CLEAR(hh, table);
    for (node *next; each; each = next) {
        next = each->hh.next;
        free(each);
    }
}

#define CONTENDER "uthash"
#include "workloads.h"
