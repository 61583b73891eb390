/* The sort's leaves, as one build of the headers has them. Each works on a block of integers, and
   leaves it in an order that its contract fixes. */
#ifndef TWINS_SORT_LEAVES_H
#define TWINS_SORT_LEAVES_H

#include "tests/twins/leaves.h"

#define HF_NAME unsigned_ints
#define HF_T uint32_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME signed_longs
#define HF_T int64_t
#define HF_SCALAR
#include <holdfast/array.h>

#ifdef HF_AVX2_SORT
#define VECTOR_TARGET HF_AVX2_SORT
#else
#define VECTOR_TARGET
#endif

enum { SORTED_TYPES = 4, SORTED_BLOCK = 96 };

/* `networks` merges runs that have just been sorted. `steps` partitions two steps' worth round the
   first element, and then sorts the right side, in which any order will do. */
#define SORT_LEAVES(name)                                                      \
    static inline void name##_networks(void *block)                            \
    {                                                                          \
        name##_less_sort_blocks_(block, 0, 64, NULL, NULL);                    \
        name##_less_sort_blocks_(block, 64, 32, NULL, NULL);                   \
    }                                                                          \
    static inline VECTOR_TARGET ptrdiff_t name##_steps(void *block, bool ties) \
    {                                                                          \
        name##_element *p = block;                                             \
        ptrdiff_t split = HF_VECTOR_STEP, end = 3 * (ptrdiff_t)HF_VECTOR_STEP; \
        for (ptrdiff_t at = split; at < end; at += HF_VECTOR_STEP)             \
            split = name##_less_step_(p, split, at, p[0], ties, NULL, NULL);   \
        name##_less_heap_sort_(p, split, end, NULL, NULL);                     \
        return split;                                                          \
    }
SORT_LEAVES(ints)
SORT_LEAVES(unsigned_ints)
SORT_LEAVES(signed_longs)
SORT_LEAVES(longs)

typedef struct sort_leaves {
    void (*networks[SORTED_TYPES])(void *block);
    ptrdiff_t (*steps[SORTED_TYPES])(void *block, bool ties);
} sort_leaves;

/* clang-format off */
#define THESE_SORT_LEAVES                                                            \
    {{ints_networks, unsigned_ints_networks, signed_longs_networks, longs_networks}, \
     {ints_steps, unsigned_ints_steps, signed_longs_steps, longs_steps}}
/* clang-format on */

extern const sort_leaves plain_sort_leaves;

/* The first type for which this build's leaves and the plain ones differ on the block, or -1. */
static inline int sort_leaves_differ(const uint64_t block[SORTED_BLOCK])
{
    static const sort_leaves these = THESE_SORT_LEAVES;
    for (int type = 0; type < SORTED_TYPES && ints_less_has_vectors_(NULL, NULL); type++)
        for (int leaf = 0; leaf < 3; leaf++) {
            uint64_t fast[SORTED_BLOCK], plain[SORTED_BLOCK];
            memcpy(fast, block, sizeof fast);
            memcpy(plain, block, sizeof plain);
            if (leaf == 2)
                these.networks[type](fast), plain_sort_leaves.networks[type](plain);
            else if (these.steps[type](fast, leaf) != plain_sort_leaves.steps[type](plain, leaf))
                return type;
            if (memcmp(fast, plain, sizeof fast) != 0)
                return type;
        }
    return -1;
}

#endif
