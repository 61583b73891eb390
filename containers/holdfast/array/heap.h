/* The array as a binary min-heap: the children of i are at 2i+1 and 2i+2. */

/* Makes the elements a heap. Cost: O(n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures elements: HF_FN(rearranged){Old, Here}(a);
    ensures heap: HF_ORDER(consistent)(HF_GIVEN) ==> HF_ORDER(heaped)(a, HF_GIVEN); */
HF_PUBLIC void HF_ORDERED_FN(heapify)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    HF_ORDER(heapify_)(HF_FN(data)(a), 0, a->num, HF_GIVEN);
}

/* Whether no element goes before its parent. Cost: O(n). */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result:
      HF_ORDER(consistent)(HF_GIVEN) ==> (\result <==> HF_ORDER(heaped)(a, HF_GIVEN)); */
HF_PUBLIC bool HF_ORDERED_FN(is_heap)(const HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    return HF_ORDER(is_heap_)(HF_FN(data_const)(a), a->num, HF_GIVEN);
}

/* Lifts the last element to its place, which it returns. */
/*@ requires ready: HF_ORDER(ready)(a, less) && 0 < a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures ready: HF_ORDER(ready)(a, less);
    ensures elements: HF_FN(rearranged){Old, Here}(a);
    ensures result: 0 <= \result < a->num &&
      HF_FN(item)(a, \result) == \old(HF_FN(item)(a, a->num - 1));
    ensures heap: HF_ORDER(consistent)(less, context) &&
      \old(HF_ORDER(heap)(HF_FN(slots)(a), 0, 0, a->num - 1, less, context)) ==>
        HF_ORDER(heaped)(a, less, context); */
static inline HF_ALWAYS_INLINE hf_index HF_ORDER(lift_last_)(HF_NAME *a, hf_comparator less,
                                                             void *context)
{
    return (hf_index)HF_ORDER(rise_)(HF_FN(data)(a), a->num - 1, less, context);
}

/* Adds `value` to a heap. Returns its index, or HF_NONE if there is no room.
 * Cost: amortised O(log n). May fail. Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires value: HF_ORDER(comparable)(value, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures done: \result != HF_NONE ==> 0 <= \result < a->num &&
      HF_FN(item)(a, \result) == value && HF_FN(grown){Old, Here}(a, a->num);
    ensures elements: \result != HF_NONE ==> HF_FN(gained){Old, Here}(a, 1, value);
    ensures heap: \result != HF_NONE ==> HF_ORDER(heap_kept){Old, Here}(a, HF_GIVEN);
    ensures failed: \result == HF_NONE ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC hf_index HF_ORDERED_FN(heap_push)(HF_NAME *a, hf_element value HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    if (!HF_FN(add_counted_)(a, value))
        return HF_NONE;
    /*@ assert heap: HF_ORDER(heaped){Pre}(a, HF_GIVEN) ==>
          HF_ORDER(heap)(HF_FN(slots)(a), 0, 0, a->num - 1, HF_GIVEN); */
    return HF_ORDER(lift_last_)(a, HF_GIVEN);
}

/* Moves one element to the end, and leaves the others a heap. */
/*@ requires ready: HF_ORDER(ready)(a, less) && 0 <= index < a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures ready: HF_ORDER(ready)(a, less);
    ensures elements: HF_FN(rearranged){Old, Here}(a);
    ensures last: HF_FN(item)(a, a->num - 1) == \old(HF_FN(item)(a, index));
    ensures least: HF_ORDER(top_is_least){Old}(a, less, context);
    ensures heap: HF_ORDER(consistent)(less, context) && HF_ORDER(heaped){Old}(a, less, context) ==>
      HF_ORDER(heap)(HF_FN(slots)(a), 0, 0, a->num - 1, less, context); */
static inline HF_ALWAYS_INLINE void HF_ORDER(set_apart_)(HF_NAME *a, hf_index index,
                                                         hf_comparator less, void *context)
{
    hf_element *p = HF_FN(data)(a);
    /*@ ghost HF_ORDER(root_is_least)(p, 0, a->num, less, context); */
    HF_ORDER(extract_)(p, 0, a->num, index, less, context);
}

/* Removes a heap's least element, and gives it to the caller.
 * Cost: amortised O(log n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures result: \result == \old(HF_FN(item)(a, 0)) && HF_ORDER(top_is_least){Old}(a, HF_GIVEN);
    ensures elements: HF_FN(gained){Old, Here}(a, -1, \result);
    ensures heap: HF_ORDER(heap_kept){Old, Here}(a, HF_GIVEN);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
HF_PUBLIC hf_element HF_ORDERED_FN(heap_pop)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    hf_check_not_empty(__func__, a->num);
    HF_ORDER(set_apart_)(a, 0, HF_GIVEN);
    return HF_FN(pop_counted_)(a, HF_SHRINK);
}

/* As heap_pop, but keeps the block. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures result: \result == \old(HF_FN(item)(a, 0)) && HF_ORDER(top_is_least){Old}(a, HF_GIVEN);
    ensures elements: HF_FN(gained){Old, Here}(a, -1, \result);
    ensures heap: HF_ORDER(heap_kept){Old, Here}(a, HF_GIVEN);
    ensures storage: HF_FN(in_place){Old, Here}(a); */
HF_PUBLIC hf_element HF_ORDERED_FN(heap_pop_no_shrink)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    hf_check_not_empty(__func__, a->num);
    HF_ORDER(set_apart_)(a, 0, HF_GIVEN);
    return HF_FN(pop_counted_)(a, HF_NO_SHRINK);
}

/* Drops the element at `index` of a heap. The one that takes its place may rise or sink.
 * Cost: amortised O(log n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures dropped: HF_FN(dropped_value){Old, Here}(\old(HF_FN(item)(a, index)));
    ensures elements: HF_FN(gained){Old, Here}(a, -1, \old(HF_FN(item)(a, index)));
    ensures least: HF_ORDER(top_is_least){Old}(a, HF_GIVEN);
    ensures heap: HF_ORDER(heap_kept){Old, Here}(a, HF_GIVEN);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
HF_PUBLIC void HF_ORDERED_FN(heap_remove_at)(HF_NAME *a, hf_index index HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    hf_check_index(__func__, index, a->num);
    HF_ORDER(set_apart_)(a, index, HF_GIVEN);
    HF_FN(discard_counted_)(a);
}

/* Drops a heap's least element. Cost: amortised O(log n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures ready: HF_ORDER(ready)(a, HF_GIVEN_LESS);
    ensures dropped: HF_FN(dropped_value){Old, Here}(\old(HF_FN(item)(a, 0)));
    ensures elements: HF_FN(gained){Old, Here}(a, -1, \old(HF_FN(item)(a, 0)));
    ensures least: HF_ORDER(top_is_least){Old}(a, HF_GIVEN);
    ensures heap: HF_ORDER(heap_kept){Old, Here}(a, HF_GIVEN);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
HF_PUBLIC void HF_ORDERED_FN(heap_pop_discard)(HF_NAME *a HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    hf_check_not_empty(__func__, a->num);
    HF_ORDERED_FN(heap_remove_at)(a, 0 HF_ORDER_ARGUMENTS);
}
