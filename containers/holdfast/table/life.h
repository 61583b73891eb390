/* The start and end of a table's life. */

/*@ requires table: \valid(t) && HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns *t;
    ensures blank: HF_FN(blank)(t) && HF_SLOTS(allocator)(&t->slots) == allocator; */
static inline void HF_FN(start_)(hf_table *t, const hf_allocator *allocator)
{
    t->groups = NULL;
    t->num_groups = t->max_groups = t->patience = t->secret = 0;
    HF_SLOTS(start_)(&t->slots, allocator);
    /*@ ghost HF_FN(none_is_keyed)(&t->slots); */
    /*@ ghost hf_no_groups(t->groups); */
}

/* Makes uninitialised memory an empty table, as zeroing it would. Cost: O(1). */
/*@ requires table: \valid(t);
    terminates \true; exits \false;
    assigns *t;
    ensures blank: HF_FN(blank)(t) && HF_SLOTS(allocator)(&t->slots) == \null; */
HF_PUBLIC void HF_FN(init)(hf_table *t)
{
    HF_FN(start_)(t, NULL);
}

#ifdef HF_ALLOCATOR
/* As init, with an allocator that outlives the table. Null is the default heap. */
/*@ requires table: \valid(t) && HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns *t;
    ensures blank: HF_FN(blank)(t) && HF_SLOTS(allocator)(&t->slots) == allocator; */
HF_PUBLIC void HF_FN(init_with)(hf_table *t, const hf_allocator *allocator)
{
    HF_FN(start_)(t, allocator);
}
#endif

/* Drops every element and releases every block. The table stays valid, and keeps its allocator.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_RELEASE_FRAME(t);
    ensures blank: HF_FN(blank)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures dropped: HF_SLOTS(dropped_below){Old, Here}(&t->slots, \old(t->slots.end)); */
HF_PUBLIC void HF_FN(free)(hf_table *t)
{
    HF_SLOTS(free)(&t->slots);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ ghost HF_FN(none_is_keyed)(&t->slots); */
    HF_FN(replace_index_)(t, NULL, 0);
}

/*@ // The blocks of slots that another table has are no part of t.
    predicate HF_FN(spares){L}(hf_table *t, hf_cell *cells, uint64_t *words) =
      (cells != \null ==> HF_FN(outside)(t, \base_addr(cells))) &&
      (words != \null ==> HF_FN(outside)(t, \base_addr(words)));
*/

/* The same, with those blocks as bystanders. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(spares)(t, cells, words);
    terminates \true; exits \false;
    assigns HF_TABLE_RELEASE_FRAME(t);
    ensures others: HF_FN(others_live){Old, Here}(t);
    ensures blocks: HF_FN(same_slots){Old, Here}(cells, words); */
static inline void HF_FN(free_beside_)(hf_table *t) /*@ ghost (hf_cell *cells, uint64_t *words) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    HF_FN(free)(t);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert items: cells != \null ==> \forall integer j;
          HF_SLOTS(held_member)(cells, j) == HF_SLOTS(held_member){Pre}(cells, j); */
    /*@ assert prevs: cells != \null ==> \forall integer j;
          HF_SLOTS(prev_member)(cells, j) == HF_SLOTS(prev_member){Pre}(cells, j); */
    /*@ assert nexts: cells != \null ==> \forall integer j;
          HF_SLOTS(next_member)(cells, j) == HF_SLOTS(next_member){Pre}(cells, j); */
    /*@ assert words: words != \null ==>
          \forall integer j; hf_word(words, j) == hf_word{Pre}(words, j); */
}

/* Gives t the fields that u had, and blanks u. */
/*@ requires tables: \valid(t) && \valid(u) && \separated(t, u) && HF_SLOTS(usable)(allocator);
    requires cells: fields.slots.cells != \null ==>
      \base_addr(fields.slots.cells) != \base_addr(t) &&
        \base_addr(fields.slots.cells) != \base_addr(u);
    terminates \true; exits \false;
    assigns *t, *u;
    ensures tables: *t == fields && HF_FN(blank)(u) && HF_SLOTS(allocator)(&u->slots) == allocator;
    ensures blocks: HF_FN(same_slots){Old, Here}(fields.slots.cells, fields.slots.words); */
