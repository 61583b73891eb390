/* The index from hashes to ids that the set, the map and the multimap share. It knows no key type,
 * so it is proved once.
 *
 * An id goes into the first group, from its hash's home, that has an empty lane. Each full group on
 * the way gets the hash's overflow flag, and a look-up goes on only past a group that has it. So a
 * removal needs no tombstone, but its flags stay until the index is rebuilt. */
#ifndef HF_INDEX_INDEX_H
#define HF_INDEX_INDEX_H

#include "../bit_array/word.h"
#include "../core/allocator.h"
#include "../core/check.h"
#include "../core/vector.h"

#define HF_LANES 12

/* The groups that have room for INT32_MAX ids. */
#define HF_GROUPS_MOST 286331153

/* One cache line. Its first 16 bytes are compared at once. */
typedef struct {
    uint8_t tags[HF_LANES]; /* 0 in an empty lane */
    uint8_t overflow;
    uint8_t padding[3];
    uint32_t ids[HF_LANES];
} hf_group;

/* A look-up in progress. */
typedef struct {
    int32_t id; /* the candidate, or HF_NONE at the end */
    int32_t lane;
    int64_t group;
    int64_t steps; /* groups that it has left behind */
    uint64_t rest; /* the lanes of this group that have the tag and are not yet passed */
} hf_probe;

#ifdef __FRAMAC__
#include "groups.acsl"
#include "room.acsl"
#endif

#include "parts.h"  /* sizes, and the three parts of a hash */
#include "group.h"  /* reading and writing one group */
#include "block.h"  /* the calls to the allocator */
#include "probe.h"  /* look-ups */
#include "filing.h" /* clear, insert, remove */

#endif
