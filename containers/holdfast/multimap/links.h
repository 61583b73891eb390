/* Changing the links between pairs. These steps know nothing of the index. */

/* Like the writers of sparse_array/cell.h, this assigns the whole slot and promises nothing of its
 * free-list links. */
/*@ requires slot: \valid(p + i);
    terminates \true; exits \false;
    assigns p[i];
    ensures pair: HF_FN(same_pair)(HF_SLOTS(held_in)(p, i), HF_SLOTS(held_in){Old}(p, i));
    ensures links: HF_SLOTS(held_in)(p, i).earlier_ == earlier &&
      HF_SLOTS(held_in)(p, i).later_ == later;
    ensures others: HF_SLOTS(only_cell){Old, Here}(p, i); */
static inline void HF_FN(put_chain_)(hf_cell *p, int32_t i, int32_t earlier, int32_t later)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    hf_element *pair = (hf_element *)HF_SLOTS(held_)(p, i);
    pair->earlier_ = earlier;
    pair->later_ = later;
    /*@ ghost HF_SLOTS(define_slots)(); */
}

/*@ requires valid: HF_SLOTS(valid)(s) && HF_SLOTS(allocated)(s, i);
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures valid: HF_SLOTS(valid)(s) && HF_SLOTS(written){Old, Here}(s, i);
    ensures pair: HF_FN(same_pair)(HF_SLOTS(item)(s, i), HF_SLOTS(item){Old}(s, i));
    ensures links: HF_EARLIER(s, i) == earlier && HF_LATER(s, i) == later; */
static inline void HF_FN(store_chain_)(hf_sparse *s, int32_t i, int32_t earlier, int32_t later)
{
    /*@ ghost HF_SLOTS(define_listed)(s); */
    /*@ ghost HF_SLOTS(define_slots)(); */
    HF_FN(put_chain_)(s->cells, i, earlier, later);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert written: HF_SLOTS(written){Pre, Here}(s, i); */
    /*@ assert list: HF_SLOTS(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_SLOTS(define_listed)(s); */
}

/*@ requires slot: HF_SLOTS(shaped)(s) && HF_SLOTS(allocated)(s, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_EARLIER(s, i); */
static inline int32_t HF_FN(earlier_)(const hf_sparse *s, int32_t i)
{
    return HF_SLOTS(held_)(s->cells, i)->earlier_;
}

/*@ requires slot: HF_SLOTS(shaped)(s) && HF_SLOTS(allocated)(s, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_LATER(s, i); */
static inline int32_t HF_FN(later_)(const hf_sparse *s, int32_t i)
{
    return HF_SLOTS(held_)(s->cells, i)->later_;
}

/* Sets the link forward of pair x, unless x is negative, and the link back of pair y. */
/*@ requires valid: HF_SLOTS(valid)(s) && (x < 0 || HF_SLOTS(allocated)(s, x)) &&
      HF_SLOTS(allocated)(s, y);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->max - 1];
    ensures valid: HF_SLOTS(valid)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures counts: HF_SLOTS(same_counts){Old, Here}(s);
    ensures pairs: HF_FN(pairs_kept){Old, Here}(s, HF_NONE);
    ensures links: HF_FN(relinked){Old, Here}(s, HF_NONE, x, later, y, earlier); */
static inline void HF_FN(relink_)(hf_sparse *s, int32_t x, int32_t later, int32_t y,
                                  int32_t earlier)
{
    if (x >= 0)
        HF_FN(store_chain_)(s, x, HF_FN(earlier_)(s, x), later);
    /*@ assert pairs: HF_FN(pairs_kept){Pre, Here}(s, HF_NONE); */
    /*@ assert links: HF_FN(relinked){Pre, Here}(s, HF_NONE, x, later, HF_NONE, 0); */
    HF_FN(store_chain_)(s, y, earlier, HF_FN(later_)(s, y));
}

/* Takes a slot for a pair, which gets a link back and none forward. */
/*@ requires valid: HF_SLOTS(valid)(s) && HF_SLOTS(size)(s) < s->max && HF_SLOTS(lent)(s, pair);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_SLOTS(valid)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures id: \result == HF_SLOTS(next_index){Old}(s) &&
      HF_SLOTS(occupied){Old, Here}(s, \result);
    ensures end: s->end == \max(\old(s->end), HF_SLOTS(size)(s));
    ensures pair: HF_FN(same_pair)(HF_SLOTS(item)(s, \result), \old(*pair));
    ensures links: HF_EARLIER(s, \result) == earlier && HF_LATER(s, \result) == HF_NONE; */
