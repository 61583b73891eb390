/* Sorting a map by its keys, or by its values. */

#ifdef HF_TABLE_KEY_LESS
/* As sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures dense: HF_FN(put_in_order){Old, Here}(t); */
HF_PUBLIC void HF_FN(key_sort)(hf_table *t)
{
    HF_FN(sort_by)(t, HF_FN(by_key_), NULL);
}

/* As stable_sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result); */
HF_PUBLIC bool HF_FN(key_stable_sort)(hf_table *t)
{
    return HF_FN(stable_sort_by)(t, HF_FN(by_key_), NULL);
}
#endif

#ifdef HF_VALUE_LESS
/* HF_VALUE_LESS, as a comparator. */
/*@ requires pairs: \valid_read(x) && \valid_read(y);
    terminates \true; exits \false;
    assigns \nothing; */
static inline bool HF_FN(by_value_)(const hf_element *x, const hf_element *y, void *context)
{
    (void)context;
    return HF_FN(value_less_)(&x->value, &y->value);
}

/* As sort_by, with HF_VALUE_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures dense: HF_FN(put_in_order){Old, Here}(t); */
HF_PUBLIC void HF_FN(value_sort)(hf_table *t)
{
    HF_FN(sort_by)(t, HF_FN(by_value_), NULL);
}

/* As stable_sort_by, with HF_VALUE_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result); */
HF_PUBLIC bool HF_FN(value_stable_sort)(hf_table *t)
{
    return HF_FN(stable_sort_by)(t, HF_FN(by_value_), NULL);
}
#endif
