/* Removing by value or by predicate, in linear time.
 *
 * The matches are first gathered at the end, and dropped only when every element has been
 * tested: the value or the context may borrow from an element that is about to go. */

/* Whether `test` accepts the element or, without a test, whether it equals `value`. */
/*@ requires element: \valid_read(element);
    requires comparable: HF_FN(can_match)(test, *element) && HF_FN(can_match)(test, value);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(matches)(test, context, value, *element); */
static inline bool HF_FN(matches_)(hf_predicate test, void *context, hf_element value,
                                   const hf_element *element)
{
#ifdef HF_EQUAL
    if (!test)
        return HF_FN(equal_)(element, value);
#else
    (void)value;
#endif
    return HF_FN(accepts_)(test, context, element);
}

/* Puts the matches last and the others first, in their order. Returns how many others there are. */
/*@ requires slots: HF_FN(writable)(p, 0, n);
    requires comparable: HF_FN(can_match_all)(p, n, test, value);
    terminates \true; exits \false;
    assigns p[0 .. n - 1];
    ensures result: 0 <= \result <= n && \result == \old(HF_FN(spared)(p, n, test, context, value));
    ensures partitioned: HF_FN(partitioned)(p, \result, n, test, context, value);
    ensures order: HF_FN(compacted){Old, Here}(p, n, p, \result, test, context, value);
    ensures permuted: HF_FN(permuted){Old, Here}(p, n); */
static inline hf_index HF_FN(gather_)(hf_element *p, hf_index n, hf_predicate test, void *context,
                                      hf_element value)
{
    hf_index left = 0;
    /*@ loop invariant range: 0 <= left <= k <= n;
        loop invariant left: left == HF_FN(spared){Pre}(p, k, test, context, value);
        loop invariant unread: HF_FN(same_inside){Pre, Here}(p, k, n);
        loop invariant partitioned: HF_FN(partitioned)(p, left, k, test, context, value);
        loop invariant order: HF_FN(compacted){Pre, Here}(p, k, p, left, test, context, value);
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, n);
        loop assigns k, left, p[0 .. n - 1];
        loop variant n - k; */
    for (hf_index k = 0; k < n; k++)
        if (!HF_FN(matches_)(test, context, value, p + k))
            HF_FN(exchange_)(p, left++, k) /*@ ghost (n) */;
    return left;
}

/* As gather_, but each match changes places with the last element not yet tested. */
/*@ requires slots: HF_FN(writable)(p, 0, n);
    requires comparable: HF_FN(can_match_all)(p, n, test, value);
    terminates \true; exits \false;
    assigns p[0 .. n - 1];
    ensures result: 0 <= \result <= n && \result == \old(HF_FN(spared)(p, n, test, context, value));
    ensures partitioned: HF_FN(partitioned)(p, \result, n, test, context, value);
    ensures order: HF_FN(refilled){Old, Here}(p, n, \result, test, context, value);
    ensures permuted: HF_FN(permuted){Old, Here}(p, n); */
static inline hf_index HF_FN(gather_by_swap_)(hf_element *p, hf_index n, hf_predicate test,
                                              void *context, hf_element value)
{
    hf_index k = 0, end = n;
    /*@ ghost hf_index from = 0; */ /* where p[k] stood on entry */
    /*@ loop invariant range: 0 <= k <= end <= n;
        loop invariant from: from == k ||
          (k < end == from < n && HF_FN(matches)(test, context, value, HF_FN(slot){Pre}(p, k)));
        loop invariant current: k < end ==> HF_FN(slot)(p, k) == HF_FN(slot){Pre}(p, from);
        loop invariant balance: k - HF_FN(spared){Pre}(p, k, test, context, value) ==
          HF_FN(spared){Pre}(p, n, test, context, value) -
          HF_FN(spared){Pre}(p, from == k ? end : end + 1, test, context, value);
        loop invariant end: \let start = HF_FN(swap_end){Pre}(p, n, k, test, context, value);
          k < end ==> (from == k ? start == end :
            HF_FN(last_spared){Pre}(p, start, test, context, value) ==
              HF_FN(last_spared){Pre}(p, end + 1, test, context, value));
        loop invariant unread: HF_FN(same_inside){Pre, Here}(p, k + 1, end);
        loop invariant partitioned: \forall integer i; 0 <= i < k || end <= i < n ==>
          (HF_FN(matches)(test, context, value, HF_FN(slot)(p, i)) <==> end <= i);
        loop invariant order: HF_FN(refilled){Pre, Here}(p, n, k, test, context, value);
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, n);
        loop assigns k, end, from, p[0 .. n - 1];
        loop variant end - k; */
    while (k < end) {
        if (HF_FN(matches_)(test, context, value, p + k)) {
            HF_FN(exchange_)(p, k, --end) /*@ ghost (n) */;
            /*@ ghost from = end; */
        } else {
            /*@ assert taken: HF_FN(swap_end){Pre}(p, n, k + 1, test, context, value) == end; */
            /*@ assert final: HF_FN(slot)(p, k) ==
                  HF_FN(after_swaps){Pre}(p, n, k, test, context, value); */
            k++;
            /*@ ghost from = k; */
        }
    }
    return end;
}

/* Removes the matches that stand from `left` on, and returns how many they were. */
/*@ requires valid: HF_FN(valid)(a);
    requires gathered: 0 <= left <= a->num &&
      HF_FN(partitioned)(HF_FN(slots)(a), left, a->num, test, context, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures result: \result == \old(a->num) - left && a->num == left;
    ensures elements: HF_FN(kept){Old, Here}(a, 0, left);
    ensures dropped: HF_FN(dropped_matches){Old, Here}(a, test, context, value);
    ensures storage: HF_FN(trimmed){Old, Here}(a, \result, HF_SHRINK); */
