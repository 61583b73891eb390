/* Changing the order of the elements in place. */

/* Exchanges two elements, without checking the indices. Cost: O(1). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires indices: 0 <= i < a->num && 0 <= j < a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[i], HF_FN(slots)(a)[j];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures swapped: HF_FN(swapped){Old, Here}(a, i, j); */
HF_PUBLIC void HF_FN(swap_memory)(HF_NAME *a, hf_index i, hf_index j)
{
    HF_FN(exchange_)(HF_FN(data)(a), i, j) /*@ ghost (a->num) */;
}

/* Exchanges two elements. Cost: O(1). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires indices: 0 <= i < a->num && 0 <= j < a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[i], HF_FN(slots)(a)[j];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures swapped: HF_FN(swapped){Old, Here}(a, i, j); */
HF_PUBLIC void HF_FN(swap)(HF_NAME *a, hf_index i, hf_index j)
{
    hf_check_index(__func__, i, a->num);
    hf_check_index(__func__, j, a->num);
    HF_FN(swap_memory)(a, i, j);
}

/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= lo <= hi <= a->num;
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[lo .. hi - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures reversed: HF_FN(reversed){Old, Here}(a, lo, hi); */
static inline void HF_FN(reverse_range_)(HF_NAME *a, hf_index lo, hf_index hi)
{
    HF_FN(mirror_)(HF_FN(data)(a), lo, hi);
}

/* Reverses the order. Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[0 .. a->num - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures reversed: HF_FN(reversed){Old, Here}(a, 0, a->num); */
HF_PUBLIC void HF_FN(reverse)(HF_NAME *a)
{
    HF_FN(reverse_range_)(a, 0, a->num);
}
