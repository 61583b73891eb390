/* Adding elements and free slots. No element moves to another index. */

/* Adds allocated slots until there are `end`. */
/*@ requires valid: HF_FN(valid)(s) && s->end <= end <= s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: s->end == end && s->num_free == \old(s->num_free);
    ensures added: HF_FN(all_allocated)(s, \old(s->end), end);
    ensures others: HF_FN(others_kept){Old, Here}(s, \old(s->end), end);
    ensures list:
      HF_FN(head)(s) == HF_FN(head){Old}(s) && HF_FN(same_successors){Old, Here}(s); */
static inline void HF_FN(append_to_)(hf_sparse *s, int32_t end)
{
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant counts:
          \at(s->end, Pre) <= s->end <= end && s->num_free == \at(s->num_free, Pre);
        loop invariant added: HF_FN(all_allocated)(s, \at(s->end, Pre), s->end);
        loop invariant others: HF_FN(others_kept){Pre, Here}(s, \at(s->end, Pre), s->end);
        loop invariant list:
          HF_FN(head)(s) == HF_FN(head){Pre}(s) && HF_FN(same_successors){Pre, Here}(s);
        loop assigns HF_SPARSE_LOOP_FRAME(s);
        loop variant end - s->end; */
    while (s->end < end)
        HF_FN(append_)(s);
}

/* Adds free slots until there are `end`, at the front of the list and in ascending order. */
/*@ requires valid: HF_FN(valid)(s) && s->end <= end <= s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures extended: HF_FN(extended){Old, Here}(s, end); */
static inline void HF_FN(extend_)(hf_sparse *s, int32_t end)
{
    int32_t start = s->end;
    HF_FN(append_to_)(s, end);
    /*@ loop invariant valid: HF_FN(valid)(s) && HF_FN(same_blocks){Pre, Here}(s);
        loop invariant counts: start <= i <= end && s->end == end &&
          s->num_free == \at(s->num_free, Pre) + end - i;
        loop invariant waiting: HF_FN(all_allocated)(s, start, i);
        loop invariant others: HF_FN(others_kept){Pre, Here}(s, start, i);
        loop invariant list: HF_FN(linked_upward){Pre, Here}(s, i, end);
        loop assigns i, HF_SPARSE_LOOP_FRAME(s);
        loop variant i; */
    for (int32_t i = end; i > start; i--)
        HF_FN(link_)(s, i - 1);
}

/* Raises the number of slots to `count`, if it is lower. The new ones go to the front of the free
 * list, in ascending order. Returns false if there is no room.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> HF_FN(extended){Old, Here}(s, \max(count, \old(s->end)));
    ensures storage: \result ==> HF_FN(enlarged){Old, Here}(s, count, count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, count); */
HF_PUBLIC bool HF_FN(reserve)(hf_sparse *s, int32_t count)
{
    hf_check_count(__func__, count);
    if (!HF_FN(make_room_)(s, count))
        return false;
    HF_FN(extend_)(s, count > s->end ? count : s->end);
    return true;
}

/* Allocates a slot at or past the end, for which there is room. */
/*@ requires valid: HF_FN(valid)(s) && s->end <= index < s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures occupied: HF_FN(occupied){Old, Here}(s, index); */
static inline HF_ALWAYS_INLINE void HF_FN(occupy_new_)(hf_sparse *s, int32_t index)
{
    if (HF_UNLIKELY(index > s->end))
        HF_FN(extend_)(s, index);
    HF_FN(append_)(s);
}

/* Allocates any slot that is not allocated. */
/*@ requires valid: HF_FN(valid)(s) && 0 <= index && !HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> HF_FN(occupied){Old, Here}(s, index);
    ensures storage: \result ==> HF_FN(grown){Old, Here}(s, index + 1);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, index + 1); */
static inline HF_ALWAYS_INLINE bool HF_FN(occupy_)(hf_sparse *s, int32_t index)
{
    if (index < s->end) {
        HF_FN(unlink_)(s, index);
        return true;
    }
    if (!HF_FN(grow_)(s, index))
        return false;
    HF_FN(occupy_new_)(s, index);
    return true;
}

/* The same, and stores `value` there. */
/*@ requires valid: HF_FN(valid)(s) && 0 <= index && !HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> HF_FN(occupied){Old, Here}(s, index);
    ensures stored: \result ==> HF_FN(item)(s, index) == value;
    ensures storage: \result ==> HF_FN(grown){Old, Here}(s, index + 1);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, index + 1); */
static inline HF_ALWAYS_INLINE bool HF_FN(place_)(hf_sparse *s, int32_t index, hf_element value)
{
    if (!HF_FN(occupy_)(s, index))
        return false;
    HF_FN(store_)(s, index, value);
    return true;
}

/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(next_index)(s);
    ensures unused: 0 <= \result && !HF_FN(allocated)(s, \result); */
static inline int32_t HF_FN(next_index_)(const hf_sparse *s)
{
    return s->num_free == 0 ? s->end : HF_FN(first_free)(s);
}

