/* Growing and shrinking the three blocks. The index grows first, so no element has moved if any of
 * the allocations fails. */

/* The most elements that a table of this type can have. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_SLOTS(most); */
HF_PUBLIC int32_t HF_FN(limit)(void)
{
    return HF_SLOTS(limit)();
}

/*@ requires valid: HF_FN(valid)(t) && 0 <= count;
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME((&t->slots));
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures contents: HF_FN(same_contents){Old, Here}(t) && HF_FN(same_index){Old, Here}(t);
    ensures done: \result ==> count <= t->slots.max;
    ensures in_place: !\result || count <= \old(t->slots.max) ==>
      t->slots.cells == \old(t->slots.cells);
    ensures failed: !\result ==>
      count > \old(t->slots.max) && (count > HF_SLOTS(most) || hf_may_run_out); */
static inline bool HF_FN(enlarge_slots_)(hf_table *t, int32_t count, bool slack)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    bool done = slack ? HF_SLOTS(grow_)(s, count - 1) : HF_SLOTS(make_room_)(s, count);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
    return done;
}

/* Makes the index take `count` ids. If it has to grow, it at least doubles. */
/*@ requires valid: HF_FN(valid)(t) && 0 <= count;
    terminates \true; exits \false;
    assigns HF_TABLE_NEW_INDEX(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures slots: HF_SLOTS(same_blocks){Old, Here}(&t->slots) &&
      HF_FN(same_contents){Old, Here}(t);
    ensures done: \result ==> count <= hf_groups_room(t->num_groups);
    ensures failed: !\result ==> count > hf_groups_room(\old(t->max_groups)) && hf_may_run_out; */
static inline bool HF_FN(enlarge_index_)(hf_table *t, int32_t count)
{
    if (count <= hf_groups_room(t->num_groups)) {
        if (t->patience <= 0)
            HF_FN(rebuild_)(t);
        return true;
    }
    int64_t n = hf_groups_for(count);
    if (count > hf_groups_room(t->max_groups))
        return HF_FN(reindex_)(t, n);
    HF_FN(rebuild_in_)(t, n < t->max_groups ? n : t->max_groups);
    return true;
}

/* Makes room for `count` elements. */
/*@ requires valid: HF_FN(valid)(t) && 0 <= count;
    terminates \true; exits \false;
    assigns HF_TABLE_SIZE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures contents: HF_FN(same_contents){Old, Here}(t);
    ensures done: \result ==> HF_FN(has_room)(t, count);
    ensures in_place: count <= \old(t->slots.max) ==> t->slots.cells == \old(t->slots.cells);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(t, count); */
HF_OUTLINED bool HF_FN(enlarge_)(hf_table *t, int64_t count, bool slack)
{
    return count <= HF_FN(limit)() && HF_FN(enlarge_index_)(t, (int32_t)count) &&
           HF_FN(enlarge_slots_)(t, (int32_t)count, slack);
}

/* Makes room for one more. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_SIZE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures contents: HF_FN(same_contents){Old, Here}(t);
    ensures done: \result ==> HF_FN(has_room)(t, HF_SIZE(t) + 1);
    ensures in_place: \old(HF_SIZE(t) < t->slots.max) ==> t->slots.cells == \old(t->slots.cells);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(t, HF_SIZE(t) + 1); */
static inline HF_ALWAYS_INLINE bool HF_FN(grow_)(hf_table *t)
{
    int64_t num = HF_SLOTS(num)(&t->slots);
    if (HF_LIKELY(num < t->slots.max && num < hf_groups_room(t->num_groups) && t->patience > 0))
        return true;
    return HF_FN(enlarge_)(t, num + 1, true);
}

/*@ requires valid: HF_FN(valid)(t) && t->slots.end <= count <= t->slots.max;
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME((&t->slots));
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures contents: HF_FN(same_contents){Old, Here}(t) && HF_FN(same_index){Old, Here}(t);
    ensures fitted: count <= t->slots.max && (t->slots.max == count || hf_may_run_out); */
static inline void HF_FN(fit_slots_)(hf_table *t, int32_t count)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    HF_SLOTS(lower_max_)(s, count);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/* Lowers the capacity to `count`. A block stays as it is if a smaller one is not to be had. */
/*@ requires valid: HF_FN(valid)(t) && t->slots.end <= count && HF_FN(has_room)(t, count);
    terminates \true; exits \false;
    assigns HF_TABLE_SIZE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures contents: HF_FN(same_contents){Old, Here}(t);
    ensures fitted: HF_FN(fitted)(t, count); */
static inline void HF_FN(fit_)(hf_table *t, int32_t count)
{
    HF_FN(fit_slots_)(t, count);
    int64_t n = hf_groups_for(count);
    if (n < t->max_groups)
        (void)HF_FN(reindex_)(t, n);
}