static inline hf_index HF_FN(remove_gathered_)(HF_NAME *a, hf_index left)
/*@ ghost (hf_predicate test, void *context, hf_element value) */
{
    hf_index num = a->num;
    HF_FN(remove_range)(a, left, num - left, HF_SHRINK);
#ifdef HF_DROP
    /*@ ghost
      /@ loop invariant range: 0 <= k <= num;
         loop invariant counts: \forall hf_element v;
           HF_FN(times_dropped)(\at(hf_drops, Pre), \at(hf_drops, Pre) + k - left, v) ==
             (HF_FN(matches){Pre}(test, context, value, v) ?
                HF_FN(count){Pre}(HF_FN(slots){Pre}(a), k, v) : 0);
         loop assigns k;
         loop variant num - k; @/
      for (hf_index k = 0; k < num; k++) {}
    */
    /*@ assert counted: \forall hf_element v;
          HF_FN(times_dropped)(\at(hf_drops, Pre), hf_drops, v) ==
            (HF_FN(matches){Pre}(test, context, value, v) ?
               HF_FN(count){Pre}(HF_FN(slots){Pre}(a), num, v) : 0); */
#endif
    return num - left;
}

/*@ requires valid: HF_FN(valid)(a);
    requires comparable: HF_FN(can_match_all)(HF_FN(slots)(a), a->num, test, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures purged: HF_FN(purged){Old, Here}(a, \result, test, context, value);
    ensures in_order: !by_swap ==> HF_FN(left_in_order){Old, Here}(a, test, context, value);
    ensures by_swap: by_swap ==> HF_FN(left_by_swap){Old, Here}(a, test, context, value); */
static inline hf_index HF_FN(purge_)(HF_NAME *a, hf_predicate test, void *context, hf_element value,
                                     bool by_swap)
{
    hf_element *p = HF_FN(data)(a);
    hf_index left = by_swap ? HF_FN(gather_by_swap_)(p, a->num, test, context, value)
                            : HF_FN(gather_)(p, a->num, test, context, value);
    /*@ assert header: HF_FN(valid)(a) && HF_FN(rewritten){Pre, Here}(a, 0, a->num); */
    return HF_FN(remove_gathered_)(a, left) /*@ ghost (test, context, value) */;
}

/* Removes every element that `test` accepts, and returns how many. The rest keep their order.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures purged: HF_FN(purged){Old, Here}(a, \result, test, context, HF_FN(zero_));
    ensures order: HF_FN(left_in_order){Old, Here}(a, test, context, HF_FN(zero_)); */
HF_PUBLIC hf_index HF_FN(remove_all)(HF_NAME *a, hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    return HF_FN(purge_)(a, test, context, HF_FN(zero_), false);
}

/* As remove_all, but fills each hole with the last element. */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures purged: HF_FN(purged){Old, Here}(a, \result, test, context, HF_FN(zero_));
    ensures order: HF_FN(left_by_swap){Old, Here}(a, test, context, HF_FN(zero_)); */
HF_PUBLIC hf_index HF_FN(remove_all_swap)(HF_NAME *a, hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    return HF_FN(purge_)(a, test, context, HF_FN(zero_), true);
}

#ifdef HF_EQUAL
/* Removes every element equal to `value`, and returns how many. The rest keep their order.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures purged: HF_FN(purged){Old, Here}(a, \result, \null, \null, value);
    ensures order: HF_FN(left_in_order){Old, Here}(a, \null, \null, value); */
HF_PUBLIC hf_index HF_FN(remove)(HF_NAME *a, hf_element value)
{
    return HF_FN(purge_)(a, NULL, NULL, value, false);
}

/* As remove, but fills each hole with the last element. */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures purged: HF_FN(purged){Old, Here}(a, \result, \null, \null, value);
    ensures order: HF_FN(left_by_swap){Old, Here}(a, \null, \null, value); */
HF_PUBLIC hf_index HF_FN(remove_swap)(HF_NAME *a, hf_element value)
{
    return HF_FN(purge_)(a, NULL, NULL, value, true);
}

/* Removes the first element equal to `value`, and returns whether there was one.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures present: \result ==> \exists integer i; 0 <= i &&
      HF_FN(first_equal){Old}(a, value, i) && HF_FN(removed){Old, Here}(a, i, 1, HF_SHRINK);
    ensures absent: !\result ==> HF_FN(first_equal){Old}(a, value, HF_NONE) &&
      HF_FN(unchanged){Old, Here}(a) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(remove_single)(HF_NAME *a, hf_element value)
{
    hf_index index = HF_FN(find)(a, value);
    if (index == HF_NONE)
        return false;
    HF_FN(remove_at)(a, index);
    return true;
}

/* As remove_single, but fills the hole with the last element. */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures present: \result ==> \exists integer i; 0 <= i &&
      HF_FN(first_equal){Old}(a, value, i) && HF_FN(removed_by_swap){Old, Here}(a, i, 1, HF_SHRINK);
    ensures absent: !\result ==> HF_FN(first_equal){Old}(a, value, HF_NONE) &&
      HF_FN(unchanged){Old, Here}(a) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(remove_single_swap)(HF_NAME *a, hf_element value)
{
    hf_index index = HF_FN(find)(a, value);
    if (index == HF_NONE)
        return false;
    HF_FN(remove_at_swap)(a, index);
    return true;
}
#endif
