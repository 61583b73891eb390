/* Looking up a key. In a multimap, each of these finds the key's first pair. */

/*@ // The look-up by hash of a key that `test` accepts gave this id.
    predicate HF_FN(accepted){L}(hf_table *t, integer hash, HF_FN(key_predicate) test,
                                 void *context, integer id) =
      id != HF_NONE ?
        HF_TAKEN(t, id) && HF_FN(leads)(HF_HELD(t, id)) &&
        HF_FN(key_accepts)(test, context, HF_FN(key_of)(HF_HELD(t, id))) :
        (\forall integer i; HF_TAKEN(t, i) && HF_FN(leads)(HF_HELD(t, i)) &&
           HF_FN(hash_of)(HF_LABEL(t, i)) == hash ==>
             !HF_FN(key_accepts)(test, context, HF_FN(key_of)(HF_HELD(t, i))));
*/

/*@ requires slot: HF_FN(filled)(&t->slots) && HF_TAKEN(t, id);
    requires key: \valid_read(key) && HF_FN(key_comparable)(*key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_LABEL(t, id) == HF_FN(key_identity)(*key); */
static inline HF_ALWAYS_INLINE bool HF_FN(has_key_)(const hf_table *t, int32_t id,
                                                    const hf_key *key)
{
    const hf_key *stored = HF_FN(key_at_)(t, id);
    /*@ ghost HF_FN(define_identity)(*stored, *key); */
    return HF_FN(key_equal_)(stored, *key);
}

/* Compares the key with each candidate in turn. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires hash: h == HF_FN(filing)(HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(found)(&t->slots, HF_FN(key_identity)(key), \result); */
HF_OUTLINED int32_t HF_FN(seek_all_)(const hf_table *t, uint64_t h, hf_key key)
{
    const hf_index_byte *g = t->groups;
    int64_t n = t->num_groups;
    hf_probe at = hf_probe_first(g, n, h);
    /*@ loop invariant probe: hf_probe_stands(g, n, h, at);
        loop invariant stored: at.id == HF_NONE || hf_stored(g, n, at.id);
        loop invariant ahead: \forall integer i;
          hf_filed(g, n, h, i) && HF_LABEL(t, i) == HF_FN(key_identity)(key) ==>
            hf_to_come(g, n, h, at, i);
        loop assigns at;
        loop variant hf_probe_left(n, at); */
    while (at.id != HF_NONE && !HF_FN(has_key_)(t, at.id, &key))
        at = hf_probe_next(g, n, h, at);
    /*@ ghost HF_FN(keys_are_led)(&t->slots, key); */
    return at.id;
}

/* The same, but a first candidate that has the key, or the lack of any, needs no call. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires hash: t->num_groups > 0 ==> h == HF_FN(filing)(HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(found)(&t->slots, HF_FN(key_identity)(key), \result); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(seek_)(const hf_table *t, uint64_t h, hf_key key)
{
    /*@ ghost HF_FN(keys_are_led)(&t->slots, key); */
    int32_t id = hf_groups_guess(t->groups, t->num_groups, h);
    if (id == HF_NONE || (id != HF_FURTHER && HF_LIKELY(HF_FN(has_key_)(t, id, &key))))
        return id;
    return HF_FN(seek_all_)(t, h, key);
}

/* The id of the element that has `key`, or HF_NONE. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(found)(&t->slots, HF_FN(key_identity)(key), \result); */
HF_PUBLIC int32_t HF_FN(find_id)(const hf_table *t, hf_key key)
{
    return HF_FN(seek_)(t, HF_FN(filing_under_)(key, t->secret), key);
}

/* Whether an element has `key`. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> !HF_FN(absent)(&t->slots, HF_FN(key_identity)(key)); */
HF_PUBLIC bool HF_FN(contains)(const hf_table *t, hf_key key)
{
    return HF_FN(find_id)(t, key) != HF_NONE;
}

/* As find_id, without making a key. `hash` is what the function of that name gives for the key that
 * is sought, and `test` accepts that key alone. */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(accepted)(t, hash, test, context, \result); */
HF_PUBLIC int32_t HF_FN(find_id_by_hash)(const hf_table *t, uint64_t hash,
                                         HF_FN(key_predicate) test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    const hf_index_byte *g = t->groups;
    int64_t n = t->num_groups;
    uint64_t h = HF_FN(spread_)(hash, hf_hash_secret());
    hf_probe at = hf_probe_first(g, n, h);
    /*@ loop invariant probe: hf_probe_stands(g, n, h, at);
        loop invariant stored: at.id == HF_NONE || hf_stored(g, n, at.id);
        loop invariant ahead: \forall integer i; hf_filed(g, n, h, i) &&
          HF_FN(key_accepts)(test, context, HF_FN(key_of)(HF_HELD(t, i))) ==>
            hf_to_come(g, n, h, at, i);
        loop assigns at;
        loop variant hf_probe_left(n, at); */
    while (at.id != HF_NONE && !HF_FN(key_accepts_)(test, context, HF_FN(key_at_)(t, at.id)))
        at = hf_probe_next(g, n, h, at);
    return at.id;
}

/* Whether find_id_by_hash finds an element. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(accepted)(t, hash, test, context, id) && (\result <==> id != HF_NONE); */
HF_PUBLIC bool HF_FN(contains_by_hash)(const hf_table *t, uint64_t hash, HF_FN(key_predicate) test,
                                       void *context)
{
    return HF_FN(find_id_by_hash)(t, hash, test, context) != HF_NONE;
}
