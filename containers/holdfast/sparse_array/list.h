/* The steps from which every change to the slots is made. Each keeps the invariant, and only these
 * and the reallocations need the order that it speaks of. */

/* The slot that the next add will take, or HF_NONE if it will append. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(head)(s);
    ensures free: s->num_free == 0 ? HF_FN(all_allocated)(s, 0, s->end) :
      HF_FN(vacant)(s, \result); */
HF_PUBLIC int32_t HF_FN(first_free)(const hf_sparse *s)
{
    /*@ ghost HF_FN(define_listed)(s); */
    return s->num_free == 0 ? HF_NONE : s->first_free;
}

/* The stores of unlink_, which need only these facts of the list. */
/*@ requires shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && 0 < s->num_free <= s->end;
    requires slot: HF_FN(vacant)(s, i) && prev == HF_FN(before)(s, i) && next == HF_FN(after)(s, i);
    requires prev: prev == HF_NONE || (HF_FN(vacant)(s, prev) && prev != i && prev != next);
    requires next: next == HF_NONE || (HF_FN(vacant)(s, next) && next != i);
    requires last: s->num_free == 1 ==> prev == next == HF_NONE;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures bypassed: HF_FN(bypassed){Old, Here}(s, i);
    ensures others: HF_FN(others_kept){Old, Here}(s, i, i + 1); */
static inline HF_ALWAYS_INLINE void HF_FN(bypass_)(hf_sparse *s, int32_t i, int32_t prev,
                                                   int32_t next)
{
    if (prev != HF_NONE)
        HF_FN(write_links_)(s, prev, HF_FN(prev_)(s->cells, prev), next);
    /*@ assert prevs: \forall integer j; 0 <= j < s->end ==>
          HF_FN(before)(s, j) == HF_FN(before){Pre}(s, j); */
    /*@ assert nexts: \forall integer j; 0 <= j < s->end ==>
          HF_FN(after)(s, j) == (j == prev ? next : HF_FN(after){Pre}(s, j)); */
    /*@ assert items: HF_FN(others_kept){Pre, Here}(s, 0, 0); */
    if (next != HF_NONE)
        HF_FN(write_links_)(s, next, prev, HF_FN(next_)(s->cells, next));
    /*@ assert new_prevs: \forall integer j; 0 <= j < s->end ==>
          HF_FN(before)(s, j) == (j == next ? prev : HF_FN(before){Pre}(s, j)); */
    /*@ assert new_nexts: \forall integer j; 0 <= j < s->end ==>
          HF_FN(after)(s, j) == (j == prev ? next : HF_FN(after){Pre}(s, j)); */
    /*@ assert same_items: HF_FN(others_kept){Pre, Here}(s, 0, 0); */
    HF_FN(write_list_)(s, prev == HF_NONE ? next : s->first_free, s->num_free - 1);
    HF_FN(write_flag_)(s, i, true, s->end);
}

/* Takes a slot out of the free list and marks it allocated. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(vacant)(s, i);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures occupied: HF_FN(occupied){Old, Here}(s, i);
    ensures no_loop: HF_FN(after){Old}(s, i) != i; */
static inline void HF_FN(unlink_)(hf_sparse *s, int32_t i)
{
    /*@ ghost HF_FN(define_listed)(s); */
    int32_t prev = HF_FN(prev_)(s->cells, i), next = HF_FN(next_)(s->cells, i);
    /*@ assert prev: prev == HF_NONE || (HF_FN(vacant)(s, prev) && prev != i && prev != next); */
    /*@ assert next: next == HF_NONE || (HF_FN(vacant)(s, next) && next != i); */
    /*@ assert first: s->num_free > 0 && (prev == HF_NONE <==> HF_FN(head)(s) == i); */
    /*@ assert last: s->num_free == 1 ==> prev == next == HF_NONE; */
    /*@ assert prev_leads: prev == HF_NONE || HF_FN(after)(s, prev) == i; */
    /*@ assert prev_alone: \forall integer j; HF_FN(vacant)(s, j) && HF_FN(after)(s, j) == i ==>
          j == prev; */
    HF_FN(bypass_)(s, i, prev, next);
    /*@ ghost HF_FN(define_listed)(s); */
}

/* The stores of link_. */
/*@ requires shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && 0 <= s->num_free < s->end;
    requires slot: HF_FN(allocated)(s, i);
    requires head: head == HF_FN(head)(s) && (head == HF_NONE || HF_FN(vacant)(s, head));
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures prepended: HF_FN(prepended){Old, Here}(s, i);
    ensures others: HF_FN(others_kept){Old, Here}(s, i, i + 1); */
static inline HF_ALWAYS_INLINE void HF_FN(prepend_)(hf_sparse *s, int32_t i, int32_t head)
{
    if (head != HF_NONE)
        HF_FN(write_links_)(s, head, i, HF_FN(next_)(s->cells, head));
    HF_FN(write_links_)(s, i, HF_NONE, head);
    /*@ assert prevs: \forall integer j; 0 <= j < s->end ==> HF_FN(before)(s, j) ==
          (j == i ? HF_NONE : j == head ? i : HF_FN(before){Pre}(s, j)); */
    /*@ assert nexts: \forall integer j; 0 <= j < s->end ==>
          HF_FN(after)(s, j) == (j == i ? head : HF_FN(after){Pre}(s, j)); */
    /*@ assert items: HF_FN(others_kept){Pre, Here}(s, i, i + 1); */
    HF_FN(write_list_)(s, i, s->num_free + 1);
    HF_FN(write_flag_)(s, i, false, s->end);
}

