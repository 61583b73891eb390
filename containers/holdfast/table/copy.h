/* Copying a whole table, with its ids. */

/*@ ghost
  // The sparse array calls a copy whatever clone_element_ makes, and that is proved to be alike.
  /@ terminates \true; exits \false;
     assigns \nothing;
     ensures \forall hf_element copy, original;
       HF_SLOTS(is_copy)(copy, original) ==> HF_FN(alike){Here, Here}(copy, original); @/
  void HF_FN(define_copies)(void);
*/

/*@ predicate HF_FN(copied){L1, L2}(hf_sparse *s, hf_sparse *source) =
      HF_SLOTS(list_of){L1, L2}(s, source) && HF_SLOTS(items_copied){L1, L2}(s, source);

    lemma HF_FN(still_copied){L1, L2, L3}: \forall hf_sparse *s, *source;
      HF_FN(copied){L1, L2}(s, source) && HF_SLOTS(same_contents){L2, L3}(s) ==>
        HF_FN(copied){L1, L3}(s, source);
*/

#define HF_TABLE_COPY_FRAME(t)                                                     \
    HF_SPARSE_CONTENTS((&t->slots)), t->slots.cells, t->slots.words, t->slots.max, \
        t->slots.max_words, hf_heap, hf_clones, hf_drops, HF_SPARSE_NEW_SLOTS, HF_SPARSE_NEW_WORDS

/* Copies the slots, which leaves the index out of date. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(source_table)(t, source);
    terminates \true; exits \false;
    assigns HF_TABLE_COPY_FRAME(t);
    ensures stocked: HF_FN(stocked)(t) && HF_FN(same_index){Old, Here}(t);
    ensures blocks: HF_SLOTS(foreign_kept){Old, Here}(&t->slots);
    ensures done: \result ==> HF_FN(copied){Old, Here}(&t->slots, &source->slots);
    ensures failed: !\result ==>
      hf_may_run_out && HF_FN(valid)(t) && HF_FN(unchanged){Old, Here}(t); */
static inline bool HF_FN(copy_slots_)(hf_table *t, const hf_table *source)
{
    hf_sparse *s = &t->slots;
    const hf_sparse *from = &source->slots;
    /*@ ghost HF_FN(define_keyed)(s); */
    /*@ ghost HF_FN(define_keyed)(from); */
    /*@ ghost HF_FN(define_copies)(); */
    bool done = HF_SLOTS(copy)(s, from);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ assert copied: done ==> HF_FN(mirrors){Pre, Here}(s, from); */
    /*@ assert unchanged: !done ==> HF_FN(mirrors){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_keyed)(s); */
    /*@ assert stocked: HF_FN(stocked)(t); */
    /*@ assert indexed: !done ==> HF_FN(indexed)(t, INT32_MAX, HF_NONE); */
    return done;
}

/* As copy, given the groups for the new index, which it keeps or releases. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(source_table)(t, source);
    requires groups: HF_FN(houses)(t, g, n) && source->slots.end <= hf_groups_room(n);
    requires other: g != \null ==> HF_FN(foreign)(t, \base_addr(g));
    terminates \true; exits \false;
    assigns HF_TABLE_COPY_FRAME(t), HF_TABLE_INDEX_FIELDS(t), HF_GROUPS(g, n);
    ensures valid: HF_FN(valid)(t);
    ensures allocator: HF_SLOTS(allocator)(&t->slots) == \old(HF_SLOTS(allocator)(&t->slots));
    ensures others: \forall char *b;
      hf_live(\old(hf_heap), b) && !HF_FN(owns){Old}(t, b) && (g == \null || b != \base_addr(g)) ==>
        hf_live(hf_heap, b) && !HF_FN(owns)(t, b);
    ensures done: \result ==> HF_FN(copied){Old, Here}(&t->slots, &source->slots);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(unchanged){Old, Here}(t); */
static inline bool HF_FN(copy_with_)(hf_table *t, const hf_table *source, hf_index_byte *g,
                                     int64_t n)
{
    bool done = HF_FN(copy_slots_)(t, source);
    /*@ assert groups: HF_FN(houses)(t, g, n) && (g != \null ==>
          HF_FN(foreign)(t, \base_addr(g))); */
    if (done)
        HF_FN(replace_index_)(t, g, n);
    else if (g)
        hf_groups_release(HF_FN(allocator_)(t), g, n);
    return done;
}

/* Replaces the contents with copies of those of `source`, which have the same ids. Returns false if
 * there is no memory, or a clone fails. Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(source_table)(t, source);
    terminates \true; exits \false;
    assigns HF_TABLE_COPY_FRAME(t), HF_TABLE_INDEX_FIELDS(t),
      { *hf_g | hf_index_byte *hf_g; !hf_live(\at(hf_heap, Pre), \base_addr(hf_g)) };
    ensures valid: HF_FN(valid)(t);
    ensures blocks: HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==> HF_FN(copied){Old, Here}(&t->slots, &source->slots);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC bool HF_FN(copy)(hf_table *t, const hf_table *source)
{
    int64_t n = hf_groups_for(source->slots.end);
    hf_index_byte *g = NULL;
    if (n > 0) {
        g = hf_groups_allocate(HF_FN(allocator_)(t), n);
        if (!g)
            return false;
    }
    /*@ assert valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Pre, Here}(t); */
    /*@ assert source: HF_FN(valid)(source); */
    /*@ assert is_new: HF_SPARSE_IS_NEW(g); */
    return HF_FN(copy_with_)(t, source, g, n);
}

#undef HF_TABLE_COPY_FRAME
