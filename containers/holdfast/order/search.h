/* Binary searches of sorted elements. */

/* How many elements go before x; with `ties`, how many do not go after it. */
/*@ requires range: HF_FN(sortable)(p, 0, n, less) && HF_FN(comparable)(x, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= n;
    ensures result: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
      HF_FN(divided)(p, 0, \result, n, x, ties, HF_BY); */
static inline ptrdiff_t HF_FN(bound_)(const hf_element *p, ptrdiff_t n, hf_element x, bool ties,
                                      hf_comparator less, void *context)
{
    ptrdiff_t lo = 0, hi = n;
    /*@ loop invariant range: 0 <= lo <= hi <= n;
        loop invariant left: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
          (ties ? HF_FN(at_most)(p, 0, lo, x, HF_BY) : HF_FN(all_before)(p, 0, lo, x, HF_BY));
        loop invariant right: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
          (ties ? HF_FN(all_after)(p, hi, n, x, HF_BY) : HF_FN(at_least)(p, hi, n, x, HF_BY));
        loop assigns lo, hi;
        loop variant hi - lo; */
    while (lo < hi) {
        ptrdiff_t mid = lo + (hi - lo) / 2;
        /*@ assert sides: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
              HF_FN(at_most)(p, 0, mid, HF_BASE(slot)(p, mid), HF_BY) &&
              HF_FN(at_least)(p, mid + 1, n, HF_BASE(slot)(p, mid), HF_BY); */
        if (HF_FN(goes_left_)(p, mid, x, ties, less, context))
            lo = mid + 1;
        else
            hi = mid;
    }
    return lo;
}

/* The index of the first element equivalent to x, or HF_NONE. */
/*@ requires range: HF_FN(sortable)(p, 0, n, less) && HF_FN(comparable)(x, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: HF_NONE <= \result < n;
    ensures result: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
      HF_FN(first_equivalent)(p, n, x, \result, HF_BY); */
static inline ptrdiff_t HF_FN(search_)(const hf_element *p, ptrdiff_t n, hf_element x,
                                       hf_comparator less, void *context)
{
    ptrdiff_t index = HF_FN(bound_)(p, n, x, false, less, context);
    /*@ assert later: HF_FN(consistent)(HF_BY) && HF_FN(sorted)(p, 0, n, HF_BY) ==>
          HF_FN(at_least)(p, index + 1, n, HF_BASE(slot)(p, index), HF_BY); */
    return index < n && HF_FN(goes_left_)(p, index, x, true, less, context) ? index : HF_NONE;
}