/* Marks a slot free, and makes it the head of the list. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(allocated)(s, i);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures vacated: HF_FN(vacated){Old, Here}(s, i, i + 1); */
static inline void HF_FN(link_)(hf_sparse *s, int32_t i)
{
    /*@ ghost HF_FN(define_listed)(s); */
    int32_t head = HF_FN(first_free)(s);
    /*@ assert room: s->num_free < s->end; */
    HF_FN(prepend_)(s, i, head);
    /*@ ghost HF_FN(define_listed)(s); */
}

/* Adds an allocated slot at the end. */
/*@ requires valid: HF_FN(valid)(s) && s->end < s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures occupied: HF_FN(occupied){Old, Here}(s, \old(s->end)); */
static inline void HF_FN(append_)(hf_sparse *s)
{
    /*@ ghost HF_FN(define_listed)(s); */
    HF_FN(write_flag_)(s, s->end, true, s->end + 1);
    /*@ assert moved: HF_FN(end_moved){Pre, Here}(s, 1); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* The same when no slot is free, so that the bits need not be read. It stores `value` there. */
/*@ requires valid: HF_FN(valid)(s) && s->num_free == 0 && i == s->end < s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures occupied: HF_FN(occupied){Old, Here}(s, i);
    ensures stored: HF_FN(item)(s, i) == value; */
static inline HF_ALWAYS_INLINE void HF_FN(push_)(hf_sparse *s, int32_t i, hf_element value)
{
    /*@ ghost HF_FN(define_listed)(s); */
    /*@ assert full: HF_FN(all_allocated)(s, 0, i); */
    HF_FN(poison_)(s->cells, i, i + 1, false);
    HF_FN(write_item_)(s, i, &value);
    HF_FN(write_end_)(s, i);
    /*@ assert order: HF_FN(in_order)(s, hf_ascending); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* Forgets the last slot, which is allocated. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(allocated)(s, s->end - 1);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: s->end == \old(s->end) - 1 && s->num_free == \old(s->num_free);
    ensures others: HF_FN(others_kept){Old, Here}(s, s->end, s->end + 1);
    ensures list:
      HF_FN(head)(s) == HF_FN(head){Old}(s) && HF_FN(same_successors){Old, Here}(s); */
static inline void HF_FN(truncate_)(hf_sparse *s)
{
    /*@ ghost HF_FN(define_listed)(s); */
    HF_FN(write_flag_)(s, s->end - 1, false, s->end - 1);
    /*@ assert cells: HF_FN(same_cells){Pre, Here}(s, s->end, HF_NONE); */
    /*@ assert flags: \forall integer j; j < s->end ==>
          HF_FN(allocated)(s, j) == HF_FN(allocated){Pre}(s, j); */
    /*@ assert moved: HF_FN(end_moved){Pre, Here}(s, -1); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* Writes an allocated slot. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(allocated)(s, i) && HF_FN(lent)(s, value);
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures stored: HF_FN(item)(s, i) == \old(*value);
    ensures others: HF_FN(written){Old, Here}(s, i); */
static inline void HF_FN(store_from_)(hf_sparse *s, int32_t i, const hf_element *value)
{
    /*@ ghost HF_FN(define_listed)(s); */
    HF_FN(write_item_)(s, i, value);
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* The same, for a caller that has allocated: WP cannot tell a new block from its variables. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(allocated)(s, i);
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures stored: HF_FN(item)(s, i) == value;
    ensures others: HF_FN(written){Old, Here}(s, i); */
static inline void HF_FN(store_)(hf_sparse *s, int32_t i, hf_element value)
{
    HF_FN(store_from_)(s, i, &value);
}

/* Drops the element of an allocated slot. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(allocated)(s, i);
    terminates \true; exits \false;
    assigns s->cells[i], hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures dropped: HF_FN(dropped_value){Old, Here}(HF_FN(item){Old}(s, i));
    ensures others: HF_FN(list_of){Old, Here}(s, s) && HF_FN(others_kept){Old, Here}(s, i, i + 1); */
static inline void HF_FN(drop_)(hf_sparse *s, int32_t i)
{
    /*@ ghost HF_FN(define_listed)(s); */
    HF_FN(drop_item_)(s, i);
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* Forgets every slot. */
/*@ requires shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s) && s->end == 0; */
static inline void HF_FN(forget_)(hf_sparse *s)
{
    HF_FN(poison_)(s->cells, 0, s->end, true);
    hf_words_fill(s->words, 0, hf_words_for(s->end), false);
    s->end = s->num_free = 0;
    /*@ assert order: HF_FN(in_order)(s, hf_ascending); */
    /*@ ghost HF_FN(define_listed)(s); */
}
