/* What every table with HF_OWNED_STRING has: look-ups by a slice, and the steps of an add. An add
 * gets its key before it grows the table, so the text may lie in one of the table's own values. */

#define HF_SLICE_IDENTITY HF_FN(key_slice_identity)(text, length)

/* What `hash` gives for the key with those bytes; a trusted leaf. */
/*@ requires text: hf_is_slice(hf_text, hf_length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(hash_of)(HF_FN(key_slice_identity)(hf_text, hf_length)); */
static inline uint64_t HF_FN(mix_slice_)(const char *hf_text, size_t hf_length)
{
    return hf_hash_bytes(hf_text, hf_length, HF_SEED);
}

/*@ requires valid: HF_FN(valid)(t) && hf_is_slice(slice.text, slice.length);
    requires hash: hash == HF_FN(hash_of)(HF_FN(key_slice_identity)(slice.text, slice.length));
    terminates \true; exits \false;
    assigns \nothing;
    ensures found:
      HF_FN(found)(&t->slots, HF_FN(key_slice_identity)(slice.text, slice.length), \result); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(seek_slice_)(const hf_table *t, uint64_t hash,
                                                          hf_slice slice)
{
    HF_FN(key_predicate) test = HF_FN(key_is_slice_);
    void *context = HF_FN(key_context_of_)(&slice) /*@ ghost (test) */;
#ifdef HF_TABLE_CHAINS
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    /*@ assert led:
          HF_FN(led)(&t->slots, HF_FN(key_slice_identity)(slice.text, slice.length)); */
#endif
    return HF_FN(find_id_by_hash)(t, hash, test, context);
}

/* As find_id, for the key that has the `length` bytes at `text`, which need no terminator. No key
 * has a NUL among its bytes. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(found)(&t->slots, HF_SLICE_IDENTITY, \result); */
HF_PUBLIC int32_t HF_FN(find_id_slice)(const hf_table *t, const char *text, size_t length)
{
    return HF_FN(seek_slice_)(t, HF_FN(mix_slice_)(text, length), hf_slice_of(text, length));
}

/* As contains, for the key that find_id_slice seeks. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> !HF_FN(absent)(&t->slots, HF_SLICE_IDENTITY); */
HF_PUBLIC bool HF_FN(contains_slice)(const hf_table *t, const char *text, size_t length)
{
    return HF_FN(find_id_slice)(t, text, length) != HF_NONE;
}

/* As remove, for the key that find_id_slice seeks. */
/*@ requires valid: HF_FN(valid)(t);
    requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures purged: HF_FN(purged){Old, Here}(&t->slots, \old(HF_SLICE_IDENTITY), \result); */
HF_PUBLIC int32_t HF_FN(remove_slice)(hf_table *t, const char *text, size_t length)
{
    uint64_t hash = HF_FN(mix_slice_)(text, length);
    int32_t id = HF_FN(seek_slice_)(t, hash, hf_slice_of(text, length));
    return id == HF_NONE ? 0 : HF_FN(purge_)(t, HF_FN(spread_)(hash, hf_hash_secret()), id);
}

/*@ // The key may be stored, and is the one that was sought.
    predicate HF_FN(is_key){L}(hf_key key, integer identity) =
      HF_FN(key_comparable)(key) && HF_FN(key_identity)(key) == identity;
*/

/* The key of an element, with one more owner. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures key: \result == HF_FN(key_of)(HF_HELD(t, id)) && HF_FN(is_key)(\result, HF_LABEL(t, id));
*/
static inline hf_key HF_FN(share_key_)(const hf_table *t, int32_t id)
{
    hf_key key = *HF_FN(key_at_)(t, id);
    HF_FN(key_count_owner_)(key, true);
    return key;
}

/* The key to store, given what the search for it found: the table's own, or else a new one. It is
 * null if `key` is, or if there is no memory. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires found: HF_FN(found)(&t->slots, HF_FN(key_identity)(key), found);
    terminates \true; exits \false;
    assigns \nothing;
    ensures key: found == HF_NONE && key != \null && \result == \null ? hf_may_run_out :
      HF_FN(is_key)(\result, HF_FN(key_identity)(key)); */
static inline hf_key HF_FN(own_)(const hf_table *t, int32_t found, hf_key key)
{
    if (found != HF_NONE)
        return HF_FN(share_key_)(t, found);
    return HF_FN(key_duplicate_)(HF_FN(allocator_)(t), key);
}

/* The same for a slice, which is refused if it has a NUL. */
/*@ requires valid: HF_FN(valid)(t) && hf_is_slice(text, length);
    requires found: HF_FN(found)(&t->slots, HF_SLICE_IDENTITY, found);
    terminates \true; exits \false;
    assigns \nothing;
    ensures key: found == HF_NONE && \result == \null ? hf_may_run_out || hf_has_nul(text, length) :
      HF_FN(is_key)(\result, HF_SLICE_IDENTITY);
    ensures refused: found == HF_NONE && hf_has_nul(text, length) ==> \result == \null; */
static inline hf_key HF_FN(own_slice_)(const hf_table *t, int32_t found, const char *text,
                                       size_t length)
{
    if (found != HF_NONE)
        return HF_FN(share_key_)(t, found);
    if (hf_slice_has_nul(text, length))
        return NULL;
    return HF_FN(key_from_slice_)(HF_FN(allocator_)(t), text, length);
}

/* Adds an element whose key is from one of those two, or gives that key up again. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(found)(&t->slots, HF_FN(label)(element), found);
    requires element: HF_SLOTS(comparable)(element) && h == HF_FN(filing)(HF_FN(label)(element));
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(add_gave){Old, Here}(t, element, \result); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(settle_)(hf_table *t, uint64_t h, int32_t found,
                                                      hf_element element)
{
    if (HF_FN(takes_slot_)(found) && !HF_FN(grow_)(t)) {
        HF_FN(key_count_owner_)(HF_KEY_OF(element), false);
        return HF_NONE;
    }
    /*@ assert kept: HF_FN(same_contents){Pre, Here}(t) && HF_FN(foreign_kept){Pre, Here}(t); */
    int32_t id = HF_FN(place_)(t, h, found, element);
    /*@ assert added: id != HF_NONE && HF_FN(added){Pre, Here}(&t->slots, id, element); */
    return id;
}

/*@ // An add got no key to store, and changed nothing.
    predicate HF_FN(got_no_key){L1, L2}(hf_table *t, integer identity) =
      HF_FN(absent){L1}(\at(&t->slots, L1), identity) && HF_FN(unchanged){L1, L2}(t) &&
      \at(hf_drops, L2) == \at(hf_drops, L1);
*/
