/* SplitMix64: the same numbers from the same seed on every platform. */
#ifndef HF_RUNTIME_RANDOM_H
#define HF_RUNTIME_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct hf_random {
    uint64_t state;
} hf_random;

static inline uint64_t hf_random_bits(hf_random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* From 0 to `bound - 1`; 0 if `bound` is. */
static inline size_t hf_random_below(hf_random *random, size_t bound)
{
    return bound == 0 ? 0 : (size_t)(hf_random_bits(random) % bound);
}

static inline bool hf_random_one_in(hf_random *random, size_t odds)
{
    return hf_random_below(random, odds) == 0;
}

/* Below 2 to the power `bits`, and usually far below. */
static inline size_t hf_random_small(hf_random *random, unsigned bits)
{
    return hf_random_below(random, (size_t)2 << hf_random_below(random, bits));
}

#endif
