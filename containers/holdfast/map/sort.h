/* Sorting a map by its keys, or by its values. */

#ifdef HF_TABLE_KEY_LESS
/* As sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures dense: HF_FN(put_in_order){Old, Here}(t);
    ensures sorted: HF_FN(by_key_sorted)(&t->slots, \null, \null); */
HF_PUBLIC void HF_FN(key_sort)(hf_table *t)
{
    HF_FN(by_key_sort_)(t, false, NULL, NULL, NULL);
}

/* As stable_sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_FN(by_key_sorted)(&t->slots, \null, \null); */
HF_PUBLIC bool HF_FN(key_stable_sort)(hf_table *t)
{
    return HF_FN(by_key_stable_sort_)(t, NULL, NULL);
}
#endif

#ifdef HF_VALUE_LESS
#define HF_BY_PART(name) HF_PASTE(HF_NAME, _value_##name)
#define HF_PART_OF(element) (element).value
#define HF_ORDER(name) HF_PASTE(HF_NAME, _slots_by_value_##name)
#define HF_SORTING(name) HF_PASTE(HF_NAME, _by_value_##name)
#include "../table/compiled_order.h"

/* As sort_by, with HF_VALUE_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures dense: HF_FN(put_in_order){Old, Here}(t);
    ensures sorted: HF_FN(by_value_sorted)(&t->slots, \null, \null); */
HF_PUBLIC void HF_FN(value_sort)(hf_table *t)
{
    HF_FN(by_value_sort_)(t, false, NULL, NULL, NULL);
}

/* As stable_sort_by, with HF_VALUE_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_FN(by_value_sorted)(&t->slots, \null, \null); */
HF_PUBLIC bool HF_FN(value_stable_sort)(hf_table *t)
{
    return HF_FN(by_value_stable_sort_)(t, NULL, NULL);
}
#endif
