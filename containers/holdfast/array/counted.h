/* The heap's functions that need no order: its top, and adding and removing at the end with the
 * elements counted. A count is recursive, so carrying it into another block takes an induction. */

#ifdef __FRAMAC__
#include "../order/tally.acsl"
#endif

/*@ logic integer HF_FN(occurrences){L}(HF_NAME *a, hf_element v) =
      HF_FN(tally)(HF_FN(slots)(a), a->num, v);

    // What occurs among the first n is an element, and conversely. counts_members proves it.
    predicate HF_FN(members){L}(hf_element *p, integer n) =
      (\forall integer i; 0 <= i < n ==> HF_FN(tally)(p, n, HF_FN(slot)(p, i)) > 0) &&
      (\forall hf_element v; 0 <= HF_FN(tally)(p, n, v) &&
         (HF_FN(tally)(p, n, v) > 0 ==> \exists integer i; 0 <= i < n && HF_FN(slot)(p, i) == v));
*/

/*@ ghost
  /@ requires 0 <= n;
     terminates \true; exits \false;
     assigns \nothing;
     ensures HF_FN(members)(p, n); @/
  static void HF_FN(counts_members)(const hf_element *p, hf_index n)
  {
      HF_FN(define_tally)();
      /@ loop invariant 0 <= k <= n && HF_FN(members)(p, k);
         loop assigns k;
         loop variant n - k; @/
      for (hf_index k = 0; k != n; k++) {
          /@ assert step: HF_FN(one_more)(p, k); @/
      }
  }
*/

#ifdef HF_USER_PROOF
#include "../user/counted.acsl"
#endif

/*@ // The array has `change` more of x, and as many of everything else.
    predicate HF_FN(gained){L1, L2}(HF_NAME *a, integer change, hf_element x) =
      \at(a->num, L2) == \at(a->num, L1) + change &&
      (\forall hf_element v; HF_FN(occurrences){L2}(a, v) ==
        HF_FN(occurrences){L1}(a, v) + (change > 0 ? HF_FN(one_if)(x, v) : -HF_FN(one_if)(x, v)))
      HF_AND_FOR_USERS(HF_FN(counted){L1}(a) && HF_FN(counted){L2}(a));

    predicate HF_FN(rearranged){L1, L2}(HF_NAME *a) =
      HF_FN(same_shape){L1, L2}(a) &&
      (\forall hf_element v; HF_FN(occurrences){L2}(a, v) == HF_FN(occurrences){L1}(a, v))
      HF_AND_FOR_USERS(HF_FN(counted){L1}(a) && HF_FN(counted){L2}(a));
*/

/* The least element of a heap. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a); */
HF_PUBLIC hf_element *HF_FN(heap_top)(HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    return HF_FN(data)(a);
}

/* As heap_top, for reading. */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a); */
HF_PUBLIC const hf_element *HF_FN(heap_top_const)(const HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    return HF_FN(data_const)(a);
}

/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(grown){Old, Here}(a, a->num) &&
      HF_FN(kept){Old, Here}(a, 0, \old(a->num)) && HF_FN(item)(a, \old(a->num)) == value;
    ensures counts: \result ==> HF_FN(gained){Old, Here}(a, 1, value);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
static inline HF_ALWAYS_INLINE bool HF_FN(add_counted_)(HF_NAME *a, hf_element value)
{
    /*@ ghost HF_FN(define_tally)(); */
    if (HF_FN(add)(a, value) == HF_NONE)
        return false;
    /*@ assert kept: HF_FN(kept){Pre, Here}(a, 0, a->num - 1); */
    /*@ ghost
      HF_FN(define_tally)();
      /@ loop invariant range: 0 <= k < a->num;
         loop invariant counts: \forall hf_element v;
           HF_FN(tally)(HF_FN(slots)(a), k, v) == HF_FN(tally){Pre}(HF_FN(slots){Pre}(a), k, v);
         loop assigns k;
         loop variant a->num - k; @/
      for (hf_index k = 0; k != a->num - 1; k++) {
          /@ assert step: HF_FN(one_more)(HF_FN(slots)(a), k) &&
               HF_FN(one_more){Pre}(HF_FN(slots){Pre}(a), k); @/
      }
    */
    return true;
}

/* Takes the last element away, and gives it to the caller. */
/*@ requires valid: HF_FN(valid)(a) && 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures result: \result == \old(HF_FN(item)(a, a->num - 1));
    ensures elements: HF_FN(kept){Old, Here}(a, 0, a->num);
    ensures counts: HF_FN(gained){Old, Here}(a, -1, \result);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, shrink); */
static inline HF_ALWAYS_INLINE hf_element HF_FN(pop_counted_)(HF_NAME *a, hf_shrink shrink)
{
    /*@ ghost HF_FN(define_tally)(); */
    hf_element last = HF_FN(data)(a)[a->num - 1];
    HF_FN(retract_)(a, 1, shrink);
    /*@ ghost
      HF_FN(define_tally)();
      /@ loop invariant range: 0 <= k <= a->num;
         loop invariant counts: \forall hf_element v;
           HF_FN(tally)(HF_FN(slots)(a), k, v) == HF_FN(tally){Pre}(HF_FN(slots){Pre}(a), k, v);
         loop assigns k;
         loop variant a->num - k; @/
      for (hf_index k = 0; k != a->num; k++) {
          /@ assert step: HF_FN(one_more)(HF_FN(slots)(a), k) &&
               HF_FN(one_more){Pre}(HF_FN(slots){Pre}(a), k); @/
      }
    */
    return last;
}

/* Drops the last element. */
/*@ requires valid: HF_FN(valid)(a) && 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures dropped: HF_FN(dropped_value){Old, Here}(\old(HF_FN(item)(a, a->num - 1)));
    ensures elements: HF_FN(kept){Old, Here}(a, 0, a->num);
    ensures counts: HF_FN(gained){Old, Here}(a, -1, \old(HF_FN(item)(a, a->num - 1)));
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
static inline void HF_FN(discard_counted_)(HF_NAME *a)
{
    /*@ ghost HF_FN(define_tally)(); */
    HF_FN(remove_at)(a, a->num - 1);
    /*@ assert kept: HF_FN(kept){Pre, Here}(a, 0, a->num); */
    /*@ ghost
      HF_FN(define_tally)();
      /@ loop invariant range: 0 <= k <= a->num;
         loop invariant counts: \forall hf_element v;
           HF_FN(tally)(HF_FN(slots)(a), k, v) == HF_FN(tally){Pre}(HF_FN(slots){Pre}(a), k, v);
         loop assigns k;
         loop variant a->num - k; @/
      for (hf_index k = 0; k != a->num; k++) {
          /@ assert step: HF_FN(one_more)(HF_FN(slots)(a), k) &&
               HF_FN(one_more){Pre}(HF_FN(slots){Pre}(a), k); @/
      }
    */
}
