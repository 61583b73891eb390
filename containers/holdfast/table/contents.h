/* What the set, the map and the multimap share. Each is a table: a sparse array of elements, and an
 * index from the hash of a key to the id of its leader. In a set or a map every element leads. In a
 * multimap the first pair of each key does, and the others are chained to it. */

#include "../core/hash.h"
#include "../core/scalar.h"
#include "../index/index.h"

#include "../core/hooks.h"
#include "parts.h"
#ifdef __FRAMAC__
#include "keys.acsl"
#ifdef HF_TABLE_CHAINS
#include "../multimap/chains.acsl"
#else
#include "unique.acsl"
#endif
#include "state.acsl"
#include "change.acsl"
#endif
#ifdef HF_USER_PROOF
#include "../user/table.acsl"
#endif

/* The workings. */
#include "indexing.h" /* filing ids, and rebuilding or replacing the index */
#include "storage.h"  /* growing and shrinking the three blocks */

/* The operations, and among them the steps in which the kinds differ. */
#include "access.h" /* num, at, iteration */
#include "find.h"   /* find_id, contains, and their by_hash forms */
#include "claim.h"  /* taking a slot */
#ifdef HF_TABLE_CHAINS
#include "../multimap/links.h"
#include "../multimap/chains.h"
#else
#include "unique.h"
#endif
#include "add.h"     /* reserve, and the add that each kind wraps */
#include "remove.h"  /* remove, remove_by_id, reset, empty */
#include "compact.h" /* shrink, compact */
#include "life.h"    /* init, free, move */
#ifdef HF_OWNED_STRING
#include "strings.h" /* look-ups by a slice, and getting a key to store */
#endif
#ifdef HF_TABLE_KEY_COPIES
#include "export.h" /* keys to an array */
#endif
#ifdef HF_TABLE_COPIES
#include "copy.h"    /* copy */
#include "staging.h" /* cloning into a buffer */
#include "append.h"  /* append */
#endif
#ifndef HF_NO_SORT
#include "sort.h" /* sort_by, stable_sort_by */
#endif
