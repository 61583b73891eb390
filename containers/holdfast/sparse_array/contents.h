/* The sparse array's functions. The sets and maps include this too, under a longer prefix. */

/* Private: the fuzz targets lower it, to meet the limit without gigabytes. */
#ifndef HF_SLOT_LIMIT_
#define HF_SLOT_LIMIT_ INT32_MAX
#endif

#include "../bit_array/block.h"
#include "../bit_array/cursor.h"
#include "../bit_array/pairs.h"
#ifdef __FRAMAC__
#include "../core/element.acsl"
#include "../core/logs.acsl"
#include "state.acsl"
#include "change.acsl"
#include "list.acsl"
#include "search.acsl"
#endif

/* The workings. */
#include "../core/element.h"
#include "cell.h"    /* the only code that names a slot's members */
#include "block.h"   /* the calls to the allocator */
#include "writers.h" /* one store each */
#include "list.h"    /* the steps that keep the free list */
#include "storage.h" /* growing and shrinking the two blocks */

/* The operations. */
#include "access.h"  /* num, is_allocated, at, iteration */
#include "search.h"  /* equals, by predicate */
#include "add.h"     /* reserve, add, add_lowest, insert_at, emplace_at */
#include "remove.h"  /* remove_at, remove_range, reset, empty */
#include "compact.h" /* shrink, compact, sort_free_list */
#include "life.h"    /* init, free */
#if defined(HF_CLONE) || !defined(HF_DROP)
#include "copy.h"
#endif
#ifndef HF_NO_SORT
typedef hf_cell HF_FN(cells_element);
#define HF_ORDERED_FUNCTIONS "../sparse_array/sort.h"
#include "ordering.h"
#include "../order/both.h"
#endif
