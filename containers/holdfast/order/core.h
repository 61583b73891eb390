/* Heaps, sorts and searches on a pointer and indices, for one order. It follows moves.h, and
 * undefine.h forgets its parameters:
 *
 *     HF_ORDER(name)           the name of each function
 *     HF_ORDER_LESS(x, y)      the order, compiled in; the `less` and `context` arguments are then
 *                              ignored. Without it, `less` is called.
 *     HF_ORDER_LESS_SPEC       its twin in ACSL
 *
 * A container calls sort_, stable_sort_ or stable_sort_in_place_, heap_sort_, is_sorted_, bound_,
 * search_, heapify_, rise_, extract_ and is_heap_. None allocates, drops or clones. */

/* Until the end of this file, HF_FN gives this order's names. */
#undef HF_FN
#define HF_FN HF_ORDER
#define hf_comparator HF_PASTE(HF_PREFIX, _comparator)

typedef HF_BASE(element) hf_element;

/* For a container's functions, which are written once for both orders: the name of each, the
 * parameters that it ends with, and the comparator and context that it passes on. */
#ifdef HF_ORDER_LESS
#define HF_ORDERED_FN(name) HF_PASTE(HF_PREFIX, _##name)
#define HF_ORDER_PARAMETERS
#define HF_ORDER_ARGUMENTS
#define HF_GIVEN_LESS ((hf_comparator)0)
#define HF_GIVEN HF_GIVEN_LESS, ((void *)0)
#define HF_CHECK_GIVEN() ((void)0)
#else
#define HF_ORDERED_FN(name) HF_PASTE(HF_PREFIX, _##name##_by)
#define HF_ORDER_PARAMETERS , hf_comparator less, void *context
#define HF_ORDER_ARGUMENTS , less, context
#define HF_GIVEN_LESS less
#define HF_GIVEN less, context
#define HF_CHECK_GIVEN() hf_check_comparator(__func__, less != NULL)
#endif

/* An array of scalars has code of its own for the order that is compiled in. */
#if defined(HF_ORDER_LESS) && defined(HF_SCALAR) && defined(HF_ARRAY_PARAMETERS_OK)
#define HF_ORDER_SCALARS
#endif

#ifdef __FRAMAC__
#include "order.acsl"
#include "lemmas.acsl"
#endif

#include "compare.h" /* the comparison, and runs in order */
#include "search.h"  /* binary search */
#include "heap.h"    /* binary heaps */
#include "small.h"   /* sorts for short ranges */
#include "quick.h"   /* quicksort and heap_sort */
#ifdef HF_ORDER_SCALARS
#include "leaves.h" /* a partition's step and sorting networks, in vectors */
#ifdef __FRAMAC__
#include "vectors.acsl"
#endif
#include "vectors.h" /* the quicksort of integers that is made of them */
#endif
#include "sort.h" /* sort */
#ifdef HF_FIXED
#include "in_place.h" /* stable_sort, without a buffer */
#else
#include "merge.h" /* stable_sort */
#endif

#undef HF_FN
#define HF_FN(name) HF_PASTE(HF_PREFIX, _##name)
#undef HF_BY
