/* The trusted leaves of the sort of integers. HF_PLAIN_C selects their proved twins. Each tests
 * HF_ORDER_KIND, a constant, so that no vector code is compiled for any other scalar. */

#if defined(__GNUC__) && !defined(HF_PLAIN_C) && defined(HF_LESS_IS_BUILT_IN)
#include "avx2.h"
#endif

#if defined(HF_AVX2_SORT) && !defined(HF_PLAIN_C) && defined(HF_LESS_IS_BUILT_IN)
#define HF_ORDER_KIND HF_AVX2_KIND(hf_element)
#define HF_ORDER_TARGET HF_AVX2_SORT
#else
#define HF_ORDER_TARGET
#endif

/*@ axiomatic HF_FN(processors) {
      // The elements are integers under `<`, and the processor has the instructions for them.
      predicate HF_FN(supported);
    }

    predicate HF_FN(vectored){L}(hf_element *p, integer lo, integer hi,
                                 hf_comparator less, void *context) =
      HF_FN(supported) && HF_FN(consistent)(HF_BY) && HF_FN(sortable)(p, lo, hi, less);
*/

/* Whether the other leaves may be called. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result ==> HF_FN(supported) && HF_FN(consistent)(HF_BY); */
static inline HF_ALWAYS_INLINE bool HF_FN(has_vectors_)(hf_comparator less, void *context)
{
    (void)less, (void)context;
#ifdef HF_ORDER_KIND
    return HF_ORDER_KIND != 0 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

/* Takes a partition, whose right side is split .. at-1, over the next HF_VECTOR_STEP elements. Returns the
 * new start of that side. It may read the HF_VECTOR_STEP elements before `at`. */
/*@ requires range: HF_FN(vectored)(p, 0, at + HF_VECTOR_STEP, HF_BY) && 0 <= split <= at && HF_VECTOR_STEP <= at;
    requires pivot: HF_FN(comparable)(pivot, less);
    requires right: HF_FN(at_least)(p, split, at, pivot, HF_BY);
    terminates \true; exits \false;
    assigns p[split .. at + HF_VECTOR_STEP - 1];
    ensures range: split <= \result <= split + HF_VECTOR_STEP;
    ensures permuted: HF_FN(permuted){Old, Here}(p, split, at + HF_VECTOR_STEP, less);
    ensures left: HF_FN(at_most)(p, split, \result, pivot, HF_BY);
    ensures right: HF_FN(at_least)(p, \result, at + HF_VECTOR_STEP, pivot, HF_BY); */
static inline HF_ALWAYS_INLINE HF_ORDER_TARGET ptrdiff_t HF_FN(step_)(hf_element *p,
                                                                      ptrdiff_t split, ptrdiff_t at,
                                                                      hf_element pivot, bool ties,
                                                                      hf_comparator less,
                                                                      void *context)
{
#ifdef HF_ORDER_KIND
    (void)less, (void)context;
    if (HF_ORDER_KIND != 0) {
        /* A right side that is shorter than a step is evicted with what lies before it, which is
         * then written over. */
        ptrdiff_t evicted = split < at - HF_VECTOR_STEP ? split : at - HF_VECTOR_STEP;
        split += hf_avx2_deal(p + split, p + at, p + evicted, &pivot, ties, HF_ORDER_KIND);
    }
    return split;
#else
    ptrdiff_t right = split;
    /*@ loop invariant range: at <= i <= at + HF_VECTOR_STEP && split <= right <= split + i - at;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, split, at + HF_VECTOR_STEP, less);
        loop invariant left: HF_FN(at_most)(p, split, right, pivot, HF_BY);
        loop invariant right: HF_FN(at_least)(p, right, i, pivot, HF_BY);
        loop assigns i, right, p[split .. at + HF_VECTOR_STEP - 1];
        loop variant at + HF_VECTOR_STEP - i; */
    for (ptrdiff_t i = at; i < at + HF_VECTOR_STEP; i++) {
        bool left = HF_FN(goes_left_)(p, i, pivot, ties, less, context);
        HF_BASE(transpose_)(p, right, i);
        right += left;
    }
    return right;
#endif
}

/* Sorts 16 elements. */
/*@ requires range: HF_FN(vectored)(p, lo, lo + 16, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. lo + 15];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, lo + 16, less);
    ensures rising: HF_FN(rising)(p, lo, lo + 16, HF_BY); */
static inline HF_ORDER_TARGET void HF_FN(sort_block_)(hf_element *p, ptrdiff_t lo,
                                                      hf_comparator less, void *context)
{
#ifdef HF_ORDER_KIND
    (void)less, (void)context;
    if (HF_ORDER_KIND != 0)
        hf_avx2_network(p + lo, 16, HF_ORDER_KIND);
#else
    HF_FN(insertion_sort_)(p, lo, lo + 16, less, context);
#endif
}

/* Merges the two halves of n elements. */
/*@ requires range: HF_FN(vectored)(p, lo, lo + n, HF_BY) && (n == 32 || n == 64);
    requires halves: HF_FN(rising)(p, lo, lo + n / 2, HF_BY) &&
      HF_FN(rising)(p, lo + n / 2, lo + n, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. lo + n - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, lo + n, less);
    ensures rising: HF_FN(rising)(p, lo, lo + n, HF_BY); */
static inline HF_ORDER_TARGET void HF_FN(merge_blocks_)(hf_element *p, ptrdiff_t lo, ptrdiff_t n,
                                                        hf_comparator less, void *context)
{
#ifdef HF_ORDER_KIND
    (void)less, (void)context;
    if (HF_ORDER_KIND != 0 && n == 32)
        hf_avx2_network(p + lo, 32, HF_ORDER_KIND);
    else if (HF_ORDER_KIND != 0)
        hf_avx2_network(p + lo, 64, HF_ORDER_KIND);
#else
    HF_FN(insertion_sort_)(p, lo, lo + n, less, context);
#endif
}
