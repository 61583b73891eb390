/* A hash map that keeps every pair added under a key, like Unreal Engine's TMultiMap, as an include
 * template. Its parameters are those of map.h.
 *
 * A zeroed multimap is empty and valid. A call that fails changes no pair and no id, and leaves its
 * arguments with the caller. Names that end in an underscore are private. docs/multimap.md has the
 * rest. */
#define HF_TABLE_PAIRS
#define HF_TABLE_CHAINS
#include "table/parameters.h"

#ifdef HF_TABLE_PARAMETERS_OK
#include "core/begin.h"

#include "table/type.h"
#include "sparse_array/for_each.h"
#include "multimap/for_key.h"
#ifdef HF_WITH_PROTOTYPES
#include "multimap/prototypes.h"
#endif
#ifdef HF_WITH_BODIES
#include "table/contents.h" /* what the set, the map and the multimap all have */
#include "map/pairs.h"      /* add, find, find_key, keys and values to an array */
#include "map/by_id.h"      /* key_at, value_at */
#include "multimap/walk.h"  /* next_for_key, num_for_key, multi_find */
#include "multimap/loop.h"  /* the steps of HF_MULTIMAP_FOR_KEY */
#ifdef HF_OWNED_STRING
#include "map/strings.h" /* add, and the forms for a slice */
#endif
#ifdef HF_VALUE_EQUAL
#include "multimap/by_value.h" /* find_pair, add_unique, remove_pair, remove_single, equals */
#ifdef HF_OWNED_STRING
#include "multimap/strings.h" /* add_unique */
#endif
#endif
#endif

#include "core/end.h"
#endif

#include "table/undefine.h"
