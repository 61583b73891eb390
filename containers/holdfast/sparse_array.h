/* An array whose elements keep their indices, like Unreal Engine's TSparseArray, as an include
 * template:
 *
 *     #define HF_NAME actors
 *     #define HF_T actor
 *     #include <holdfast/sparse_array.h>
 *
 * A zeroed one is empty and valid. A call that fails changes no element and no index, and leaves
 * its argument with the caller. Names that end in an underscore are private.
 * docs/sparse_array.md has the rest. */
#include "core/allocator.h"
#include "core/check.h"
#include "core/growth.h"

#include "sparse_array/parameters.h"

#ifdef HF_SPARSE_PARAMETERS_OK
/* A template comes after its user's declarations, so any of its names may shadow one of them. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include "bit_array/block.h"
#include "bit_array/cursor.h"
#include "bit_array/pairs.h"
#include "sparse_array/type.h"
#ifdef __FRAMAC__
#include "core/element.acsl"
#include "core/logs.acsl"
#include "sparse_array/state.acsl"
#include "sparse_array/change.acsl"
#include "sparse_array/list.acsl"
#include "sparse_array/search.acsl"
#endif

/* The workings. */
#include "core/element.h"
#include "sparse_array/cell.h"    /* the only code that names a slot's members */
#include "sparse_array/block.h"   /* the calls to the allocator */
#include "sparse_array/writers.h" /* one store each */
#include "sparse_array/list.h"    /* the steps that keep the free list */
#include "sparse_array/storage.h" /* growing and shrinking the two blocks */

/* The operations. */
#include "sparse_array/access.h"  /* num, is_allocated, at, iteration */
#include "sparse_array/search.h"  /* equals, by predicate */
#include "sparse_array/add.h"     /* reserve, add, add_lowest, insert_at, emplace_at */
#include "sparse_array/remove.h"  /* remove_at, remove_range, reset, empty */
#include "sparse_array/compact.h" /* shrink, compact, sort_free_list */
#include "sparse_array/life.h"    /* init, free */
#if defined(HF_CLONE) || !defined(HF_DROP)
#include "sparse_array/copy.h"
#endif
#ifndef HF_NO_SORT
/* The sorts move whole slots. */
typedef hf_cell HF_FN(cells_element);
#define HF_ORDERED_FUNCTIONS "../sparse_array/sort.h"
#define HF_BASE(name) HF_PASTE(HF_NAME, _cells_##name)
#define HF_ORDER_KEY(x) (*HF_PASTE(HF_NAME, _held_)(&(x), 0))
#define HF_ORDER_KEY_SPEC(x) HF_PASTE(HF_NAME, _held_of)(x)
#include "order/both.h"
#endif

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif

#include "sparse_array/undefine.h"
