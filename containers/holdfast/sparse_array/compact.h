/* Getting rid of free slots, and tidying their list. */

/* Forgets the last slot, whether or not it is allocated. */
/*@ requires valid: HF_FN(valid)(s) && 0 < s->end;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: s->end == \old(s->end) - 1 &&
      HF_FN(size)(s) == \old(HF_FN(size)(s) - (HF_FN(allocated)(s, s->end - 1) ? 1 : 0));
    ensures others: HF_FN(others_kept){Old, Here}(s, s->end, s->end + 1); */
static inline void HF_FN(cut_last_)(hf_sparse *s)
{
    if (!HF_FN(is_allocated)(s, s->end - 1))
        HF_FN(unlink_)(s, s->end - 1);
    HF_FN(truncate_)(s);
}

/* Forgets the free slots that follow the last element. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures trimmed: HF_FN(trimmed)(s) && s->end <= \old(s->end);
    ensures elements: HF_FN(same_items){Old, Here}(s); */
static inline void HF_FN(trim_)(hf_sparse *s)
{
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant range: s->end <= \at(s->end, Pre);
        loop invariant elements: HF_FN(same_items){Pre, Here}(s);
        loop assigns HF_SPARSE_LOOP_FRAME(s);
        loop variant s->end; */
    while (s->end > 0 && !HF_FN(is_allocated)(s, s->end - 1))
        HF_FN(cut_last_)(s);
}

/* Forgets the free slots that follow the last element, and lowers the capacity to what is left. The
 * rest of the free list keeps its order. Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(trimmed)(s);
    ensures elements: HF_FN(same_items){Old, Here}(s);
    ensures storage: HF_FN(fitted){Old, Here}(s, s->end); */
HF_PUBLIC void HF_FN(shrink)(hf_sparse *s)
{
    HF_FN(trim_)(s);
    HF_FN(lower_max_)(s, s->end);
}

/* Moves an element to a free slot, and frees its own. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(vacant)(s, to) && HF_FN(allocated)(s, from);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: s->end == \old(s->end) && s->num_free == \old(s->num_free);
    ensures flags: \forall integer j;
      HF_FN(allocated)(s, j) == (j == to || (j != from && HF_FN(allocated){Old}(s, j)));
    ensures elements: \forall integer j; HF_FN(allocated)(s, j) ==>
      HF_FN(item)(s, j) == HF_FN(item){Old}(s, j == to ? from : j); */
static inline void HF_FN(relocate_)(hf_sparse *s, int32_t to, int32_t from)
{
    hf_element value = *HF_FN(held_)(s->cells, from);
    HF_FN(unlink_)(s, to);
    HF_FN(store_)(s, to, value);
    HF_FN(link_)(s, from);
}

/* Moves the last element to the lowest free slot until none is free. The capacity stays.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures dense: s->num_free == 0 && s->end == HF_FN(size){Old}(s);
    ensures stayed: HF_FN(stayed){Old, Here}(s); */
HF_PUBLIC void HF_FN(compact)(hf_sparse *s)
{
    int32_t hole = 0;
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant size: HF_FN(size)(s) == HF_FN(size){Pre}(s);
        loop invariant filled: 0 <= hole <= s->end && HF_FN(all_allocated)(s, 0, hole);
        loop invariant stayed: HF_FN(stayed){Pre, Here}(s);
        loop assigns hole, HF_SPARSE_LOOP_FRAME(s);
        loop variant s->end; */
    while (s->num_free > 0) {
        hole = HF_FN(lowest_unused_)(s, hole);
        if (HF_FN(is_allocated)(s, s->end - 1))
            HF_FN(relocate_)(s, hole, s->end - 1);
        HF_FN(cut_last_)(s);
    }
}

/* Moves the elements down, in their order, and returns how many there are. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: s->end == \old(s->end) && s->num_free == \old(s->num_free);
    ensures result: 0 <= \result <= s->end && \result == HF_FN(rank){Old}(s, s->end);
    ensures flags: \forall integer j; HF_FN(allocated)(s, j) == (0 <= j < \result);
    ensures comparable: HF_FN(all_comparable){Old}(s) ==> HF_FN(all_comparable)(s);
    ensures packed: HF_FN(packed){Old, Here}(s, s->end, \result); */
