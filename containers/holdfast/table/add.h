/* Adding elements and free slots. No element gets another id. */

/*@ // The add of x gave this id, or was refused.
    predicate HF_FN(add_gave){L1, L2}(hf_table *t, hf_element x, integer id) =
      id != HF_NONE ? HF_FN(added){L1, L2}(\at(&t->slots, L1), id, x) :
        HF_FN(refused){L1, L2}(t, \at(HF_SIZE(t), L1) + 1) &&
          \at(hf_drops, L2) == \at(hf_drops, L1);
*/

/*@ requires valid: HF_FN(valid)(t) && HF_SLOTS(comparable)(element);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(add_gave){Old, Here}(t, element, \result); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(add_)(hf_table *t, hf_element element)
{
    uint64_t h = HF_FN(filing_)(HF_KEY_OF(element));
    int32_t found = HF_FN(seek_)(t, h, HF_KEY_OF(element));
    if (HF_FN(takes_slot_)(found) && !HF_FN(grow_)(t))
        return HF_NONE;
    /*@ assert kept: HF_FN(same_contents){Pre, Here}(t) && HF_FN(foreign_kept){Pre, Here}(t); */
    return HF_FN(place_)(t, h, found, element);
}

/*@ requires valid: HF_FN(valid)(t) && t->slots.end <= end && HF_FN(has_room)(t, end);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS((&t->slots));
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures extended: HF_SLOTS(extended){Old, Here}(&t->slots, end); */
static inline void HF_FN(extend_)(hf_table *t, int32_t end)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    HF_SLOTS(extend_)(s, end);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/* Makes room for `count` elements. As in a sparse array, the new ids are handed out next, in
 * ascending order. A capacity that would less than double grows with slack, as in an add, so a
 * reserve before each add is cheap. Returns false if there is no room.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==>
      HF_SLOTS(extended){Old, Here}(&t->slots, \max(count, \old(t->slots.end)));
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(t, count); */
HF_PUBLIC bool HF_FN(reserve)(hf_table *t, int32_t count)
{
    hf_check_count(__func__, count);
    if (!HF_FN(enlarge_)(t, count, count / 2 < HF_FN(max)(t)))
        return false;
    HF_FN(extend_)(t, count > t->slots.end ? count : t->slots.end);
    return true;
}
