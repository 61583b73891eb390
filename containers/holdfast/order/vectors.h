/* A quicksort of integers, made of the leaves of leaves.h. It works from left to right, so all that
 * lies before a range is in its final place. A short range can therefore be widened to the left, to
 * the size of a network. */

/*@ requires range: HF_FN(vectored)(p, lo, lo + n, HF_BY) && (n == 16 || n == 32 || n == 64);
    terminates \true;
    decreases n;
    exits \false;
    assigns p[lo .. lo + n - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, lo + n, less);
    ensures rising: HF_FN(rising)(p, lo, lo + n, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(sort_blocks_)(hf_element *p, ptrdiff_t lo, ptrdiff_t n, hf_comparator less,
                                       void *context)
{
    if (n == 16) {
        HF_FN(sort_block_)(p, lo, less, context);
        return;
    }
    HF_FN(sort_blocks_)(p, lo, n / 2, less, context);
    HF_FN(sort_blocks_)(p, lo + n / 2, n / 2, less, context);
    HF_FN(merge_blocks_)(p, lo, n, less, context);
}

/* The size of the least network that holds n elements, or of the greatest. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == (n <= 16 ? 16 : n <= 32 ? 32 : 64); */
static inline ptrdiff_t HF_FN(window_)(ptrdiff_t n)
{
    return n <= 16 ? 16 : n <= 32 ? 32 : 64;
}

/* Sorts a short range, as part of the n elements that end with it. */
/*@ requires range: HF_FN(vectored)(p, 0, hi, HF_BY) && 0 <= hi - n <= lo <= hi;
    requires size: n == 16 || n == 32 || n == 64;
    requires settled: HF_FN(settled)(p, lo, hi, HF_BY);
    terminates \true; exits \false;
    assigns p[0 .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, hi, less);
    ensures rising: HF_FN(rising)(p, 0, hi, HF_BY); */
static inline void HF_FN(sort_window_)(hf_element *p, ptrdiff_t hi, ptrdiff_t n, hf_comparator less,
                                       void *context) /*@ ghost (ptrdiff_t lo) */
{
    ptrdiff_t start = hi - n;
    /*@ ghost HF_FN(survey)(p, lo, hi, HF_BY);
              HF_FN(chain)(p, 0, lo, HF_BY);
              HF_FN(survey)(p, start, hi, HF_BY); */
    /*@ assert wider: HF_FN(settled)(p, start, hi, HF_BY); */
    HF_FN(sort_blocks_)(p, start, n, less, context);
    /*@ assert still: HF_FN(settled)(p, start, hi, HF_BY); */
    /*@ ghost HF_FN(survey)(p, start, hi, HF_BY); */
}

/* As partition_. That takes the elements which fill no step, and any that are too near the start of
 * the array for one. */
/*@ requires range: HF_FN(vectored)(p, 0, hi, HF_BY) && 0 <= lo <= hi && 2 * HF_VECTOR_STEP <= hi;
    requires pivot: HF_FN(comparable)(pivot, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: lo <= \result <= hi;
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures left: HF_FN(at_most)(p, lo, \result, pivot, HF_BY);
    ensures right: HF_FN(at_least)(p, \result, hi, pivot, HF_BY); */
static inline HF_ALWAYS_INLINE HF_ORDER_TARGET ptrdiff_t
HF_FN(vector_partition_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_element pivot, bool ties,
                         hf_comparator less, void *context)
{
    ptrdiff_t steps = (hi - lo) / HF_VECTOR_STEP;
    if (hi - steps * HF_VECTOR_STEP < HF_VECTOR_STEP)
        steps--;
    ptrdiff_t at = hi - steps * HF_VECTOR_STEP;
    ptrdiff_t split = HF_FN(partition_)(p, lo, at, pivot, ties, less, context);
    /*@ loop invariant range: lo <= split <= at <= hi && HF_VECTOR_STEP <= at &&
          at == hi - steps * HF_VECTOR_STEP;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, hi, less);
        loop invariant left: HF_FN(at_most)(p, lo, split, pivot, HF_BY);
        loop invariant right: HF_FN(at_least)(p, split, at, pivot, HF_BY);
        loop assigns steps, at, split, p[lo .. hi - 1];
        loop variant steps; */
    for (; steps > 0; steps--, at += HF_VECTOR_STEP)
        split = HF_FN(step_)(p, split, at, pivot, ties, less, context);
    return split;
}

