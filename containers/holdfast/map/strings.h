/* Adding to a map or a multimap with HF_OWNED_STRING, and finding a slice in it. */

/*@ // The add of that key and value gave this id, or was refused room in the table.
    predicate HF_FN(add_pair_gave){L1, L2}(hf_table *t, integer identity, hf_value value,
                                           integer id) =
      \exists hf_element pair; HF_FN(is_key){L1}(pair.key, identity) && pair.value == value &&
        HF_FN(add_gave){L1, L2}(t, pair, id);
*/

/* Takes `value`, and copies `key` unless the table has it. Returns the pair's id, or HF_NONE if there
 * is no room. A map drops the key's old value, and a multimap keeps both.
 * Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: \let identity = \old(HF_FN(key_identity)(key));
      (\result == HF_NONE && HF_FN(got_no_key){Old, Here}(t, identity) && hf_may_run_out) ||
      HF_FN(add_pair_gave){Old, Here}(t, identity, value, \result); */
HF_PUBLIC int32_t HF_FN(add)(hf_table *t, hf_key key, hf_value value)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t found = HF_FN(seek_)(t, h, key);
    hf_key own = HF_FN(own_)(t, found, key);
    if (found == HF_NONE && key && !own)
        return HF_NONE;
    return HF_FN(settle_)(t, h, found, HF_FN(pair_of_)(own, value));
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
      HF_FN(add_pair_gave){Old, Here}(t, identity, value, \result); */
HF_PUBLIC int32_t HF_FN(add_slice)(hf_table *t, const char *text, size_t length, hf_value value)
{
    uint64_t hash = HF_FN(mix_slice_)(text, length);
    int32_t found = HF_FN(seek_slice_)(t, hash, hf_slice_of(text, length));
    hf_key own = HF_FN(own_slice_)(t, found, text, length);
    if (found == HF_NONE && !own)
        return HF_NONE;
    return HF_FN(settle_)(t, HF_FN(spread_)(hash, hf_hash_secret()), found,
                          HF_FN(pair_of_)(own, value));
}

/*@ // As found_value, for a key's identity.
    predicate HF_FN(value_for){L}(hf_table *t, integer identity, hf_value *p) =
      \exists integer id; HF_FN(found)(&t->slots, identity, id) && p == HF_FN(value_address)(t, id);
*/

/* As find_const, for the key that find_id_slice seeks. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(value_for)(t, HF_SLICE_IDENTITY, \result); */
HF_PUBLIC const hf_value *HF_FN(find_slice_const)(const hf_table *t, const char *text,
                                                  size_t length)
{
    return HF_FN(value_at_)(t, HF_FN(find_id_slice)(t, text, length));
}

/* As find_slice_const, for writing. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(value_for)(t, HF_SLICE_IDENTITY, \result); */
HF_PUBLIC hf_value *HF_FN(find_slice)(hf_table *t, const char *text, size_t length)
{
    return HF_FN(value_at_)(t, HF_FN(find_id_slice)(t, text, length));
}
