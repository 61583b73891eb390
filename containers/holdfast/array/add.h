/* Adding one element. Adding at the end takes amortised constant time; inserting also
 * moves the later elements. On failure the array is unchanged and the caller keeps the value. */

/* Writes one slot that is already counted. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[index];
    ensures valid: HF_FN(valid)(a);
    ensures stored: HF_FN(item)(a, index) == value;
    ensures others: HF_FN(rewritten){Old, Here}(a, index, index + 1); */
static inline void HF_FN(store_)(HF_NAME *a, hf_index index, hf_element value)
{
    HF_FN(put_)(HF_FN(data)(a), index, value);
}

/* Moves n elements from one place in the array to another. */
/*@ requires valid: HF_FN(valid)(a);
    requires ranges: 0 <= n && 0 <= to <= a->num - n && 0 <= from <= a->num - n;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[to .. to + n - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures moved: HF_FN(shifted){Old, Here}(a, to, to + n, from - to); */
static inline void HF_FN(shift_)(HF_NAME *a, hf_index to, hf_index from, hf_index n)
{
    HF_FN(move_)(HF_FN(data)(a), to, from, n);
}

/* Makes `count` uninitialised slots at `index`, and checks the arguments in `function`'s name. */
/*@ requires valid: HF_FN(valid)(a);
    requires place: 0 <= index <= a->num && 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
static inline bool HF_FN(open_)(HF_NAME *a, hf_index index, hf_index count, const char *function)
{
    hf_index num = a->num;
    hf_check_position(function, index, num);
    hf_check_count(function, count);
    if (!HF_FN(extend_)(a, count))
        return false;
    HF_FN(shift_)(a, index + count, index, num - index);
    return true;
}

/* Adds `value` at the end. Returns its index, or HF_NONE if there is no room.
 * Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != HF_NONE ==> \result == \old(a->num) &&
      HF_FN(inserted){Old, Here}(a, \result, 1) && HF_FN(item)(a, \result) == value;
    ensures failed: \result == HF_NONE ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC hf_index HF_FN(add)(HF_NAME *a, hf_element value)
{
    hf_index index = a->num;
    hf_known(index >= 0);
    if (HF_UNLIKELY(index == HF_FN(max)(a)) && !HF_FN(grow_)(a, 1))
        return HF_NONE;
    HF_FN(set_num_)(a, index + 1);
    HF_FN(store_)(a, index, value);
    return index;
}

/* As add, but returns only whether there was room. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==>
      HF_FN(inserted){Old, Here}(a, \old(a->num), 1) && HF_FN(item)(a, \old(a->num)) == value;
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC bool HF_FN(push)(HF_NAME *a, hf_element value)
{
    return HF_FN(add)(a, value) != HF_NONE;
}

#ifdef HF_EQUAL
/* Drops a value that is in no array. */
/*@ terminates \true; exits \false;
    assigns hf_drops;
    ensures dropped: HF_FN(dropped_value){Old, Here}(value); */
static inline void HF_FN(discard_)(hf_element value)
{
    hf_element slot = value;
    HF_FN(drop_)(&slot, 0);
}

/* If an element equals `value`, drops `value` and returns the first such index. Else as add.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures present: !HF_FN(none_equal){Old}(a, 0, \old(a->num), value) ==>
      HF_FN(first_equal){Old}(a, value, \result) && HF_FN(unchanged){Old, Here}(a) &&
      HF_FN(dropped_value){Old, Here}(value);
    ensures absent: HF_FN(none_equal){Old}(a, 0, \old(a->num), value) ==>
      hf_drops == \old(hf_drops) &&
      (\result == HF_NONE ? HF_FN(refused){Old, Here}(a, \old(a->num) + 1) :
         \result == \old(a->num) && HF_FN(inserted){Old, Here}(a, \result, 1) &&
         HF_FN(item)(a, \result) == value); */
HF_PUBLIC hf_index HF_FN(add_unique)(HF_NAME *a, hf_element value)
{
    hf_index index = HF_FN(find)(a, value);
    if (index == HF_NONE)
        return HF_FN(add)(a, value);
    HF_FN(discard_)(value);
    return index;
}
#endif

/* Adds `value` before `index`, which may be `num`. Returns false if there is no room.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index <= a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==>
      HF_FN(inserted){Old, Here}(a, index, 1) && HF_FN(item)(a, index) == value;
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC bool HF_FN(insert)(HF_NAME *a, hf_index index, hf_element value)
{
    if (!HF_FN(open_)(a, index, 1, __func__))
        return false;
    HF_FN(store_)(a, index, value);
    return true;
}

/* Adds an uninitialised slot at the end and returns it, or null if there is no room.
 * Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != \null ==>
      HF_FN(inserted){Old, Here}(a, \old(a->num), 1) && \result == HF_FN(slots)(a) + \old(a->num);
    ensures failed: \result == \null ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC hf_element *HF_FN(emplace)(HF_NAME *a)
{
    return HF_FN(extend_)(a, 1) ? HF_FN(data)(a) + (a->num - 1) : NULL;
}

/* Adds an uninitialised slot before `index` and returns it, or null if there is no room.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index <= a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result != \null ==>
      HF_FN(inserted){Old, Here}(a, index, 1) && \result == HF_FN(slots)(a) + index;
    ensures failed: \result == \null ==> HF_FN(refused){Old, Here}(a, \old(a->num) + 1); */
HF_PUBLIC hf_element *HF_FN(emplace_at)(HF_NAME *a, hf_index index)
{
    return HF_FN(open_)(a, index, 1, __func__) ? HF_FN(data)(a) + index : NULL;
}
