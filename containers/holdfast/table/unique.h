/* The steps that change a set or a map. multimap/chains.h has the same names. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(takes_slot)(found); */
static inline bool HF_FN(takes_slot_)(int32_t found)
{
    return found == HF_NONE;
}

/* Adds an element whose key is new. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_room)(t, HF_SIZE(t) + 1);
    requires element: HF_SLOTS(lent)(&t->slots, element) && HF_SLOTS(comparable)(*element);
    requires hash: h == HF_FN(filing)(HF_FN(label)(*element));
    requires absent: HF_FN(absent)(&t->slots, HF_FN(label)(*element));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures id: \result == \old(HF_SLOTS(next_index)(&t->slots));
    ensures occupied: HF_SLOTS(occupied){Old, Here}(&t->slots, \result);
    ensures stored: HF_HELD(t, \result) == \old(*element); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(insert_)(hf_table *t, uint64_t h,
                                                      const hf_element *element)
{
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    int32_t id = HF_FN(claim_)(&t->slots);
    /*@ assert element: *element == \at(*element, Pre); */
    HF_SLOTS(store_from_)(&t->slots, id, element);
    /*@ assert occupied: HF_SLOTS(occupied){Pre, Here}(&t->slots, id); */
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(arranged)(&t->slots); */
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    HF_FN(file_)(t, h, id);
    return id;
}

/* Drops an element, and puts one with an equal key in its slot. */
/*@ requires valid: HF_FN(valid)(t);
    requires element: HF_SLOTS(lent)(&t->slots, element) && HF_SLOTS(comparable)(*element);
    requires id: HF_FN(is_of)(&t->slots, id, HF_FN(label)(*element));
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS((&t->slots)), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures added: HF_FN(added){Old, Here}(&t->slots, id, \old(*element)); */
static inline void HF_FN(replace_)(hf_table *t, int32_t id, const hf_element *element)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    HF_SLOTS(drop_)(s, id);
    /*@ assert element: *element == \at(*element, Pre); */
    HF_SLOTS(store_from_)(s, id, element);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/* Adds an element, given what the search for its key found. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(found)(&t->slots, HF_FN(label)(element), found);
    requires element: HF_SLOTS(comparable)(element) && h == HF_FN(filing)(HF_FN(label)(element));
    requires room: HF_FN(takes_slot)(found) ==> HF_FN(has_room)(t, HF_SIZE(t) + 1);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures added: HF_FN(added){Old, Here}(&t->slots, \result, element); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(place_)(hf_table *t, uint64_t h, int32_t found,
                                                     hf_element element)
{
    if (found == HF_NONE)
        return HF_FN(insert_)(t, h, &element);
    HF_FN(replace_)(t, found, &element);
    return found;
}

/* Removes an element, and drops it if `drop` is set. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures erased: HF_FN(erased){Old, Here}(&t->slots, id);
    ensures absent: HF_FN(absent)(&t->slots, \old(HF_LABEL(t, id)));
    ensures dropped: drop ? HF_SLOTS(dropped_value){Old, Here}(\old(HF_HELD(t, id))) :
      hf_drops == \old(hf_drops); */
static inline HF_ALWAYS_INLINE void HF_FN(retire_)(hf_table *t, uint64_t h, int32_t id, bool drop)
{
    hf_sparse *s = &t->slots;
    HF_FN(unfile_)(t, h, id);
    /*@ ghost HF_FN(define_keyed)(s); */
    if (drop)
        HF_SLOTS(drop_)(s, id);
    HF_SLOTS(link_)(s, id);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert erased: HF_FN(erased){Pre, Here}(s, id); */
    /*@ assert keys: HF_FN(arranged)(s); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures erased: HF_FN(erased){Old, Here}(&t->slots, id);
    ensures dropped: HF_SLOTS(dropped_value){Old, Here}(\old(HF_HELD(t, id))); */
static inline void HF_FN(erase_)(hf_table *t, uint64_t h, int32_t id)
{
    HF_FN(retire_)(t, h, id, true);
}

/* Removes all that a leader leads, and returns how many that was. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures purged: HF_FN(purged){Old, Here}(&t->slots, \old(HF_LABEL(t, id)), \result); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(purge_)(hf_table *t, uint64_t h, int32_t id)
{
    HF_FN(retire_)(t, h, id, true);
    return 1;
}

/* Moves an element to a free slot. */
/*@ requires valid: HF_FN(valid)(t) && HF_SLOTS(vacant)(&t->slots, to) && HF_TAKEN(t, from);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures moved: HF_FN(moved){Old, Here}(&t->slots, to, from); */
static inline void HF_FN(relocate_)(hf_table *t, int32_t to, int32_t from)
{
    uint64_t h = HF_FN(filing_at_)(t, from);
    HF_FN(unfile_)(t, h, from);
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    HF_SLOTS(relocate_)(&t->slots, to, from);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(arranged)(&t->slots); */
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    HF_FN(file_)(t, h, to);
}
