/* Sizes, and pointers to elements. All take constant time. A pointer lasts until the capacity
 * changes or its element moves. */

/* How many elements there are. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == a->num; */
HF_PUBLIC hf_index HF_FN(num)(const HF_NAME *a)
{
    return a->num;
}

/* How many more fit without reallocating. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(capacity)(a) - a->num; */
HF_PUBLIC hf_index HF_FN(slack)(const HF_NAME *a)
{
    return HF_FN(max)(a) - a->num;
}

/* Whether there are no elements. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> a->num == 0; */
HF_PUBLIC bool HF_FN(is_empty)(const HF_NAME *a)
{
    return a->num == 0;
}

/* Whether there is an element at `index`. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> 0 <= index < a->num; */
HF_PUBLIC bool HF_FN(is_valid_index)(const HF_NAME *a, hf_index index)
{
    return 0 <= index && index < a->num;
}

/* The element at `index`. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + index; */
HF_PUBLIC hf_element *HF_FN(at)(HF_NAME *a, hf_index index)
{
    hf_check_index(__func__, index, a->num);
    return HF_FN(data)(a) + index;
}

/* As at, for reading. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + index; */
HF_PUBLIC const hf_element *HF_FN(at_const)(const HF_NAME *a, hf_index index)
{
    hf_check_index(__func__, index, a->num);
    return HF_FN(data_const)(a) + index;
}

/* The last element. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + (a->num - 1); */
HF_PUBLIC hf_element *HF_FN(top)(HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    return HF_FN(data)(a) + (a->num - 1);
}

/* As top, for reading. */
/*@ requires valid: HF_FN(valid)(a);
    requires not_empty: 0 < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + (a->num - 1); */
HF_PUBLIC const hf_element *HF_FN(top_const)(const HF_NAME *a)
{
    hf_check_not_empty(__func__, a->num);
    return HF_FN(data_const)(a) + (a->num - 1);
}

/* The element `index` places before the last. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + (a->num - 1 - index); */
HF_PUBLIC hf_element *HF_FN(last)(HF_NAME *a, hf_index index)
{
    hf_check_index(__func__, index, a->num);
    return HF_FN(data)(a) + (a->num - 1 - index);
}

/* As last, for reading. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + (a->num - 1 - index); */
HF_PUBLIC const hf_element *HF_FN(last_const)(const HF_NAME *a, hf_index index)
{
    hf_check_index(__func__, index, a->num);
    return HF_FN(data_const)(a) + (a->num - 1 - index);
}

/* The slot past the last element, or null if there is no storage. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + a->num; */
HF_PUBLIC const hf_element *HF_FN(end_const)(const HF_NAME *a)
{
    const hf_element *p = HF_FN(data_const)(a);
    return a->num > 0 ? p + a->num : p; /* C does not allow even 0 to be added to null */
}

/* As end_const, for comparing with a pointer that writes. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a) + a->num; */
HF_PUBLIC hf_element *HF_FN(end)(HF_NAME *a)
{
    return (hf_element *)HF_FN(end_const)(a);
}
