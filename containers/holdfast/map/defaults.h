/* The default value, and the functions that give it to a key which is absent. */

#ifdef HF_DEFAULT
/*@ logic hf_value HF_FN(default_value){L} = HF_DEFAULT_SPEC; */

/*@ requires value: \valid(hf_at);
    terminates \true; exits \false;
    assigns *hf_at;
    ensures result: *hf_at == HF_FN(default_value); */
static inline void HF_FN(set_default_)(hf_value *hf_at)
{
    hf_value hf_default = HF_DEFAULT;
    *hf_at = hf_default;
}
#else
/* The value whose bytes are all zero. */
#ifdef HF_USER_PROOF
/*@ ghost static const hf_value HF_FN(zero_) = {0}; */
#else
/*@ axiomatic HF_FN(zeros) {
      logic hf_value HF_FN(zero_);
    }
*/
#endif

/*@ logic hf_value HF_FN(default_value){L} = HF_FN(zero_);
*/

/* A trusted leaf. */
/*@ requires value: \valid(value);
    terminates \true; exits \false;
    assigns *value;
    ensures result: *value == HF_FN(zero_); */
static inline void HF_FN(set_zero_)(hf_value *value)
{
    memset((void *)value, 0, sizeof(hf_value));
}

/*@ requires value: \valid(value);
    terminates \true; exits \false;
    assigns *value;
    ensures result: *value == HF_FN(default_value); */
static inline void HF_FN(set_default_)(hf_value *value)
{
    HF_FN(set_zero_)(value);
}
#endif

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(default_value); */
static inline hf_value HF_FN(default_)(void)
{
    hf_value value;
    HF_FN(set_default_)(&value);
    return value;
}

/* The value of `key`, or else the default. The map still owns it. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id; HF_FN(found)(&t->slots, HF_FN(key_identity)(key), id) &&
      \result == (id == HF_NONE ? HF_FN(default_value) : HF_HELD(t, id).value); */
HF_PUBLIC hf_value HF_FN(find_ref)(const hf_table *t, hf_key key)
{
    int32_t id = HF_FN(find_id)(t, key);
    return id == HF_NONE ? HF_FN(default_)() : *HF_FN(value_at_)(t, id);
}

/*@ predicate HF_FN(is_default){L}(hf_element pair, hf_key key) =
      pair.key == key && pair.value == HF_FN(default_value);
*/

/* Builds the pair where it will stay. Like the writers of sparse_array/cell.h, it assigns the whole
 * slot and promises nothing of its links. */
/*@ requires slot: \valid(p + i);
    terminates \true; exits \false;
    assigns p[i];
    ensures stored: HF_FN(is_default)(HF_SLOTS(held_in)(p, i), key);
    ensures others: HF_SLOTS(only_cell){Old, Here}(p, i); */
static inline void HF_FN(put_default_)(hf_cell *p, int32_t i, hf_key key)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    hf_element *pair = (hf_element *)HF_SLOTS(held_)(p, i);
    pair->key = key;
    HF_FN(set_default_)(&pair->value);
    /*@ ghost HF_SLOTS(define_slots)(); */
}

/*@ requires valid: HF_SLOTS(valid)(s) && HF_SLOTS(allocated)(s, i);
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures valid: HF_SLOTS(valid)(s) && HF_SLOTS(written){Old, Here}(s, i);
    ensures stored: HF_FN(is_default)(HF_SLOTS(item)(s, i), key); */
static inline void HF_FN(store_default_)(hf_sparse *s, int32_t i, hf_key key)
{
    /*@ ghost HF_SLOTS(define_listed)(s); */
    /*@ ghost HF_SLOTS(define_slots)(); */
    HF_FN(put_default_)(s->cells, i, key);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert written: HF_SLOTS(written){Pre, Here}(s, i); */
    /*@ assert list: HF_SLOTS(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_SLOTS(define_listed)(s); */
}

/*@ // The key has a new pair, with the default value.
    predicate HF_FN(defaulted){L1, L2}(hf_sparse *s, hf_key key) =
      \let id = HF_SLOTS(next_index){L1}(s);
      HF_SLOTS(occupied){L1, L2}(s, id) && HF_FN(is_default){L2}(HF_SLOTS(item){L2}(s, id), key);
*/

/* As insert_, with the default value. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_room)(t, HF_SIZE(t) + 1);
    requires key: HF_FN(key_comparable)(key) && h == HF_FN(filing)(HF_FN(key_identity)(key));
    requires absent: HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures id: \result == \old(HF_SLOTS(next_index)(&t->slots));
    ensures added: HF_FN(defaulted){Old, Here}(&t->slots, key); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(emplace_)(hf_table *t, uint64_t h, hf_key key)
{
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    int32_t id = HF_FN(claim_)(&t->slots);
    HF_FN(store_default_)(&t->slots, id, key);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert occupied: HF_SLOTS(occupied){Pre, Here}(&t->slots, id); */
    /*@ assert keys: HF_FN(arranged)(&t->slots); */
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    HF_FN(file_)(t, h, id);
    return id;
}

#ifndef HF_OWNED_STRING
/* Takes `key` and returns its value. A new key gets the default, which is written in place. A key
 * that is there already keeps its pair, and the argument is dropped. Returns null if there is no
 * room. Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(found_value)(t, key, \result);
    ensures present: !\old(HF_FN(absent)(&t->slots, HF_FN(key_identity)(key))) ==>
      HF_FN(unchanged){Old, Here}(t);
    ensures absent: \old(HF_FN(absent)(&t->slots, HF_FN(key_identity)(key))) ==>
      (\result != \null ? HF_FN(defaulted){Old, Here}(&t->slots, key) :
         HF_FN(refused){Old, Here}(t, \old(HF_SIZE(t)) + 1)); */
HF_PUBLIC hf_value *HF_FN(find_or_add)(hf_table *t, hf_key key)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t id = HF_FN(seek_)(t, h, key);
    if (id != HF_NONE)
        HF_FN(key_discard_)(key);
    else if (HF_FN(grow_)(t))
        id = HF_FN(emplace_)(t, h, key);
    /*@ assert found: HF_FN(found)(&t->slots, HF_FN(key_identity)(key), id); */
    return HF_FN(value_at_)(t, id);
}
#endif
