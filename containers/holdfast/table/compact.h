/* Getting rid of free slots. */

/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS((&t->slots));
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures trimmed: HF_SLOTS(trimmed)(&t->slots) && t->slots.end <= \old(t->slots.end);
    ensures elements: HF_SLOTS(same_items){Old, Here}(&t->slots); */
static inline void HF_FN(trim_)(hf_table *t)
{
    hf_sparse *s = &t->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    HF_SLOTS(trim_)(s);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert keys: HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
}

/* Forgets the free ids above the highest that is in use, and lowers the capacity to what is left.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures elements: HF_SLOTS(same_items){Old, Here}(&t->slots);
    ensures fitted: HF_SLOTS(trimmed)(&t->slots) && HF_FN(fitted)(t, t->slots.end); */
HF_PUBLIC void HF_FN(shrink)(hf_table *t)
{
    HF_FN(trim_)(t);
    HF_FN(fit_)(t, t->slots.end);
}

/* Gives the lowest free id to the element with the highest, until the ids are 0 .. num-1. The
 * capacity stays. Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures dense: t->slots.num_free == 0 && t->slots.end == \old(HF_SIZE(t)); */
HF_PUBLIC void HF_FN(compact)(hf_table *t)
{
    hf_sparse *s = &t->slots;
    int32_t from = 0;
    HF_FN(trim_)(t);
    /*@ loop invariant valid: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant size: HF_SIZE(t) == \at(HF_SIZE(t), Pre) && HF_SLOTS(trimmed)(s);
        loop invariant filled: 0 <= from <= s->end && HF_SLOTS(all_allocated)(s, 0, from);
        loop assigns from, HF_TABLE_LOOP_FRAME(t);
        loop variant s->end; */
    while (s->num_free > 0) {
        from = HF_SLOTS(lowest_unused_)(s, from);
        HF_FN(relocate_)(t, from, s->end - 1);
        HF_FN(trim_)(t);
        /*@ assert taken: HF_TAKEN(t, from); */
    }
}

/* As compact, but the elements keep their order. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures dense: t->slots.num_free == 0 && t->slots.end == \old(HF_SIZE(t)); */
HF_PUBLIC void HF_FN(compact_stable)(hf_table *t)
{
    int32_t to = 0, end = t->slots.end;
    /*@ loop invariant valid: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant counts: t->slots.end == end && HF_SIZE(t) == \at(HF_SIZE(t), Pre);
        loop invariant holes: 0 <= to <= i <= end && HF_SLOTS(none_allocated)(&t->slots, to, i);
        loop assigns i, to, HF_TABLE_LOOP_FRAME(t);
        loop variant end - i; */
    for (int32_t i = 0; i < end; i++) {
        if (HF_FN(is_valid_id)(t, i)) {
            if (to < i)
                HF_FN(relocate_)(t, to, i);
            to++;
        }
    }
    HF_FN(compact)(t);
}
