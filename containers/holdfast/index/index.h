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

#define HF_LANES 15

/* The groups that have room for INT32_MAX ids. */
#define HF_GROUPS_MOST 268435456

/* Where the parts of n groups lie in their block of bytes. First come 16 bytes for each group: a
 * tag for each lane, which is 0 if that is empty, and the overflow flags. A look-up of an absent
 * key seldom reads more, and these stay in the cache because they lie together. Then each group has
 * a cache line for its ids, of four bytes each. */
#define HF_TAG_AT(p, j) (16LL * (p) + (j))
#define HF_FLAGS_AT(p) HF_TAG_AT(p, HF_LANES)
#define HF_ID_AT(n, p, j) (16LL * (n) + 64LL * (p) + 4LL * (j))
#define HF_GROUPS_SIZE(n) (80LL * (n))

/* A type of its own, so that the proof of a user's code tells the index from that code's bytes. */
typedef struct hf_index_byte {
    uint8_t bits;
} hf_index_byte;
HF_STATIC_ASSERT(sizeof(hf_index_byte) == 1, "a struct of one byte must have no padding");

/* In place of an id: the home group does not settle it. */
#define HF_FURTHER (-2)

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
#include "match.h"  /* comparing all the tags of a group at once */
#include "group.h"  /* reading and writing one group */
#include "block.h"  /* the calls to the allocator */
#include "probe.h"  /* look-ups */
#include "filing.h" /* clear, insert, remove */

#endif
