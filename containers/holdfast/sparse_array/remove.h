/* Removing elements. No other element moves, and only `empty` gives memory back. */

/* Drops the element at `index`, and makes its slot the head of the free list. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    requires index: HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures vacated: HF_FN(vacated){Old, Here}(s, index, index + 1);
    ensures dropped: HF_FN(dropped_value){Old, Here}(HF_FN(item){Old}(s, index)); */
HF_PUBLIC void HF_FN(remove_at)(hf_sparse *s, int32_t index)
{
    HF_FN(check_slot_)(__func__, s, index, true);
    HF_FN(drop_)(s, index);
    HF_FN(link_)(s, index);
}

/*@ requires valid: HF_FN(valid)(s);
    requires range: 0 <= index && 0 <= count && index + count <= s->end;
    requires allocated: HF_FN(all_allocated)(s, index, index + count);
    terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(check_slots_)(const char *function, const hf_sparse *s, int32_t index,
                                       int32_t count)
{
    /*@ ghost HF_FN(define_slots)(); */
    hf_check_range(function, index, count, s->end);
    int32_t hole = hf_words_find(s->words, index, index + count, false);
    /*@ assert none: hole != HF_NONE ==> !HF_FN(allocated)(s, hole); */
    hf_check(hole == HF_NONE, function, "index %lld, max_index %lld: expected an allocated slot",
             hole, s->end, 0);
}

/* Removes `count` elements from `index` upward. All of those slots must be allocated.
 * Cost: O(k). */
/*@ requires valid: HF_FN(valid)(s);
    requires range: 0 <= index && 0 <= count && index + count <= s->end;
    requires allocated: HF_FN(all_allocated)(s, index, index + count);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures vacated: HF_FN(vacated){Old, Here}(s, index, index + count);
    ensures dropped: HF_FN(dropped_range){Old, Here}(s, index, index + count); */
HF_PUBLIC void HF_FN(remove_range)(hf_sparse *s, int32_t index, int32_t count)
{
    HF_FN(check_slots_)(__func__, s, index, count);
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant range: index <= i <= index + count;
        loop invariant vacated: HF_FN(vacated){Pre, Here}(s, index, i);
        loop invariant dropped: HF_FN(dropped_range){Pre, Here}(s, index, i);
        loop assigns i, HF_SPARSE_LOOP_FRAME(s), hf_drops;
        loop variant index + count - i; */
    for (int32_t i = index; i < index + count; i++)
        HF_FN(remove_at)(s, i);
}

/* Drops every element, and leaves the slots marked as they were. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->max - 1], hf_drops;
    ensures valid: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures dropped: HF_FN(dropped_below){Old, Here}(s, \old(s->end)); */
static inline void HF_FN(drop_all_)(hf_sparse *s)
{
#ifdef HF_DROP
    /*@ ghost HF_FN(define_rank)(s); */
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant range: 0 <= i <= s->end == \at(s->end, Pre);
        loop invariant others: HF_FN(others_kept){Pre, Here}(s, 0, i);
        loop invariant dropped: HF_FN(dropped_below){Pre, Here}(s, i);
        loop assigns i, \at(s->cells, Pre)[0 .. \at(s->max, Pre) - 1], hf_drops;
        loop variant s->end - i; */
    for (int32_t i = 0; i < s->end; i++)
        if (HF_FN(is_allocated)(s, i))
            HF_FN(drop_)(s, i);
#else
    (void)s;
#endif
}

/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s) && s->end == 0;
    ensures dropped: HF_FN(dropped_below){Old, Here}(s, \old(s->end)); */
static inline void HF_FN(clear_)(hf_sparse *s)
{
    HF_FN(drop_all_)(s);
    HF_FN(forget_)(s);
}

/* Drops every element and leaves no slots, but keeps the capacity, raised to `slack` if it is
 * lower. Returns false if there is no room for that.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s), hf_drops;
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> s->end == 0 && HF_FN(enlarged){Old, Here}(s, slack, slack);
    ensures dropped: \result ==> HF_FN(dropped_below){Old, Here}(s, \old(s->end));
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(reset)(hf_sparse *s, int32_t slack)
{
    hf_check_count(__func__, slack);
    /*@ ghost HF_FN(define_rank)(s); */
    if (!HF_FN(make_room_)(s, slack))
        return false;
    /*@ ghost
      HF_FN(define_rank)(s);
      /@ loop invariant range: 0 <= k <= s->end;
         loop invariant ranks: \forall integer j; j <= k ==>
           HF_FN(rank)(s, j) == HF_FN(rank){Pre}(s, j);
         loop assigns k;
         loop variant s->end - k; @/
      for (int32_t k = 0; k != s->end; k++) {
          /@ assert step: HF_FN(one_more)(s, k) && HF_FN(one_more){Pre}(s, k); @/
      }
    */
    HF_FN(clear_)(s);
    return true;
}

/* As reset, but also lowers the capacity to `slack`. */
/*@ requires valid: HF_FN(valid)(s);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s), hf_drops;
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> s->end == 0 && HF_FN(fitted){Old, Here}(s, slack);
    ensures dropped: \result ==> HF_FN(dropped_below){Old, Here}(s, \old(s->end));
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(empty)(hf_sparse *s, int32_t slack)
{
    hf_check_count(__func__, slack);
    if (slack > s->max)
        return HF_FN(reset)(s, slack);
    HF_FN(clear_)(s);
    HF_FN(lower_max_)(s, slack);
    return true;
}
