/* Giving the default value to a key that is absent from a map with HF_OWNED_STRING. */

/* Adds a new key, which own_ or own_slice_ gave, or gives it up again. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
    requires key: HF_FN(key_comparable)(key) && h == HF_FN(filing)(HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures found: HF_FN(found)(&t->slots, \old(HF_FN(key_identity)(key)), \result);
    ensures result: \result != HF_NONE ? HF_FN(defaulted){Old, Here}(&t->slots, key) :
      HF_FN(refused){Old, Here}(t, \old(HF_SIZE(t)) + 1); */
static inline int32_t HF_FN(settle_default_)(hf_table *t, uint64_t h, hf_key key)
{
    if (HF_FN(grow_)(t))
        return HF_FN(emplace_)(t, h, key);
    HF_FN(key_count_owner_)(key, false);
    return HF_NONE;
}

/*@ // The key was there, or now has the default, or else p is null and there was no room.
    predicate HF_FN(found_or_added){L1, L2}(hf_table *t, integer identity, hf_value *p) =
      !HF_FN(absent){L1}(\at(&t->slots, L1), identity) ? HF_FN(unchanged){L1, L2}(t) :
      p != \null ?
        (\exists hf_key own; HF_FN(is_key){L1}(own, identity) &&
           HF_FN(defaulted){L1, L2}(\at(&t->slots, L1), own)) :
        HF_FN(unchanged){L1, L2}(t);
*/

/* Returns the value of `key`. A new key is copied, and gets the default. Returns null if there is no
 * room. Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(value_for)(t, \old(HF_FN(key_identity)(key)), \result);
    ensures change: HF_FN(found_or_added){Old, Here}(t, \old(HF_FN(key_identity)(key)), \result);
    ensures failed: \result == \null ==> hf_may_run_out || \old(HF_SIZE(t)) >= HF_SLOTS(most); */
HF_PUBLIC hf_value *HF_FN(find_or_add)(hf_table *t, hf_key key)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t id = HF_FN(seek_)(t, h, key);
    if (id == HF_NONE) {
        hf_key own = HF_FN(own_)(t, id, key);
        if (own || !key)
            id = HF_FN(settle_default_)(t, h, own);
    }
    /*@ assert found: HF_FN(found)(&t->slots, \at(HF_FN(key_identity)(key), Pre), id); */
    return HF_FN(value_at_)(t, id);
}

/* As find_or_add, for the key that find_id_slice seeks. It also fails if the text has a NUL. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(value_for)(t, \old(HF_SLICE_IDENTITY), \result);
    ensures change: HF_FN(found_or_added){Old, Here}(t, \old(HF_SLICE_IDENTITY), \result);
    ensures failed: \result == \null ==>
      hf_may_run_out || \old(HF_SIZE(t)) >= HF_SLOTS(most) || hf_has_nul{Old}(text, length); */
HF_PUBLIC hf_value *HF_FN(find_or_add_slice)(hf_table *t, const char *text, size_t length)
{
    uint64_t hash = HF_FN(mix_slice_)(text, length);
    int32_t id = HF_FN(seek_slice_)(t, hash, hf_slice_of(text, length));
    if (id == HF_NONE) {
        hf_key own = HF_FN(own_slice_)(t, id, text, length);
        if (own)
            id = HF_FN(settle_default_)(t, HF_FN(spread_)(hash, hf_hash_secret()), own);
    }
    /*@ assert found: HF_FN(found)(&t->slots, \at(HF_SLICE_IDENTITY, Pre), id); */
    return HF_FN(value_at_)(t, id);
}
