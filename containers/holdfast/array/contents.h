/* The array's functions. */

#include "../core/hooks.h"
#ifdef __FRAMAC__
#include "slots.acsl"
#include "state.acsl"
#include "change.acsl"
#include "matching.acsl"
#endif
#ifdef HF_USER_PROOF
#include "../user/array.acsl"
#endif

/* The workings. */
#include "slots.h"     /* moving, copying and zeroing runs of slots */
#include "ownership.h" /* dropping and cloning them */
#include "block.h"     /* the calls to the allocator */
#include "storage.h"   /* where the elements are: heap, inline or fixed */

/* The operations. */
#include "access.h"   /* num, at, top, last */
#include "loop.h"     /* the steps of a for-each */
#include "capacity.h" /* reserve, shrink, and the rules for growing and shrinking */
#include "reorder.h"  /* swap, reverse */
#include "search.h"   /* find, contains, equals, by key, by predicate */
#include "add.h"      /* add, add_unique, insert, emplace */
#include "bulk.h"     /* add_ and insert_ uninitialized, zeroed, defaulted */
#include "remove.h"   /* pop, remove_at, remove_range, and their swap forms */
#include "purge.h"    /* remove, remove_single, remove_all, and their swap forms */
#include "resize.h"   /* set_num, reset, empty */
#include "life.h"     /* init, free, move */
#ifdef HF_ARRAY_COPIES
#include "append.h"  /* append, append_range, insert_range */
#include "replace.h" /* from_array, copy, fill, filter_by_predicate */
#endif
#ifndef HF_NO_SORT
#include "counted.h" /* heap_top, and what the heap needs of adding and removing */
#define HF_ORDERED_FUNCTIONS "../array/ordered.h"
#define HF_BASE(name) HF_PASTE(HF_PREFIX, _##name)
#define HF_ORDER_KEY(x) x
#define HF_ORDER_KEY_SPEC(x) x
#include "../order/both.h" /* the heap, the sorts and the binary searches */
#endif
