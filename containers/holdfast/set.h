/* A hash set whose elements have stable ids, like Unreal Engine's TSet, as an include template:
 *
 *     #define HF_NAME names
 *     #define HF_T const char *
 *     #define HF_STRING
 *     #include <holdfast/set.h>
 *
 * A zeroed set is empty and valid. A call that fails changes no element and no id, and leaves its
 * argument with the caller. Names that end in an underscore are private. docs/set.md has the
 * rest. */
#include "table/parameters.h"

#ifdef HF_TABLE_PARAMETERS_OK
#include "table/begin.h"

#include "table/contents.h" /* what the set, the map and the multimap all have */
#include "set/elements.h"   /* add, find, includes, equals, sort */
#ifdef HF_TABLE_COPIES
#include "set/algebra.h" /* union, intersect, difference, to_array */
#endif

#include "table/end.h"
#endif

#include "table/undefine.h"
