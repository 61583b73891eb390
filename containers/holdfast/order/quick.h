/* The sorts that need no buffer: heap sort, and a quicksort that falls back on it. */

/* Reverses a range that is in descending order. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    requires falling: HF_FN(consistent)(HF_BY) ==> HF_FN(falling)(p, lo, hi, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures sorted: HF_FN(consistent)(HF_BY) ==> HF_FN(sorted)(p, lo, hi, HF_BY); */
static inline void HF_FN(turn_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi)
/*@ ghost (hf_comparator less, void *context) */
{
    HF_BASE(flip_)(p, lo, hi);
    /*@ assert rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY); */
    /*@ ghost HF_FN(chain)(p, lo, hi, HF_BY); */
}

/* Moves a heap's least element to its last slot. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo < hi;
    requires heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, lo, lo, hi, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures last: HF_BASE(slot)(p, hi - 1) == HF_BASE(slot){Old}(p, lo);
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, lo, lo, hi - 1, HF_BY);
    ensures least: HF_FN(consistent)(HF_BY) ==>
      !HF_FN(before)(HF_BASE(slot)(p, lo), HF_BASE(slot)(p, hi - 1), HF_BY); */
static inline void HF_FN(retire_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_comparator less,
                                  void *context)
{
    /*@ ghost hf_element root = p[lo];
              HF_FN(root_is_least)(p, lo, hi, HF_BY);
              HF_FN(weigh)(p, lo, hi, root, HF_BY); */
    HF_FN(extract_)(p, lo, hi, lo, less, context);
    /*@ assert least: HF_FN(consistent)(HF_BY) ==> HF_FN(none_before)(p, lo, hi, root, HF_BY); */
    /*@ ghost HF_FN(weigh)(p, lo, hi, root, HF_BY); */
}

/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures sorted: HF_FN(consistent)(HF_BY) ==> HF_FN(sorted)(p, lo, hi, HF_BY); */
static inline void HF_FN(heap_sort_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_comparator less,
                                     void *context)
{
    HF_FN(heapify_)(p, lo, hi, less, context);
    /*@ loop invariant range: lo <= end <= hi;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, hi, less);
        loop invariant heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, lo, lo, end, HF_BY);
        loop invariant falling: HF_FN(consistent)(HF_BY) ==> HF_FN(falling)(p, end, hi, HF_BY);
        loop invariant next: HF_FN(consistent)(HF_BY) && end < hi ==>
          !HF_FN(before)(HF_BASE(slot)(p, lo), HF_BASE(slot)(p, end), HF_BY);
        loop assigns end, p[lo .. hi - 1];
        loop variant end; */
    for (ptrdiff_t end = hi; end > lo; end--)
        HF_FN(retire_)(p, lo, end, less, context);
    HF_FN(turn_)(p, lo, hi) /*@ ghost (HF_BY) */;
}

/* Which of three places holds the median. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    requires places: lo <= i < hi && lo <= j < hi && lo <= k < hi;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: lo <= \result < hi; */
static inline ptrdiff_t HF_FN(median_)(const hf_element *p, ptrdiff_t i, ptrdiff_t j, ptrdiff_t k,
                                       hf_comparator less, void *context)
/*@ ghost (ptrdiff_t lo, ptrdiff_t hi) */
{
    bool ij = HF_FN(precedes_)(p, i, p, j, less, context);
    bool jk = HF_FN(precedes_)(p, j, p, k, less, context);
    bool ik = HF_FN(precedes_)(p, i, p, k, less, context);
    ptrdiff_t outer = ij == ik ? k : i;
    return ij == jk ? j : outer;
}

/* Where to take the pivot from. The samples lie round the quartiles, because partitioning leaves
 * extreme values at the ends of a range that was nearly sorted. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo < hi;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: lo <= \result < hi; */
static inline ptrdiff_t HF_FN(pivot_)(const hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                      hf_comparator less, void *context)
{
    ptrdiff_t n = hi - lo, quarter = n / 4, i = lo + quarter, j = i + quarter, k = j + quarter;
    if (n > HF_NINTHER_ABOVE) {
        ptrdiff_t step = quarter / 3;
        i = HF_FN(median_)(p, i - step, i, i + step, less, context) /*@ ghost (lo, hi) */;
        j = HF_FN(median_)(p, j - step, j, j + step, less, context) /*@ ghost (lo, hi) */;
        k = HF_FN(median_)(p, k - step, k, k + step, less, context) /*@ ghost (lo, hi) */;
    }
    return HF_FN(median_)(p, i, j, k, less, context) /*@ ghost (lo, hi) */;
}

/* Lomuto's partition, which returns the start of the right side. Every element is exchanged, so
 * no branch depends on a comparison. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && HF_FN(comparable)(pivot, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: lo <= \result <= hi;
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures sides: HF_FN(consistent)(HF_BY) ==>
      HF_FN(at_most)(p, lo, \result, pivot, HF_BY) &&
      HF_FN(at_least)(p, \result, hi, pivot, HF_BY); */
