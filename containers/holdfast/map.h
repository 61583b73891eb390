/* A hash map whose pairs have stable ids, like Unreal Engine's TMap, as an include template:
 *
 *     #define HF_NAME scores
 *     #define HF_KEY uint64_t
 *     #define HF_VALUE int
 *     #define HF_SCALAR
 *     #include <holdfast/map.h>
 *
 * A zeroed map is empty and valid. A call that fails changes no pair and no id, and leaves its
 * arguments with the caller. Names that end in an underscore are private. docs/map.md has the
 * rest. */
#define HF_IS_MAP
#define HF_TABLE_PAIRS
#include "table/parameters.h"

#ifdef HF_TABLE_PARAMETERS_OK
#include "core/begin.h"

#include "table/type.h"
#include "sparse_array/for_each.h"
#ifdef HF_WITH_PROTOTYPES
#include "map/prototypes.h"
#endif
#ifdef HF_WITH_BODIES
#include "table/contents.h" /* what the set, the map and the multimap all have */
#include "map/pairs.h"      /* add, find, find_key, keys and values to an array */
#include "map/by_id.h"      /* key_at, value_at */
#include "map/defaults.h"   /* find_or_add, find_ref */
#include "map/values.h"     /* find_checked, remove_and_copy_value, equals */
#include "map/many.h"       /* find_many */
#ifdef HF_OWNED_STRING
#include "map/strings.h"         /* add, and the forms for a slice */
#include "map/string_defaults.h" /* find_or_add, likewise */
#endif
#ifndef HF_NO_SORT
#include "map/sort.h" /* key_sort, value_sort */
#endif
#endif

#include "core/end.h"
#endif

#include "table/undefine.h"