static inline int32_t HF_FN(pack_)(hf_sparse *s)
{
    /*@ ghost HF_FN(define_rank)(s); */
    int32_t to = 0;
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant counts: s->end == \at(s->end, Pre) && s->num_free == \at(s->num_free, Pre);
        loop invariant range: 0 <= to <= i <= s->end && to == HF_FN(rank){Pre}(s, i);
        loop invariant flags: \forall integer j; j < i ==> HF_FN(allocated)(s, j) == (0 <= j < to);
        loop invariant unread: HF_FN(others_kept){Pre, Here}(s, 0, i);
        loop invariant comparable: HF_FN(all_comparable){Pre}(s) ==> HF_FN(all_comparable)(s);
        loop invariant packed: HF_FN(packed){Pre, Here}(s, i, to);
        loop assigns i, to, HF_SPARSE_LOOP_FRAME(s);
        loop variant s->end - i; */
    for (int32_t i = 0; i < s->end; i++) {
        if (HF_FN(is_allocated)(s, i)) {
            if (to < i)
                HF_FN(relocate_)(s, to, i);
            to++;
        }
    }
    return to;
}

/* As compact, but the elements keep their order. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures dense: s->num_free == 0 && s->end == HF_FN(size){Old}(s);
    ensures comparable: HF_FN(all_comparable){Old}(s) ==> HF_FN(all_comparable)(s);
    ensures count: s->end == \old(HF_FN(rank)(s, s->end));
    ensures packed: HF_FN(packed){Old, Here}(s, \old(s->end), s->end); */
HF_PUBLIC void HF_FN(compact_stable)(hf_sparse *s)
{
    int32_t num = HF_FN(pack_)(s);
    /*@ assert last: num > 0 ==> HF_FN(allocated)(s, num - 1); */
    HF_FN(trim_)(s);
    /*@ assert end: s->end == num; */
    /*@ assert dense: HF_FN(all_allocated)(s, 0, s->end); */
    /*@ ghost HF_FN(define_listed)(s); */
    /*@ assert no_head: s->num_free > 0 ==> HF_FN(vacant)(s, s->first_free); */
    (void)num;
}

/*@ ghost
  // No link leads past the end, or to slot k if that is allocated.
  /@ requires valid: HF_FN(valid)(s);
     terminates \true; exits \false;
     assigns \nothing;
     ensures links: \forall integer i; HF_FN(vacant)(s, i) ==>
       HF_FN(after)(s, i) < s->end && (HF_FN(allocated)(s, k) ==> HF_FN(after)(s, i) != k); @/
  static void HF_FN(links_stay_free)(const hf_sparse *s, int k)
  {
      HF_FN(define_listed)(s);
  }
*/

/* Moves a free slot to the front of the list. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(vacant)(s, i);
    requires ascending: HF_FN(ascends_from)(s, i + 1);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures elements: s->end == \old(s->end) && HF_FN(same_items){Old, Here}(s);
    ensures ascending: HF_FN(ascends_from)(s, i); */
static inline void HF_FN(promote_)(hf_sparse *s, int32_t i)
{
    HF_FN(unlink_)(s, i);
    /*@ assert others: HF_FN(ascends_from)(s, i) && HF_FN(head)(s) != i; */
    HF_FN(link_)(s, i);
}

/* Puts the free list in ascending order, so that adds fill the lowest slots first. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures elements: s->end == \old(s->end) && HF_FN(same_items){Old, Here}(s);
    ensures ascending: HF_FN(ascends_from)(s, 0); */
HF_PUBLIC void HF_FN(sort_free_list)(hf_sparse *s)
{
    /*@ ghost HF_FN(links_stay_free)(s, 0); */
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant range: 0 <= i <= s->end == \at(s->end, Pre);
        loop invariant elements: HF_FN(same_items){Pre, Here}(s);
        loop invariant ascending: HF_FN(ascends_from)(s, i);
        loop assigns i, HF_SPARSE_LOOP_FRAME(s);
        loop variant i; */
    for (int32_t i = s->end; i > 0; i--) {
        /*@ ghost HF_FN(links_stay_free)(s, i - 1); */
        if (!HF_FN(is_allocated)(s, i - 1))
            HF_FN(promote_)(s, i - 1);
    }
}