static inline void HF_FN(take_)(hf_table *t, hf_table *u, hf_table fields,
                                const hf_allocator *allocator)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    *t = fields;
    HF_FN(start_)(u, allocator);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert items: fields.slots.cells != \null ==> \forall integer j;
          HF_SLOTS(held_member)(fields.slots.cells, j) ==
            HF_SLOTS(held_member){Pre}(fields.slots.cells, j); */
}

/* As move, but it says nothing of the opaque parts of the invariant. */
/*@ requires tables: HF_FN(valid)(t) && HF_FN(valid)(u) && HF_FN(apart)(t, u);
    terminates \true; exits \false;
    assigns *t, *u, HF_SPARSE_BLOCKS((&t->slots)), hf_heap, hf_drops;
    ensures tables: *t == \old(*u) && HF_FN(blank)(u);
    ensures shaped: HF_FN(housed)(t) && HF_SLOTS(shaped)(&t->slots) &&
      HF_SLOTS(spare_clear)(&t->slots);
    ensures contents: HF_SLOTS(contents_of){Old, Here}(&t->slots, &u->slots);
    ensures others: HF_FN(others_live){Old, Here}(t); */
static inline void HF_FN(take_over_)(hf_table *t, hf_table *u)
{
    hf_table fields = *u;
    /*@ assert sizes: 0 <= fields.num_groups <= fields.max_groups &&
          (fields.max_groups > 0 ==> 0 <= fields.secret == hf_secret); */
    const hf_allocator *allocator = HF_FN(allocator_)(u);
    HF_FN(free_beside_)(t) /*@ ghost (fields.slots.cells, fields.slots.words) */;
    /*@ assert live: hf_live(hf_heap, \base_addr(t)) &&
          (fields.groups != \null ==> hf_live(hf_heap, \base_addr(fields.groups))); */
    HF_FN(take_)(t, u, fields, allocator);
    /*@ assert blocks: HF_FN(same_slots){Pre, Here}(fields.slots.cells, fields.slots.words); */
    /*@ assert index: t->groups == fields.groups && t->secret == fields.secret &&
          t->num_groups == fields.num_groups && t->max_groups == fields.max_groups &&
          t->slots.cells == fields.slots.cells && t->slots.words == fields.slots.words; */
    /*@ assert groups: hf_groups_exist(t->groups, t->max_groups); */
    /*@ assert houses: HF_FN(houses)(t, t->groups, t->max_groups); */
    /*@ assert housed: HF_FN(housed)(t); */
    /*@ assert shaped: HF_SLOTS(shaped)(&t->slots); */
    /*@ assert flags: \forall integer j; HF_TAKEN(t, j) == \at(HF_TAKEN(u, j), Pre); */
    /*@ assert list: HF_SLOTS(list_of){Pre, Here}(&t->slots, &u->slots); */
}

/* Frees `t`, then gives it the elements, ids, blocks and allocator of `source`, which is left
 * empty. Moving a table to itself does nothing. Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(source_table)(t, source);
    terminates \true; exits \false;
    assigns *t, *source, HF_SPARSE_BLOCKS((&t->slots)), hf_heap, hf_drops;
    ensures valid: HF_FN(valid)(t) && (t != source ==> HF_FN(blank)(source));
    ensures contents: HF_SLOTS(contents_of){Old, Here}(&t->slots, &source->slots);
    ensures others: HF_FN(others_live){Old, Here}(t); */
HF_PUBLIC void HF_FN(move)(hf_table *t, hf_table *source)
{
    if (t == source)
        return;
    /*@ ghost HF_FN(define_opaque)(source); */
    HF_FN(take_over_)(t, source);
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &source->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
    /*@ assert filled: HF_FN(filled)(&t->slots); */
}
