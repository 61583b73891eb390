/* The comparison, and runs of elements that are already in order. */

/* Elements are compared where they lie, because a copy of a large one may not fit on the stack. */

#ifndef HF_ORDER_LESS
/* The one call through a user's comparator; a trusted leaf. */
/*@ requires elements: \valid_read(x) && \valid_read(y);
    requires comparable: HF_FN(comparable)(*x, less) && HF_FN(comparable)(*y, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==> (\result <==> HF_FN(before)(*x, *y, HF_BY)); */
static inline bool HF_FN(call_)(const hf_element *x, const hf_element *y, hf_comparator less,
                                void *context)
{
    return less(&HF_ORDER_KEY(*x), &HF_ORDER_KEY(*y), context);
}
#endif

/*@ requires elements: \valid_read(hf_left) && \valid_read(hf_right);
    requires comparable:
      HF_FN(comparable)(*hf_left, hf_less) && HF_FN(comparable)(*hf_right, hf_less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(hf_less, hf_context) ==>
      (\result <==> HF_FN(before)(*hf_left, *hf_right, hf_less, hf_context)); */
static inline HF_ALWAYS_INLINE bool HF_FN(before_)(const hf_element *hf_left,
                                                   const hf_element *hf_right,
                                                   hf_comparator hf_less, void *hf_context)
{
#ifdef HF_ORDER_LESS
    (void)hf_less, (void)hf_context;
    /* HF_LESS may hand its operands' addresses to a function whose pointers are not const. */
    return HF_ORDER_LESS((*(hf_element *)hf_left), (*(hf_element *)hf_right));
#else
    return HF_FN(call_)(hf_left, hf_right, hf_less, hf_context);
#endif
}

/* Compares two slots. */
/*@ requires slots: \valid_read(p + i) && \valid_read(q + j);
    requires comparable:
      HF_FN(comparable)(HF_BASE(slot)(p, i), less) && HF_FN(comparable)(HF_BASE(slot)(q, j), less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==>
      (\result <==> HF_FN(before)(HF_BASE(slot)(p, i), HF_BASE(slot)(q, j), HF_BY)); */
static inline HF_ALWAYS_INLINE bool HF_FN(precedes_)(const hf_element *p, ptrdiff_t i,
                                                     const hf_element *q, ptrdiff_t j,
                                                     hf_comparator less, void *context)
{
    return HF_FN(before_)(p + i, q + j, less, context);
}

/* Whether p[i] goes before x; with `ties`, whether it does not go after x. */
/*@ requires slot: \valid_read(p + i);
    requires comparable: HF_FN(comparable)(HF_BASE(slot)(p, i), less) && HF_FN(comparable)(x, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==> (\result <==>
      (ties ? !HF_FN(before)(x, HF_BASE(slot)(p, i), HF_BY) :
              HF_FN(before)(HF_BASE(slot)(p, i), x, HF_BY))); */
static inline HF_ALWAYS_INLINE bool HF_FN(goes_left_)(const hf_element *p, ptrdiff_t i,
                                                      hf_element x, bool ties, hf_comparator less,
                                                      void *context)
{
    return ties ? !HF_FN(before_)(&x, p + i, less, context)
                : HF_FN(before_)(p + i, &x, less, context);
}

/* Where the elements from `lo` on stop being in order. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo < hi;
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: lo < \result <= hi;
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, \result, HF_BY);
    ensures longest: HF_FN(consistent)(HF_BY) && \result < hi ==>
      HF_FN(before)(HF_BASE(slot)(p, \result), HF_BASE(slot)(p, \result - 1), HF_BY); */
static inline ptrdiff_t HF_FN(run_end_)(const hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                        hf_comparator less, void *context)
{
    ptrdiff_t end = lo + 1;
    /*@ loop invariant range: lo < end <= hi;
        loop invariant rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, end, HF_BY);
        loop assigns end;
        loop variant hi - end; */
    while (end < hi && !HF_FN(precedes_)(p, end, p, end - 1, less, context))
        end++;
    return end;
}

/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==> (\result <==> HF_FN(sorted)(p, 0, n, HF_BY)); */
static inline bool HF_FN(is_sorted_)(const hf_element *p, ptrdiff_t n, hf_comparator less,
                                     void *context)
{
    /*@ ghost HF_FN(chain)(p, 0, n, HF_BY); */
    return n == 0 || HF_FN(run_end_)(p, 0, n, less, context) == n;
}

/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==> (\result <==> HF_FN(falling)(p, 0, n, HF_BY)); */
static inline bool HF_FN(is_reversed_)(const hf_element *p, ptrdiff_t n, hf_comparator less,
                                       void *context)
{
    /*@ loop invariant range: 1 <= i;
        loop invariant falling: HF_FN(consistent)(HF_BY) ==> HF_FN(falling)(p, 0, i, HF_BY);
        loop assigns i;
        loop variant n - i; */
    for (ptrdiff_t i = 1; i < n; i++)
        if (HF_FN(precedes_)(p, i - 1, p, i, less, context))
            return false;
    return true;
}
