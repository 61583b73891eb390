/* Adding many blank slots at once: uninitialised, zeroed, or set to HF_DEFAULT. */

/* Sets slots that are already counted to zero, or to the default. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= lo <= hi <= a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[lo .. hi - 1];
    ensures valid: HF_FN(valid)(a);
    ensures set: zero ? HF_FN(zeroed)(a, lo, hi) : HF_FN(defaulted)(a, lo, hi);
    ensures others: HF_FN(rewritten){Old, Here}(a, lo, hi); */
static inline void HF_FN(clear_)(HF_NAME *a, hf_index lo, hf_index hi, bool zero)
{
    if (zero)
        HF_FN(zero_range_)(HF_FN(data)(a), lo, hi);
    else
        HF_FN(default_range_)(HF_FN(data)(a), lo, hi);
}

/* Adds `count` uninitialised slots before `index`. Returns false if there is no room.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires place: 0 <= index <= a->num && 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC bool HF_FN(insert_uninitialized)(HF_NAME *a, hf_index index, hf_index count)
{
    return HF_FN(open_)(a, index, count, __func__);
}

/* Adds `count` uninitialised slots at the end. Returns the first one's index, or HF_NONE.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != HF_NONE ==>
      \result == \old(a->num) && HF_FN(inserted){Old, Here}(a, \result, count);
    ensures failed: \result == HF_NONE ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC hf_index HF_FN(add_uninitialized)(HF_NAME *a, hf_index count)
{
    hf_index index = a->num;
    hf_check_count(__func__, count);
    return HF_FN(insert_uninitialized)(a, index, count) ? index : HF_NONE;
}

/* Adds `count` zeroed elements before `index`. Returns false if there is no room.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires place: 0 <= index <= a->num && 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures zeroed: \result ==> HF_FN(zeroed)(a, index, index + count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC bool HF_FN(insert_zeroed)(HF_NAME *a, hf_index index, hf_index count)
{
    if (!HF_FN(open_)(a, index, count, __func__))
        return false;
    HF_FN(clear_)(a, index, index + count, true);
    return true;
}

/* Adds `count` zeroed elements at the end. Returns the first one's index, or HF_NONE.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != HF_NONE ==>
      \result == \old(a->num) && HF_FN(inserted){Old, Here}(a, \result, count);
    ensures zeroed: \result != HF_NONE ==> HF_FN(zeroed)(a, \result, \result + count);
    ensures failed: \result == HF_NONE ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC hf_index HF_FN(add_zeroed)(HF_NAME *a, hf_index count)
{
    hf_index index = a->num;
    hf_check_count(__func__, count);
    return HF_FN(insert_zeroed)(a, index, count) ? index : HF_NONE;
}

/* Adds `count` default elements before `index`. Returns false if there is no room.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires place: 0 <= index <= a->num && 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures defaulted: \result ==> HF_FN(defaulted)(a, index, index + count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC bool HF_FN(insert_defaulted)(HF_NAME *a, hf_index index, hf_index count)
{
    if (!HF_FN(open_)(a, index, count, __func__))
        return false;
    HF_FN(clear_)(a, index, index + count, false);
    return true;
}

/* Adds `count` default elements at the end. Returns the first one's index, or HF_NONE.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != HF_NONE ==>
      \result == \old(a->num) && HF_FN(inserted){Old, Here}(a, \result, count);
    ensures defaulted: \result != HF_NONE ==> HF_FN(defaulted)(a, \result, \result + count);
    ensures failed: \result == HF_NONE ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC hf_index HF_FN(add_defaulted)(HF_NAME *a, hf_index count)
{
    hf_index index = a->num;
    hf_check_count(__func__, count);
    return HF_FN(insert_defaulted)(a, index, count) ? index : HF_NONE;
}