/* Takes `value` into the slot at the head of the free list, or else into a new one at the end.
 * Returns its index, or HF_NONE if there is no room.
 * Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures index: \result == HF_NONE || \result == HF_FN(next_index){Old}(s);
    ensures done: \result != HF_NONE ==> HF_FN(occupied){Old, Here}(s, \result);
    ensures stored: \result != HF_NONE ==> HF_FN(item)(s, \result) == value;
    ensures storage: \result != HF_NONE ==> HF_FN(grown){Old, Here}(s, \result + 1);
    ensures failed: \result == HF_NONE ==>
      HF_FN(refused){Old, Here}(s, HF_FN(next_index){Old}(s) + 1); */
HF_PUBLIC int32_t HF_FN(add)(hf_sparse *s, hf_element value)
{
    int32_t index;
    if (HF_UNLIKELY(s->num_free != 0)) {
        index = HF_FN(first_free)(s);
        HF_FN(unlink_)(s, index);
        HF_FN(store_)(s, index, value);
    } else {
        index = s->end;
        if (!HF_FN(grow_)(s, index))
            return HF_NONE;
        HF_FN(push_)(s, index, value);
    }
    hf_known(index >= 0);
    return index;
}

/* As add, but leaves the slot for the caller to write. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures index: \result == HF_NONE || \result == HF_FN(next_index){Old}(s);
    ensures done: \result != HF_NONE ==> HF_FN(occupied){Old, Here}(s, \result);
    ensures storage: \result != HF_NONE ==> HF_FN(grown){Old, Here}(s, \result + 1);
    ensures failed: \result == HF_NONE ==>
      HF_FN(refused){Old, Here}(s, HF_FN(next_index){Old}(s) + 1); */
HF_PUBLIC int32_t HF_FN(add_uninitialized)(hf_sparse *s)
{
    int32_t index = HF_FN(next_index_)(s);
    return HF_FN(occupy_)(s, index) ? index : HF_NONE;
}

/* The lowest index that is not allocated, given that none below `from` is free. */
/*@ requires valid: HF_FN(valid)(s) && 0 <= from <= s->end && HF_FN(all_allocated)(s, 0, from);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: from <= \result <= s->end && (\result == s->end <==> s->num_free == 0);
    ensures lowest: HF_FN(all_allocated)(s, 0, \result) && !HF_FN(allocated)(s, \result); */
static inline int32_t HF_FN(lowest_unused_)(const hf_sparse *s, int32_t from)
{
    /*@ ghost HF_FN(define_slots)(); */
    if (HF_FN(first_free)(s) == HF_NONE)
        return s->end;
    return hf_words_find(s->words, from, s->end, false);
}

/* As add, but takes the lowest free index, which it finds by scanning the bits.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures index: HF_FN(all_allocated){Old}(s, 0, \result);
    ensures done: \result != HF_NONE ==> HF_FN(occupied){Old, Here}(s, \result);
    ensures stored: \result != HF_NONE ==> HF_FN(item)(s, \result) == value;
    ensures storage: \result != HF_NONE ==> HF_FN(grown){Old, Here}(s, \result + 1);
    ensures failed: \result == HF_NONE ==>
      \old(s->num_free) == 0 && HF_FN(refused){Old, Here}(s, \old(s->end) + 1); */
HF_PUBLIC int32_t HF_FN(add_lowest)(hf_sparse *s, hf_element value)
{
    int32_t index = HF_FN(lowest_unused_)(s, 0);
    return HF_FN(place_)(s, index, value) ? index : HF_NONE;
}

/* Takes `value` into a free slot, or one past the end. The slots that this passes over go to the
 * front of the free list, in ascending order. Returns false if there is no room.
 * Cost: amortised O(gap). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    requires index: 0 <= index && !HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures done: \result ==> HF_FN(occupied){Old, Here}(s, index);
    ensures stored: \result ==> HF_FN(item)(s, index) == value;
    ensures storage: \result ==> HF_FN(grown){Old, Here}(s, index + 1);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, index + 1); */
HF_PUBLIC bool HF_FN(insert_at)(hf_sparse *s, int32_t index, hf_element value)
{
    HF_FN(check_slot_)(__func__, s, index, false);
    return HF_FN(place_)(s, index, value);
}

/* As insert_at, but returns the slot for the caller to write, or null. */
/*@ requires valid: HF_FN(valid)(s);
    requires index: 0 <= index && !HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s);
    ensures valid: HF_FN(valid)(s);
    ensures slot: \result == \null || \result == HF_FN(address)(s->cells, index);
    ensures done: \result != \null ==> HF_FN(occupied){Old, Here}(s, index);
    ensures storage: \result != \null ==> HF_FN(grown){Old, Here}(s, index + 1);
    ensures failed: \result == \null ==> HF_FN(refused){Old, Here}(s, index + 1); */
HF_PUBLIC hf_element *HF_FN(emplace_at)(hf_sparse *s, int32_t index)
{
    HF_FN(check_slot_)(__func__, s, index, false);
    return HF_FN(occupy_)(s, index) ? (hf_element *)HF_FN(held_)(s->cells, index) : NULL;
}
