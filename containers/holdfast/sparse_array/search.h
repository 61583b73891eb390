/* Linear searches, in index order. */

/* The lowest index of an element that `test` accepts, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(s);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(first_accepted)(s, test, context, \result); */
HF_PUBLIC int32_t HF_FN(index_of_by_predicate)(const hf_sparse *s, hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    hf_bit_cursor it = HF_FN(first)(s, 0);
    /*@ loop invariant cursor: it.index == HF_NONE ||
          (HF_FN(allocated)(s, it.index) && hf_cursor_holds(it));
        loop invariant passed:
          HF_FN(none_accepted)(s, it.index == HF_NONE ? s->end : it.index, test, context);
        loop assigns it;
        loop variant it.index == HF_NONE ? 0 : s->end - it.index; */
    while (it.index != HF_NONE && !HF_FN(accepts_)(test, context, HF_FN(held_)(s->cells, it.index)))
        it = HF_FN(next)(s, it);
    return it.index;
}

/* The first element that `test` accepts, or null. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(s);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_accepted)(s, test, context, i) && HF_FN(points_at)(s, \result, i); */
HF_PUBLIC const hf_element *HF_FN(find_by_predicate_const)(const hf_sparse *s, hf_predicate test,
                                                           void *context)
{
    int32_t index = HF_FN(index_of_by_predicate)(s, test, context);
    return index == HF_NONE ? NULL : HF_FN(held_)(s->cells, index);
}

/* As find_by_predicate_const, for writing. */
/*@ requires valid: HF_FN(valid)(s);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_accepted)(s, test, context, i) && HF_FN(points_at)(s, \result, i); */
HF_PUBLIC hf_element *HF_FN(find_by_predicate)(hf_sparse *s, hf_predicate test, void *context)
{
    return (hf_element *)HF_FN(find_by_predicate_const)(s, test, context);
}

#ifdef HF_EQUAL
/* Whether both have equal elements at the same indices. Free slots do not count. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(valid)(t);
    requires comparable: HF_FN(all_comparable)(s) && HF_FN(all_comparable)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(agree)(s, t, \max(s->end, t->end)); */
HF_PUBLIC bool HF_FN(equals)(const hf_sparse *s, const hf_sparse *t)
{
    int32_t end = s->end > t->end ? s->end : t->end;
    /*@ loop invariant range: 0 <= i <= end;
        loop invariant agree: HF_FN(agree)(s, t, i);
        loop assigns i;
        loop variant end - i; */
    for (int32_t i = 0; i < end; i++) {
        bool allocated = HF_FN(is_allocated)(s, i);
        if (allocated != HF_FN(is_allocated)(t, i))
            return false;
        if (allocated && !HF_FN(equal_)(HF_FN(held_)(s->cells, i), *HF_FN(held_)(t->cells, i)))
            return false;
    }
    return true;
}
#endif
