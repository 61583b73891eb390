/* Removing by position. It never fails, and it drops what it removes, except in pop. */

/* Drops elements and leaves their slots counted. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[index .. index + count - 1], hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, index, count);
    ensures others: HF_FN(rewritten){Old, Here}(a, index, index + count); */
static inline void HF_FN(drop_items_)(HF_NAME *a, hf_index index, hf_index count)
{
    HF_FN(drop_range_)(HF_FN(data)(a), index, index + count);
}

/* Removes `count` elements at `index`, and moves the later ones down.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(closed){Old, Here}(a, index, count);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, index, count);
    ensures storage: HF_FN(trimmed){Old, Here}(a, count, shrink); */
HF_PUBLIC void HF_FN(remove_range)(HF_NAME *a, hf_index index, hf_index count, hf_shrink shrink)
{
    hf_index num = a->num;
    hf_check_range(__func__, index, count, num);
    HF_FN(drop_items_)(a, index, count);
    HF_FN(shift_)(a, index, index + count, num - index - count);
    HF_FN(retract_)(a, count, shrink);
}

/* Removes `count` elements at `index`, and fills the hole with the last ones, in their order.
 * Cost: amortised O(k). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(plugged){Old, Here}(a, index, count);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, index, count);
    ensures storage: HF_FN(trimmed){Old, Here}(a, count, shrink); */
HF_PUBLIC void HF_FN(remove_range_swap)(HF_NAME *a, hf_index index, hf_index count,
                                        hf_shrink shrink)
{
    hf_index num = a->num;
    hf_check_range(__func__, index, count, num);
    hf_index later = num - index - count, plug = count < later ? count : later;
    HF_FN(drop_items_)(a, index, count);
    HF_FN(shift_)(a, index, num - plug, plug);
    HF_FN(retract_)(a, count, shrink);
}

/* Removes the element at `index`, and moves the later ones down.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures removed: HF_FN(removed){Old, Here}(a, index, 1, HF_SHRINK); */
HF_PUBLIC void HF_FN(remove_at)(HF_NAME *a, hf_index index)
{
    hf_check_index(__func__, index, a->num);
    HF_FN(remove_range)(a, index, 1, HF_SHRINK);
}

/* Removes the element at `index`, by moving the last one into its place.
 * Cost: amortised O(1). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_FRAME(a), hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(plugged){Old, Here}(a, index, 1);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, index, 1);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
HF_PUBLIC void HF_FN(remove_at_swap)(HF_NAME *a, hf_index index)
{
    hf_index last = a->num - 1;
    hf_check_index(__func__, index, a->num);
    HF_FN(drop_items_)(a, index, 1);
    HF_FN(shift_)(a, index, last, 1);
    HF_FN(retract_)(a, 1, HF_SHRINK);
}

/* Removes the last element and hands it to the caller.
 * Cost: amortised O(1). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures result: \result == \old(HF_FN(item)(a, a->num - 1));
    ensures elements: a->num == \old(a->num) - 1 && HF_FN(kept){Old, Here}(a, 0, a->num);
    ensures storage: HF_FN(trimmed){Old, Here}(a, 1, HF_SHRINK); */
HF_PUBLIC hf_element HF_FN(pop)(HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    hf_element top = HF_FN(data)(a)[a->num - 1];
    HF_FN(retract_)(a, 1, HF_SHRINK);
    return top;
}

/* As pop, but keeps the block. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns a->num;
    ensures valid: HF_FN(valid)(a);
    ensures result: \result == \old(HF_FN(item)(a, a->num - 1));
    ensures elements: a->num == \old(a->num) - 1 && HF_FN(kept){Old, Here}(a, 0, a->num);
    ensures storage: HF_FN(in_place){Old, Here}(a); */
HF_PUBLIC hf_element HF_FN(pop_no_shrink)(HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    hf_element top = HF_FN(data)(a)[a->num - 1];
    HF_FN(set_num_)(a, a->num - 1);
    return top;
}