static inline HF_ALWAYS_INLINE int32_t HF_FN(claim_linked_)(hf_sparse *s, const hf_element *pair,
                                                            int32_t earlier)
{
    int32_t id = HF_FN(claim_)(s);
    /*@ assert pair: *pair == \at(*pair, Pre); */
    HF_SLOTS(store_from_)(s, id, pair);
    /*@ assert occupied: HF_SLOTS(occupied){Pre, Here}(s, id); */
    HF_FN(store_chain_)(s, id, earlier, HF_NONE);
    return id;
}

/* Stores a pair, at the end of the chain that `first` leads, or as a chain of its own. */
/*@ requires valid: HF_FN(filled)(s) && HF_SLOTS(size)(s) < s->max;
    requires pair: HF_SLOTS(lent)(s, pair) && HF_SLOTS(comparable)(*pair);
    requires first: HF_FN(found)(s, HF_FN(label)(*pair), first);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(filled)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures end: s->end == \max(\old(s->end), HF_SLOTS(size)(s));
    ensures added: HF_FN(added){Old, Here}(s, \result, \old(*pair));
    ensures attached: HF_FN(attached){Old, Here}(s, \result, first); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(attach_)(hf_sparse *s, int32_t first,
                                                      const hf_element *pair)
{
    /*@ ghost HF_FN(define_ages)(s); */
    int32_t last = first == HF_NONE ? HF_NONE : -1 - HF_FN(earlier_)(s, first);
    int32_t id = HF_FN(claim_linked_)(s, pair, last);
    HF_FN(relink_)(s, last, id, first == HF_NONE ? id : first, -1 - id);
    /*@ assert step: HF_FN(attached){Pre, Here}(s, id, first); */
    /*@ assert chained: HF_FN(chained)(s, HF_FN(with_newest)(HF_FN(ages){Pre}(s), id)); */
    /*@ ghost HF_FN(define_keyed)(s); */
    return id;
}

/* Takes a pair out of its chain, drops it and frees its slot. */
/*@ requires valid: HF_FN(filled)(s) && HF_SLOTS(allocated)(s, id);
    requires follower: HF_FN(follows)(s, id, follower) && HF_SLOTS(allocated)(s, follower);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_drops;
    ensures valid: HF_FN(filled)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures erased: HF_FN(erased){Old, Here}(s, id);
    ensures detached: HF_FN(detached){Old, Here}(s, id, follower);
    ensures dropped: HF_SLOTS(dropped_value){Old, Here}(HF_SLOTS(item){Old}(s, id)); */
static inline void HF_FN(detach_)(hf_sparse *s, int32_t id, int32_t follower)
{
    /*@ ghost HF_FN(define_ages)(s); */
    int32_t earlier = HF_FN(earlier_)(s, id), later = HF_FN(later_)(s, id);
    HF_SLOTS(drop_)(s, id);
    HF_FN(relink_)(s, earlier, later, follower, later == HF_NONE ? -1 - earlier : earlier);
    HF_SLOTS(link_)(s, id);
    /*@ assert step: HF_FN(detached){Pre, Here}(s, id, follower); */
    /*@ assert chained: HF_FN(chained)(s, HF_FN(ages){Pre}(s)); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/* Moves a pair to a free slot, and keeps its place in its chain. */
/*@ requires valid: HF_FN(filled)(s) && HF_SLOTS(vacant)(s, to);
    requires from: HF_SLOTS(allocated)(s, from);
    requires follower: HF_FN(follows)(s, from, follower) && HF_SLOTS(allocated)(s, follower);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(filled)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures moved: HF_FN(moved){Old, Here}(s, to, from);
    ensures shifted: HF_FN(shifted){Old, Here}(s, to, from, follower); */
static inline void HF_FN(shift_)(hf_sparse *s, int32_t to, int32_t from, int32_t follower)
{
    /*@ ghost HF_FN(define_ages)(s); */
    int32_t back = HF_FN(later_)(s, from) == HF_NONE ? -1 - to : to;
    HF_FN(relink_)(s, HF_FN(earlier_)(s, from), to, follower, back);
    HF_SLOTS(relocate_)(s, to, from);
    /*@ assert step: HF_FN(shifted){Pre, Here}(s, to, from, follower); */
    /*@ assert chained: HF_FN(chained)(s, hf_aged(HF_FN(ages){Pre}(s), to,
          hf_age(HF_FN(ages){Pre}(s), from))); */
    /*@ ghost HF_FN(define_keyed)(s); */
}