/* As split_. */
/*@ requires range: HF_FN(vectored)(p, 0, hi, HF_BY) && 0 <= lo < hi && 2 * HF_VECTOR_STEP <= hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: lo <= \result < hi;
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures left: HF_FN(at_most)(p, lo, \result, HF_BASE(slot)(p, \result), HF_BY);
    ensures right: HF_FN(at_least)(p, \result + 1, hi, HF_BASE(slot)(p, \result), HF_BY); */
static inline HF_ORDER_TARGET ptrdiff_t HF_FN(vector_split_)(hf_element *p, ptrdiff_t lo,
                                                             ptrdiff_t hi, bool ties,
                                                             hf_comparator less, void *context)
{
    hf_element pivot = p[lo];
    ptrdiff_t first = lo + 1;
    ptrdiff_t right = ties ? HF_FN(vector_partition_)(p, first, hi, pivot, true, less, context)
                           : HF_FN(vector_partition_)(p, first, hi, pivot, false, less, context);
    ptrdiff_t place = right - 1;
    HF_BASE(transpose_)(p, lo, place);
    return place;
}

/* Chooses a pivot, and puts it in its final place, which it returns. */
/*@ requires range: HF_FN(vectored)(p, 0, hi, HF_BY) && 0 <= lo < hi && 2 * HF_VECTOR_STEP <= hi;
    requires settled: HF_FN(settled)(p, lo, hi, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: lo <= \result < hi;
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, hi, less);
    ensures settled: HF_FN(settled)(p, lo, \result, HF_BY);
    ensures placed: HF_FN(placed)(p, \result, hi, HF_BY);
    ensures equals: 0 < lo &&
      !HF_FN(before)(HF_BASE(slot)(p, lo - 1), HF_BASE(slot)(p, \result), HF_BY) ==>
        HF_FN(rising)(p, 0, \result, HF_BY); */
static inline ptrdiff_t HF_FN(divide_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                       hf_comparator less, void *context)
{
    bool ties = HF_FN(choose_)(p, lo, hi, less, context);
    ptrdiff_t place = HF_FN(vector_split_)(p, lo, hi, ties, less, context);
    /*@ assert permuted: HF_FN(permuted){Pre, Here}(p, lo, hi, less); */
    /*@ assert still: HF_FN(settled)(p, lo, hi, HF_BY); */
    /*@ ghost HF_FN(survey)(p, lo, hi, HF_BY);
              HF_FN(survey)(p, lo, place, HF_BY);
              HF_FN(chain)(p, 0, lo, HF_BY); */
    /*@ assert left: HF_FN(at_most)(p, 0, place, HF_BASE(slot)(p, place), HF_BY); */
    /*@ ghost HF_FN(weigh)(p, 0, place, p[place], HF_BY);
              HF_FN(weigh)(p, place + 1, hi, p[place], HF_BY); */
    return place;
}

/* `depth` is as in quick_sort_, which takes over when it runs out, and at the array's start. */
/*@ requires range: HF_FN(vectored)(p, 0, hi, HF_BY) && 0 <= lo <= hi && 0 <= depth;
    requires settled: HF_FN(settled)(p, lo, hi, HF_BY);
    terminates \true;
    decreases depth;
    exits \false;
    assigns p[0 .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, hi, less);
    ensures rising: HF_FN(rising)(p, 0, hi, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(vector_sort_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t depth,
                                       hf_comparator less, void *context)
{
    ptrdiff_t window = HF_FN(window_)(hi - lo);
    if (hi - lo <= window && window <= hi) {
        HF_FN(sort_window_)(p, hi, window, less, context) /*@ ghost (lo) */;
    } else if (depth == 0 || hi / 2 < HF_VECTOR_STEP) {
        HF_FN(quick_sort_)(p, lo, hi, depth, less, context);
        /*@ assert still: HF_FN(settled)(p, lo, hi, HF_BY); */
        /*@ ghost HF_FN(survey)(p, lo, hi, HF_BY); */
    } else {
        ptrdiff_t place = HF_FN(divide_)(p, lo, hi, less, context), right = place + 1;
        /* All that lies between two equal elements is in order. */
        if (lo == 0 || HF_FN(precedes_)(p, lo - 1, p, place, less, context))
            HF_FN(vector_sort_)(p, lo, place, depth - 1, less, context);
        /*@ assert half: HF_FN(permuted){Pre, Here}(p, 0, hi, less); */
        /*@ assert placed: HF_FN(placed)(p, place, hi, HF_BY); */
        /*@ ghost HF_FN(weigh)(p, 0, place, p[place], HF_BY); */
        /*@ assert left: HF_FN(rising)(p, 0, right, HF_BY); */
        HF_FN(vector_sort_)(p, right, hi, depth - 1, less, context);
    }
}
