/* The constants of the sorts. Only speed depends on their values. */
#ifndef HF_ORDER_TUNING_H
#define HF_ORDER_TUNING_H

#include "../core/base.h"

/* Batcher's odd-even merge network for 16 places, a to p, as pairs to put in order. Without the
 * pairs that name a place past the end, it sorts any shorter range. */
#define HF_NETWORK_PLACES 16
#define HF_NETWORK_PAIRS 63
#define HF_NETWORK     \
    "abcdefghijklmnop" \
    "acbdegfhikjlmonp" \
    "bcfgjkno"         \
    "aebfcgdhimjnkolp" \
    "cedfkmln"         \
    "bcdefgjklmno"     \
    "aibjckdlemfngohp" \
    "eifjgkhl"         \
    "cedfgihjkmln"     \
    "bcdefghijklmno"

/* How many integers a vector partition takes at a time. Each step waits for the last one's stores,
 * so a step is several vectors. It is 8, 16 or 32. */
#define HF_VECTOR_STEP 32

/* Above this many elements, the pivot comes from nine samples instead of three. */
#define HF_NINTHER_ABOVE 128

/* A stable sort of at most this many elements does not merge, and so needs no buffer. */
#define HF_MERGE_ABOVE 8

/* How far a merge looks ahead for elements that it can move without comparing each. */
#define HF_MERGE_STRIDE 8

/* How many it then compares one by one, if it found none, before it looks again. */
#define HF_MERGE_PATIENCE 16

#endif
