/* What the `hash` and `compare` settings do, and which item is lent. Reproducers borrow these. */
#ifndef HF_ENGINE_WEAKNESS_H
#define HF_ENGINE_WEAKNESS_H

#include "engine/random.h"

#include <limits.h>

/* Of an item that is lent to an adapter for a search, and belongs to nobody. */
#define HF_LENT_IDENTITY UINT32_MAX

enum { HF_HASH_GOOD, HF_HASH_CONSTANT, HF_HASH_IDENTITY, HF_HASH_FEW_BITS, HF_HASH_TABLE_END };
enum { HF_COMPARE_UNIT, HF_COMPARE_DIFFERENCE, HF_COMPARE_EXTREME };

static inline uint64_t hf_weak_hash(unsigned setting, uint32_t value)
{
    uint64_t mixed = hf_random_bits(&(hf_random){value});
    switch (setting) {
    case HF_HASH_CONSTANT:
        return 0;
    case HF_HASH_IDENTITY:
        return value;
    case HF_HASH_FEW_BITS:
        return mixed % 4;
    case HF_HASH_TABLE_END:
        return UINT64_MAX - mixed % 4;
    default:
        return mixed;
    }
}

static inline int hf_weak_order(unsigned setting, int64_t difference)
{
    if (difference == 0)
        return 0;
    if (setting == HF_COMPARE_UNIT)
        return difference < 0 ? -1 : 1;
    if (setting == HF_COMPARE_DIFFERENCE && INT_MIN <= difference && difference <= INT_MAX)
        return (int)difference;
    return difference < 0 ? INT_MIN : INT_MAX;
}

#endif
