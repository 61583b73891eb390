/* The steps that change a multimap. table/unique.h has the same names. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(takes_slot)(found); */
static inline bool HF_FN(takes_slot_)(int32_t found)
{
    (void)found;
    return true;
}

/* Adds a pair, given what the search for its key found. */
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
    hf_sparse *s = &t->slots;
    int32_t id = HF_FN(attach_)(s, found, &element);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert lacks: HF_FN(indexed)(t, INT32_MAX, found == HF_NONE ? id : HF_NONE); */
    if (found == HF_NONE)
        HF_FN(file_)(t, h, id);
    return id;
}

/* The pair whose link back is to `id`: the next, or after the last the first. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns \nothing;
    ensures follower: HF_FN(follows)(&t->slots, id, \result);
    ensures key: HF_FN(is_of)(&t->slots, \result, HF_LABEL(t, id)); */
static inline int32_t HF_FN(follower_)(const hf_table *t, uint64_t h, int32_t id)
{
    /*@ ghost HF_FN(links_hold)(&t->slots, id); */
    int32_t later = HF_FN(later_)(&t->slots, id);
    if (later != HF_NONE)
        return later;
    return HF_FN(earlier_)(&t->slots, id) < 0 ? id : HF_FN(seek_)(t, h, *HF_FN(key_at_)(t, id));
}

/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures erased: HF_FN(erased){Old, Here}(&t->slots, id);
    ensures heir: \let heir = \old(HF_HELD(t, id).later_);
      \old(HF_FN(leads)(HF_HELD(t, id))) && heir != HF_NONE ==> HF_FN(leads)(HF_HELD(t, heir));
    ensures dropped: HF_SLOTS(dropped_value){Old, Here}(\old(HF_HELD(t, id))); */
static inline void HF_FN(erase_)(hf_table *t, uint64_t h, int32_t id)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(links_hold)(s, id); */
    int32_t follower = HF_FN(follower_)(t, h, id);
    bool leads = HF_FN(earlier_)(s, id) < 0;
    int32_t heir = leads ? HF_FN(later_)(s, id) : HF_NONE;
    if (leads)
        HF_FN(unfile_)(t, h, id);
    /*@ assert unfiled: HF_FN(indexed)(t, INT32_MAX, id); */
    HF_FN(detach_)(s, id, follower);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert lacks: HF_FN(indexed)(t, INT32_MAX, heir); */
    if (heir != HF_NONE)
        HF_FN(file_)(t, h, heir);
}

/* Removes all that a leader leads, in the order of the chain, and returns how many that was. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id) && h == HF_FN(filing)(HF_LABEL(t, id));
    requires leader: HF_FN(leads)(HF_HELD(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures purged: HF_FN(purged){Old, Here}(&t->slots, \old(HF_LABEL(t, id)), \result); */
static inline int32_t HF_FN(purge_)(hf_table *t, uint64_t h, int32_t id)
{
    int32_t num = HF_FN(num)(t), first = id;
    /*@ loop invariant valid: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant first: HF_FN(found)(&t->slots, \at(HF_LABEL(t, id), Pre), first);
        loop invariant thinned:
          HF_FN(thinned){Pre, Here}(&t->slots, \at(HF_LABEL(t, id), Pre), num - HF_SIZE(t));
        loop assigns first, HF_TABLE_LOOP_FRAME(t), hf_drops;
        loop variant t->slots.end - t->slots.num_free; */
    while (first != HF_NONE) {
        /*@ ghost HF_FN(links_hold)(&t->slots, first); */
        int32_t next = HF_FN(later_)(&t->slots, first);
        HF_FN(erase_)(t, h, first);
        first = next;
    }
    return num - HF_FN(num)(t);
}

/* Moves a pair to a free slot. */
/*@ requires valid: HF_FN(valid)(t) && HF_SLOTS(vacant)(&t->slots, to) && HF_TAKEN(t, from);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures moved: HF_FN(moved){Old, Here}(&t->slots, to, from); */
static inline void HF_FN(relocate_)(hf_table *t, int32_t to, int32_t from)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(links_hold)(s, from); */
    uint64_t h = HF_FN(filing_at_)(t, from);
    int32_t follower = HF_FN(follower_)(t, h, from);
    bool leads = HF_FN(earlier_)(s, from) < 0;
    if (leads)
        HF_FN(unfile_)(t, h, from);
    /*@ assert unfiled: HF_FN(indexed)(t, INT32_MAX, from); */
    HF_FN(shift_)(s, to, from, follower);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert lacks: HF_FN(indexed)(t, INT32_MAX, to); */
    if (leads)
        HF_FN(file_)(t, h, to);
}
