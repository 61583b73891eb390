/* The only code that names a member of a slot.
 *
 * WP takes the members of a union to be separate memory. So each writer here assigns the whole
 * slot and promises nothing of its other member, and its callers forget what they knew of that. */

/*@ requires slot: \valid_read(p + i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(address)(p, i) && \valid_read(\result);
    ensures element: *\result == HF_FN(held_in)(p, i); */
static inline const hf_element *HF_FN(held_)(const hf_cell *p, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
    return &p[i].held;
}

/*@ requires slot: \valid_read(p + i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(prev_in)(p, i); */
static inline HF_PAST_POISON int32_t HF_FN(prev_)(const hf_cell *p, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
    return p[i].link.prev;
}

/*@ requires slot: \valid_read(p + i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(next_in)(p, i); */
static inline HF_PAST_POISON int32_t HF_FN(next_)(const hf_cell *p, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
    return p[i].link.next;
}

/*@ requires slot: \valid(p + i) && \valid_read(value) && \base_addr(value) != \base_addr(p);
    terminates \true; exits \false;
    assigns p[i];
    ensures stored: HF_FN(held_in)(p, i) == \old(*value);
    ensures others: HF_FN(only_cell){Old, Here}(p, i); */
static inline void HF_FN(put_held_)(hf_cell *p, int32_t i, const hf_element *value)
{
    /*@ ghost HF_FN(define_slots)(); */
    p[i].held = *value; /* NOLINT(clang-analyzer-core.NullDereference): the slot is valid */
    /*@ ghost HF_FN(define_slots)(); */
}

/*@ requires slot: \valid(p + i);
    terminates \true; exits \false;
    assigns p[i];
    ensures stored: HF_FN(prev_in)(p, i) == prev && HF_FN(next_in)(p, i) == next;
    ensures others: HF_FN(only_cell){Old, Here}(p, i); */
static inline HF_PAST_POISON void HF_FN(put_links_)(hf_cell *p, int32_t i, int32_t prev,
                                                    int32_t next)
{
    /*@ ghost HF_FN(define_slots)(); */
    p[i].link.prev = prev;
    p[i].link.next = next;
    /*@ ghost HF_FN(define_slots)(); */
}

/*@ requires slot: \valid(p + i);
    terminates \true; exits \false;
    assigns p[i], hf_drops;
    ensures dropped: HF_FN(dropped_value){Old, Here}(HF_FN(held_in){Old}(p, i));
    ensures others: HF_FN(only_cell){Old, Here}(p, i); */
static inline void HF_FN(drop_held_)(hf_cell *p, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
#ifdef HF_DROP
    hf_element *hf_slot = &p[i].held;
    HF_DROP(hf_slot);
#else
    (void)p, (void)i;
#endif
    /*@ ghost HF_FN(define_slots)(); */
}

#if defined(HF_CLONE) || !defined(HF_DROP)
/*@ requires slot: \valid(p + i);
    requires allocator: HF_FN(usable)(hf_with);
    terminates \true; exits \false;
    assigns p[i], hf_clones;
    ensures done: \result ==> hf_clones == \old(hf_clones) + HF_FN(entries)(1) &&
      HF_FN(clone_of)(\old(hf_clones), HF_FN(held_in)(p, i), original);
    ensures failed: !\result ==> hf_clones == \old(hf_clones) && HF_FN(clone_may_fail);
    ensures others: HF_FN(only_cell){Old, Here}(p, i); */
static inline bool HF_FN(clone_held_)(hf_cell *p, int32_t i, hf_element original,
                                      const hf_allocator *hf_with)
{
    (void)hf_with; /* Only a table's HF_CLONE names it, for the keys that it owns. */
#ifdef HF_CLONE
    /*@ ghost HF_FN(define_slots)(); */
    hf_element *hf_slot = &p[i].held;
    const hf_element *hf_original = &original;
    bool complete = HF_CLONE(hf_slot, hf_original);
    /*@ ghost HF_FN(define_slots)(); */
    return complete;
#else
    HF_FN(put_held_)(p, i, &original);
    return true;
#endif
}
#endif
