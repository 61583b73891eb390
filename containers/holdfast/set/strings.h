/* Adding to a set with HF_OWNED_STRING, and finding a slice in it. */

/* Returns the id of the element that equals `key`, which it copies if there is none yet. Returns
 * HF_NONE if there is no room. Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: \let identity = \old(HF_FN(key_identity)(key));
      (\result == HF_NONE && HF_FN(got_no_key){Old, Here}(t, identity) && hf_may_run_out) ||
      \exists hf_key own;
        HF_FN(is_key){Old}(own, identity) && HF_FN(add_gave){Old, Here}(t, own, \result); */
HF_PUBLIC int32_t HF_FN(add)(hf_table *t, hf_key key)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t found = HF_FN(seek_)(t, h, key);
    hf_key own = HF_FN(own_)(t, found, key);
    if (found == HF_NONE && key && !own)
        return HF_NONE;
    return HF_FN(settle_)(t, h, found, own);
}

/* As add, for the key that find_id_slice seeks. It also fails if the text has a NUL. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: \let identity = \old(HF_SLICE_IDENTITY);
      (\result == HF_NONE && HF_FN(got_no_key){Old, Here}(t, identity) &&
         (hf_may_run_out || hf_has_nul{Old}(text, length))) ||
      \exists hf_key own;
        HF_FN(is_key){Old}(own, identity) && HF_FN(add_gave){Old, Here}(t, own, \result); */
HF_PUBLIC int32_t HF_FN(add_slice)(hf_table *t, const char *text, size_t length)
{
    uint64_t hash = HF_FN(mix_slice_)(text, length);
    int32_t found = HF_FN(seek_slice_)(t, hash, hf_slice_of(text, length));
    hf_key own = HF_FN(own_slice_)(t, found, text, length);
    if (found == HF_NONE && !own)
        return HF_NONE;
    return HF_FN(settle_)(t, HF_FN(spread_)(hash, hf_hash_secret()), found, own);
}

/* As find_const, for the key that find_id_slice seeks. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(found)(&t->slots, HF_SLICE_IDENTITY, id) && HF_SLOTS(points_at)(&t->slots, \result, id);
*/
HF_PUBLIC const hf_key *HF_FN(find_slice)(const hf_table *t, const char *text, size_t length)
{
    return HF_FN(or_null_)(t, HF_FN(find_id_slice)(t, text, length));
}
