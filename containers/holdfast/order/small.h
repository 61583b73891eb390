/* Sorts for short ranges, in which no branch depends on a comparison. */

/* Puts two elements in order. Equivalent ones stay as they are. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= i <= j < hi;
    terminates \true; exits \false;
    assigns p[i], p[j];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures ordered: HF_FN(consistent)(HF_BY) ==>
      (\old(HF_FN(before)(HF_BASE(slot)(p, j), HF_BASE(slot)(p, i), HF_BY)) ?
         HF_BASE(exchanged){Old, Here}(p, i, j, j, i) :
         HF_BASE(exchanged){Old, Here}(p, i, j, i, j)); */
static inline HF_ALWAYS_INLINE void HF_FN(order_pair_)(hf_element *p, ptrdiff_t i, ptrdiff_t j,
                                                       hf_comparator less, void *context)
/*@ ghost (ptrdiff_t lo, ptrdiff_t hi) */
{
    HF_BASE(transpose_if_)(p, i, j, HF_FN(precedes_)(p, j, p, i, less, context));
}

/* Moves p[at] down into the run before it. */
/*@ requires range: HF_FN(sortable)(p, lo, at + 1, less) && lo <= at;
    requires rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, at, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. at];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, at + 1, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, at + 1, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) && \old(HF_FN(insertable)(p, lo, at, HF_BY)) ==>
      HF_FN(steady)(p, lo, at + 1, lo, at + 1, HF_BY); */
static inline void HF_FN(insert_)(hf_element *p, ptrdiff_t lo, ptrdiff_t at, hf_comparator less,
                                  void *context)
{
    /*@ loop invariant range: lo <= k <= at;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, at + 1, less);
        loop invariant rising: HF_FN(consistent)(HF_BY) ==> HF_FN(inserting)(p, lo, k, at, HF_BY);
        loop invariant steady:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(insertable)(p, lo, at, HF_BY), Pre) ==>
            HF_FN(inserting_stably)(p, lo, k, at, HF_BY);
        loop assigns k, p[lo .. at];
        loop variant k; */
    for (ptrdiff_t k = at; k > lo; k--)
        HF_FN(order_pair_)(p, k - 1, k, less, context) /*@ ghost (lo, at + 1) */;
}

/* A stable sort: quadratic, but linear on a range that is in order. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Old}(p, lo, hi) ==>
      HF_FN(steady)(p, lo, hi, lo, hi, HF_BY); */
static inline void HF_FN(insertion_sort_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                          hf_comparator less, void *context)
{
    if (lo == hi)
        return;
    /*@ loop invariant range: lo < at <= hi;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, at, less);
        loop invariant rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, at, HF_BY);
        loop invariant steady: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Pre}(p, lo, hi) ==>
          HF_FN(steady)(p, lo, at, lo, at, HF_BY);
        loop assigns at, p[lo .. hi - 1];
        loop variant hi - at; */
    for (ptrdiff_t at = HF_FN(run_end_)(p, lo, hi, less, context); at < hi; at++)
        HF_FN(insert_)(p, lo, at, less, context);
}

/* Runs the network on n elements. For a constant n it unrolls to straight code, except under ASan,
 * where that takes seconds to compile. */
/*@ requires range: HF_FN(sortable)(p, lo, lo + n, less);
    terminates \true; exits \false;
    assigns p[lo .. lo + n - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, lo + n, less); */
static inline HF_ALWAYS_INLINE void HF_FN(network_)(hf_element *p, ptrdiff_t lo, ptrdiff_t n,
                                                    hf_comparator less, void *context)
{
    const char *pairs = HF_NETWORK;
#if defined(HF_ORDER_LESS) && defined(__GNUC__) && !defined(HF_PLAIN_C) && !defined(HF_ASAN)
#pragma GCC unroll 63
#endif
    /*@ loop invariant range: 0 <= k <= HF_NETWORK_PAIRS;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, lo + n, less);
        loop assigns k, p[lo .. lo + n - 1];
        loop variant HF_NETWORK_PAIRS - k; */
    for (ptrdiff_t k = 0; k < HF_NETWORK_PAIRS; k++) {
        ptrdiff_t i = pairs[2 * k] - 'a', j = pairs[2 * k + 1] - 'a';
        if (0 <= i && i < j && j < n)
            HF_FN(order_pair_)(p, lo + i, lo + j, less, context) /*@ ghost (lo, lo + n) */;
    }
}

/* Sorts at most HF_NETWORK_PLACES elements. The network does the work. The insertion sort after
 * it only checks, in one predictable pass, so that no proof rests on the network's table. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY); */
static inline void HF_FN(small_sort_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_comparator less,
                                      void *context)
{
#if defined(HF_ORDER_LESS) && defined(HF_SCALAR)
    /* With code for each size, scalars stay in registers throughout. */
    /* clang-format off */
    switch (hi - lo) {
    case 2: HF_FN(network_)(p, lo, 2, less, context); break;
    case 3: HF_FN(network_)(p, lo, 3, less, context); break;
    case 4: HF_FN(network_)(p, lo, 4, less, context); break;
    case 5: HF_FN(network_)(p, lo, 5, less, context); break;
    case 6: HF_FN(network_)(p, lo, 6, less, context); break;
    case 7: HF_FN(network_)(p, lo, 7, less, context); break;
    case 8: HF_FN(network_)(p, lo, 8, less, context); break;
    case 9: HF_FN(network_)(p, lo, 9, less, context); break;
    case 10: HF_FN(network_)(p, lo, 10, less, context); break;
    case 11: HF_FN(network_)(p, lo, 11, less, context); break;
    case 12: HF_FN(network_)(p, lo, 12, less, context); break;
    case 13: HF_FN(network_)(p, lo, 13, less, context); break;
    case 14: HF_FN(network_)(p, lo, 14, less, context); break;
    case 15: HF_FN(network_)(p, lo, 15, less, context); break;
    case 16: HF_FN(network_)(p, lo, 16, less, context); break;
    default: break;
    }
    /* clang-format on */
#else
    HF_FN(network_)(p, lo, hi - lo, less, context);
#endif
    HF_FN(insertion_sort_)(p, lo, hi, less, context);
}
