/* Sorting the array, and searching it once it is sorted. */

/* Sorts. Equivalent elements may change places. Cost: O(n log n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures elements: HF_FN(rearranged){Old, Here}(a);
    ensures sorted: HF_ORDER(consistent)(HF_GIVEN) ==> HF_ORDER(in_order)(a, HF_GIVEN); */
HF_PUBLIC void HF_ORDERED_FN(sort)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    HF_ORDER(sort_)(HF_FN(data)(a), a->num, HF_GIVEN);
}

/* As sort, but slower, with less code and no recursion. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures elements: HF_FN(rearranged){Old, Here}(a);
    ensures sorted: HF_ORDER(consistent)(HF_GIVEN) ==> HF_ORDER(in_order)(a, HF_GIVEN); */
HF_PUBLIC void HF_ORDERED_FN(heap_sort)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    HF_ORDER(heap_sort_)(HF_FN(data)(a), 0, a->num, HF_GIVEN);
}

/* Sorts, and keeps equivalent elements in their order. Returns false, with the array unchanged, if
 * there is no memory for a buffer of half its size. A fixed array takes no buffer, and so moves
 * each element log n times as often. Cost: O(n log n). May fail. Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1], hf_heap,
      { *hf_slot | hf_element *hf_slot; !hf_live(\at(hf_heap, Pre), \base_addr(hf_slot)) };
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures elements: \result ==> HF_FN(rearranged){Old, Here}(a);
    ensures sorted: \result && HF_ORDER(consistent)(HF_GIVEN) ==> HF_ORDER(in_order)(a, HF_GIVEN);
    ensures stable: \result && HF_ORDER(consistent)(HF_GIVEN) &&
      \old(HF_FN(numbered)(HF_FN(slots)(a), 0, a->num)) ==>
        HF_ORDER(stable)(HF_FN(slots)(a), 0, a->num, HF_GIVEN);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(unchanged){Old, Here}(a); */
HF_PUBLIC bool HF_ORDERED_FN(stable_sort)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    hf_element *p = HF_FN(data)(a);
    hf_index n = a->num;
#ifdef HF_FIXED
    HF_ORDER(stable_sort_in_place_)(p, n, HF_GIVEN);
#else
    if (n > HF_MERGE_ABOVE) {
        const hf_allocator *allocator = HF_ARRAY_ALLOCATOR(a);
        hf_element *buffer = HF_FN(reallocate_)(allocator, NULL, 0, n / 2, n / 2);
        if (!buffer)
            return false;
        /*@ assert apart: \base_addr(buffer) != \base_addr(a) && \base_addr(buffer) != \base_addr(p); */
        /*@ assert in_frame: \forall integer i; \let base = \base_addr(buffer + i);
              !hf_live(\at(hf_heap, Pre), base); */
        HF_ORDER(stable_sort_)(p, buffer, n, HF_GIVEN);
        /*@ assert header: a->num == n && HF_FN(slots)(a) == p && HF_FN(same_block){Pre, Here}(a); */
        HF_FN(release_)(allocator, buffer, n / 2);
        return true;
    }
    HF_ORDER(stable_sort_)(p, NULL, n, HF_GIVEN);
#endif
    return true;
}

/* Whether no element goes before an earlier one. Cost: O(n). */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result:
      HF_ORDER(consistent)(HF_GIVEN) ==> (\result <==> HF_ORDER(in_order)(a, HF_GIVEN)); */
HF_PUBLIC bool HF_ORDERED_FN(is_sorted)(const HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    return HF_ORDER(is_sorted_)(HF_FN(data_const)(a), a->num, HF_GIVEN);
}

/* The index of the first element of a sorted array that does not go before `value`, or `num`.
 * Cost: O(log n). */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires value: HF_ORDER(comparable)(value, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= a->num;
    ensures result: HF_ORDER(consistent)(HF_GIVEN) && HF_ORDER(in_order)(a, HF_GIVEN) ==>
      HF_ORDER(divided)(HF_FN(slots)(a), 0, \result, a->num, value, 0, HF_GIVEN); */
HF_PUBLIC hf_index HF_ORDERED_FN(lower_bound)(const HF_NAME *a,
                                              hf_element value HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    return (hf_index)HF_ORDER(bound_)(HF_FN(data_const)(a), a->num, value, false, HF_GIVEN);
}

/* The index of the first element of a sorted array that goes after `value`, or `num`.
 * Cost: O(log n). */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires value: HF_ORDER(comparable)(value, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= a->num;
    ensures result: HF_ORDER(consistent)(HF_GIVEN) && HF_ORDER(in_order)(a, HF_GIVEN) ==>
      HF_ORDER(divided)(HF_FN(slots)(a), 0, \result, a->num, value, 1, HF_GIVEN); */
HF_PUBLIC hf_index HF_ORDERED_FN(upper_bound)(const HF_NAME *a,
                                              hf_element value HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    return (hf_index)HF_ORDER(bound_)(HF_FN(data_const)(a), a->num, value, true, HF_GIVEN);
}

/* The index of the first element of a sorted array that is equivalent to `value`, or HF_NONE.
 * Cost: O(log n). */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires value: HF_ORDER(comparable)(value, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: HF_NONE <= \result < a->num;
    ensures result: HF_ORDER(consistent)(HF_GIVEN) && HF_ORDER(in_order)(a, HF_GIVEN) ==>
      HF_ORDER(first_equivalent)(HF_FN(slots)(a), a->num, value, \result, HF_GIVEN); */
HF_PUBLIC hf_index HF_ORDERED_FN(binary_search)(const HF_NAME *a,
                                                hf_element value HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    return (hf_index)HF_ORDER(search_)(HF_FN(data_const)(a), a->num, value, HF_GIVEN);
}