static inline HF_ALWAYS_INLINE ptrdiff_t HF_FN(partition_)(hf_element *p, ptrdiff_t lo,
                                                           ptrdiff_t hi, hf_element pivot,
                                                           bool ties, hf_comparator less,
                                                           void *context)
{
    ptrdiff_t split = lo;
    /*@ loop invariant range: lo <= split <= i <= hi;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, hi, less);
        loop invariant left: HF_FN(consistent)(HF_BY) ==> HF_FN(at_most)(p, lo, split, pivot, HF_BY);
        loop invariant right:
          HF_FN(consistent)(HF_BY) ==> HF_FN(at_least)(p, split, i, pivot, HF_BY);
        loop assigns i, split, p[lo .. hi - 1];
        loop variant hi - i; */
    for (ptrdiff_t i = lo; i < hi; i++) {
        /* Counted before the exchange, the comparison is one add with carry. */
        ptrdiff_t place = split;
        split += HF_FN(goes_left_)(p, i, pivot, ties, less, context);
        HF_BASE(transpose_)(p, place, i);
    }
    return split;
}

/* Puts p[lo] in its final place, which it returns. With `ties`, its equivalents go before it. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo < hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: lo <= \result < hi;
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures sides: HF_FN(consistent)(HF_BY) ==>
      HF_FN(at_most)(p, lo, \result, HF_BASE(slot)(p, \result), HF_BY) &&
      HF_FN(at_least)(p, \result + 1, hi, HF_BASE(slot)(p, \result), HF_BY); */
static inline ptrdiff_t HF_FN(split_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, bool ties,
                                      hf_comparator less, void *context)
{
    hf_element pivot = p[lo];
    ptrdiff_t first = lo + 1;
    /* Two calls, so that neither loop tests `ties`. */
    ptrdiff_t right = ties ? HF_FN(partition_)(p, first, hi, pivot, true, less, context)
                           : HF_FN(partition_)(p, first, hi, pivot, false, less, context);
    ptrdiff_t place = right - 1;
    HF_BASE(transpose_)(p, lo, place);
    return place;
}

/* Moves a pivot to p[lo], and says whether it is equivalent to the element before the range. It is
 * then the least in the range, so its equivalents can be gathered and need no more sorting. */
/*@ requires range: HF_FN(sortable)(p, 0, hi, less) && 0 <= lo < hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less); */
static inline bool HF_FN(choose_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_comparator less,
                                  void *context)
{
    HF_BASE(transpose_)(p, lo, HF_FN(pivot_)(p, lo, hi, less, context));
    return lo > 0 && !HF_FN(precedes_)(p, lo - 1, p, lo, less, context);
}

/* `depth` bounds the recursion, and so the work done before heap sort takes over. */
/*@ requires range: HF_FN(sortable)(p, 0, hi, less) && 0 <= lo <= hi && 0 <= depth;
    terminates \true;
    decreases depth;
    exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(quick_sort_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t depth,
                                      hf_comparator less, void *context)
{
    if (hi - lo <= HF_NETWORK_PLACES) {
        HF_FN(small_sort_)(p, lo, hi, less, context);
    } else if (depth == 0) {
        HF_FN(heap_sort_)(p, lo, hi, less, context);
    } else {
        bool ties = HF_FN(choose_)(p, lo, hi, less, context);
        ptrdiff_t place = HF_FN(split_)(p, lo, hi, ties, less, context), right = place + 1;
        /*@ assert split: HF_FN(permuted){Pre, Here}(p, lo, hi, less); */
        /*@ ghost hf_element pivot = p[place];
                  HF_FN(weigh)(p, lo, place, pivot, HF_BY);
                  HF_FN(weigh)(p, right, hi, pivot, HF_BY); */
        if (!ties || HF_FN(run_end_)(p, lo, right, less, context) < right)
            HF_FN(quick_sort_)(p, lo, place, depth - 1, less, context);
        /*@ assert half: HF_FN(permuted){Pre, Here}(p, lo, hi, less); */
        /*@ assert left: HF_FN(consistent)(HF_BY) ==>
              HF_FN(half_done)(p, lo, place, hi, pivot, HF_BY); */
        HF_FN(quick_sort_)(p, right, hi, depth - 1, less, context);
        /*@ assert whole: HF_FN(permuted){Pre, Here}(p, lo, hi, less); */
        /*@ assert both: HF_FN(consistent)(HF_BY) ==>
              HF_FN(half_done)(p, lo, place, hi, pivot, HF_BY); */
        /*@ ghost HF_FN(splice)(p, lo, place, hi, pivot, HF_BY); */
    }
}
