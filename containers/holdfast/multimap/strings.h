/* Adding a pair once to a multimap with HF_OWNED_STRING. */

/* As add, unless there is such a pair. Then it drops `value` and returns that pair's id.
 * Cost: amortised O(chain). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: \let identity = \old(HF_FN(key_identity)(key));
      HF_FN(found_pair){Old}(t, key, value, HF_NONE) ?
        (\result == HF_NONE && HF_FN(got_no_key){Old, Here}(t, identity) && hf_may_run_out) ||
          HF_FN(add_pair_gave){Old, Here}(t, identity, value, \result) :
        HF_FN(found_pair){Old}(t, key, value, \result) && HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC int32_t HF_FN(add_unique)(hf_table *t, hf_key key, hf_value value)
{
    int32_t id = HF_FN(find_pair_id)(t, key, value);
    if (id == HF_NONE)
        return HF_FN(add)(t, key, value);
    HF_FN(value_discard_)(value);
    return id;
}
