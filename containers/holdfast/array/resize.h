/* Setting the number of elements. A call that returns false has changed nothing. */

/* Adds default elements at the end, or removes from it, to leave `num`.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires num: 0 <= num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(resized){Old, Here}(a, num, shrink);
    ensures defaulted: \result ==> HF_FN(defaulted)(a, \old(a->num), num);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, num) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(set_num)(HF_NAME *a, hf_index num, hf_shrink shrink)
{
    hf_check_count(__func__, num);
    if (num > a->num)
        return HF_FN(insert_defaulted)(a, a->num, num - a->num);
    HF_FN(remove_range)(a, num, a->num - num, shrink);
    return true;
}

/* As set_num, but new elements are zeroed. */
/*@ requires valid: HF_FN(valid)(a);
    requires num: 0 <= num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(resized){Old, Here}(a, num, shrink);
    ensures zeroed: \result ==> HF_FN(zeroed)(a, \old(a->num), num);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, num) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(set_num_zeroed)(HF_NAME *a, hf_index num, hf_shrink shrink)
{
    hf_check_count(__func__, num);
    if (num > a->num)
        return HF_FN(insert_zeroed)(a, a->num, num - a->num);
    HF_FN(remove_range)(a, num, a->num - num, shrink);
    return true;
}

/* As set_num, but new slots are uninitialised. */
/*@ requires valid: HF_FN(valid)(a);
    requires num: 0 <= num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(resized){Old, Here}(a, num, shrink);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, num) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(set_num_uninitialized)(HF_NAME *a, hf_index num, hf_shrink shrink)
{
    hf_check_count(__func__, num);
    if (num > a->num)
        return HF_FN(insert_uninitialized)(a, a->num, num - a->num);
    HF_FN(remove_range)(a, num, a->num - num, shrink);
    return true;
}

/* Lowers `num` without dropping or reallocating. The caller takes over what is cut off.
 * Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires num: 0 <= num <= a->num;
    terminates \true; exits \false;
    assigns a->num;
    ensures valid: HF_FN(valid)(a);
    ensures elements: a->num == num && HF_FN(kept){Old, Here}(a, 0, num);
    ensures storage: HF_FN(in_place){Old, Here}(a); */
HF_PUBLIC void HF_FN(set_num_unsafe)(HF_NAME *a, hf_index num)
{
    hf_check_position(__func__, num, a->num);
    HF_FN(set_num_)(a, num);
}

/* Drops every element, and keeps the block. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[0 .. a->num - 1], hf_drops;
    ensures valid: HF_FN(valid)(a) && a->num == 0 && HF_FN(in_place){Old, Here}(a);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num)); */
static inline void HF_FN(drop_all_)(HF_NAME *a)
{
    HF_FN(drop_items_)(a, 0, a->num);
    HF_FN(set_num_)(a, 0);
}

/* Drops every element, and leaves room for at least `slack`.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures elements: \result ==>
      a->num == 0 && HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures storage: \result ==>
      HF_FN(reserved){Old, Here}(a, slack) && slack <= HF_FN(capacity)(a);
    ensures failed: !\result ==>
      HF_FN(refused){Old, Here}(a, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(reset)(HF_NAME *a, hf_index slack)
{
    hf_check_count(__func__, slack);
    if (!HF_FN(reserve)(a, slack))
        return false;
    HF_FN(drop_all_)(a);
    return true;
}

/* Drops every element, and leaves room for exactly `slack`, unless a shrink fails.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures elements: \result ==>
      a->num == 0 && HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures storage: \result ==> HF_FN(fitted){Old, Here}(a, slack) && slack <= HF_FN(capacity)(a);
    ensures failed: !\result ==>
      HF_FN(refused){Old, Here}(a, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(empty)(HF_NAME *a, hf_index slack)
{
    hf_check_count(__func__, slack);
    if (slack > HF_FN(max)(a))
        return HF_FN(reset)(a, slack);
    HF_FN(drop_all_)(a);
    HF_FN(shrink_to_)(a, slack);
    return true;
}
