/* A growable array that behaves like Unreal Engine's TArray, as an include template:
 *
 *     #define HF_NAME ints
 *     #define HF_T int32_t
 *     #define HF_SCALAR
 *     #include <holdfast/array.h>
 *
 * A zeroed array is empty and valid. A call that fails changes nothing, and leaves its argument
 * with the caller. Names that end in an underscore are private. docs/array.md has the rest. */
#include "core/allocator.h"
#include "core/base.h"
#include "core/check.h"
#include "core/growth.h"
#include "core/vector.h"

#include "array/parameters.h"

#ifdef HF_ARRAY_PARAMETERS_OK
/* A template comes after its user's declarations, so any of its names may shadow one of them. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include "array/type.h"
#ifdef __FRAMAC__
#include "array/slots.acsl"
#include "array/state.acsl"
#include "array/change.acsl"
#include "array/matching.acsl"
#endif
#ifdef HF_USER_PROOF
#include "user/array.acsl"
#endif

/* The workings. */
#include "array/slots.h"     /* moving, copying and zeroing runs of slots */
#include "array/ownership.h" /* dropping and cloning them */
#include "array/block.h"     /* the calls to the allocator */
#include "array/storage.h"   /* where the elements are: heap, inline or fixed */

/* The operations. */
#include "array/access.h"   /* num, at, top, last */
#include "array/loop.h"     /* for-each */
#include "array/capacity.h" /* reserve, shrink, and the rules for growing and shrinking */
#include "array/reorder.h"  /* swap, reverse */
#include "array/search.h"   /* find, contains, equals, by key, by predicate */
#include "array/add.h"      /* add, add_unique, insert, emplace */
#include "array/bulk.h"     /* add_ and insert_ uninitialized, zeroed, defaulted */
#include "array/remove.h"   /* pop, remove_at, remove_range, and their swap forms */
#include "array/purge.h"    /* remove, remove_single, remove_all, and their swap forms */
#include "array/resize.h"   /* set_num, reset, empty */
#include "array/life.h"     /* init, free, move */
#ifdef HF_ARRAY_COPIES
#include "array/append.h"  /* append, append_range, insert_range */
#include "array/replace.h" /* from_array, copy, fill, filter_by_predicate */
#endif
#ifndef HF_NO_SORT
#include "array/counted.h" /* heap_top, and what the heap needs of adding and removing */
#define HF_ORDERED_FUNCTIONS "../array/ordered.h"
#define HF_BASE(name) HF_PASTE(HF_PREFIX, _##name)
#define HF_ORDER_KEY(x) x
#define HF_ORDER_KEY_SPEC(x) x
#include "order/both.h" /* the heap, the sorts and the binary searches */
#endif

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif

#include "array/undefine.h"
