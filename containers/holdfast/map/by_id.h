/* A pair's key and value, by its id. A file that has only the declaration may not know the pair's
 * members. */

/* The key of the pair with that id. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && \result == &HF_SLOTS(address)(t->slots.cells, id)->key;
    ensures key: *\result == HF_HELD(t, id).key; */
HF_PUBLIC const hf_key *HF_FN(key_at)(const hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    return &HF_SLOTS(held_)(t->slots.cells, id)->key;
}

/* The value of the pair with that id. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && \result == HF_FN(value_address)(t, id);
    ensures value: *\result == HF_HELD(t, id).value; */
HF_PUBLIC const hf_value *HF_FN(value_at_const)(const hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    return HF_FN(value_at_)(t, id);
}

/* As value_at_const, for writing. */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid(\result) && \result == HF_FN(value_address)(t, id);
    ensures value: *\result == HF_HELD(t, id).value; */
HF_PUBLIC hf_value *HF_FN(value_at)(hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    return HF_FN(value_at_)(t, id);
}
