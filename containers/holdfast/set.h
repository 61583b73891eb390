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
#include "core/begin.h"

#include "table/type.h"
#include "sparse_array/for_each.h"
#ifdef HF_WITH_PROTOTYPES
#include "set/prototypes.h"
#endif
#ifdef HF_WITH_BODIES
#include "table/contents.h" /* what the set, the map and the multimap all have */
#include "set/elements.h"   /* add, find, includes, equals, sort */
#ifdef HF_OWNED_STRING
#include "set/strings.h" /* add, and the forms for a slice */
#endif
#ifdef HF_TABLE_COPIES
#include "set/algebra.h" /* union, intersect, difference, to_array */
#endif
#endif

#include "core/end.h"
#endif

#include "table/undefine.h"
