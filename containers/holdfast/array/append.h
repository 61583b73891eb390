/* Adding copies of a run of items, which may be the array's own elements.
 *
 * C cannot portably ask whether a pointer lies inside a block. So the clones are always made
 * first, in spare capacity or in a new block, while every element is still where it was. That
 * also leaves nothing to put back if a clone fails. */

/* Moves the last `count` elements to `index`, by way of the spare capacity. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    requires room: count <= HF_FN(capacity)(a) - a->num;
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[0 .. HF_FN(capacity)(a) - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures rotated: HF_FN(rotated){Old, Here}(a, index, count); */
static inline void HF_FN(rotate_by_moving_)(HF_NAME *a, hf_index index, hf_index count)
{
    hf_index num = a->num;
    HF_FN(set_num_)(a, num + count);
    HF_FN(shift_)(a, index + count, index, num - index);
    HF_FN(shift_)(a, index, num, count);
    HF_FN(set_num_)(a, num);
}

/* The same, more slowly, but with no need of room. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[0 .. HF_FN(capacity)(a) - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures rotated: HF_FN(rotated){Old, Here}(a, index, count); */
static inline void HF_FN(rotate_by_reversing_)(HF_NAME *a, hf_index index, hf_index count)
{
    hf_index num = a->num;
    HF_FN(reverse_range_)(a, index, num);
    HF_FN(reverse_range_)(a, index, index + count);
    HF_FN(reverse_range_)(a, index + count, num);
}

/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[0 .. HF_FN(capacity)(a) - 1];
    ensures valid: HF_FN(valid)(a) && HF_FN(same_shape){Old, Here}(a);
    ensures rotated: HF_FN(rotated){Old, Here}(a, index, count); */
static inline void HF_FN(rotate_)(HF_NAME *a, hf_index index, hf_index count)
{
    if (index + count == a->num)
        return;
    if (count <= HF_FN(slack)(a))
        HF_FN(rotate_by_moving_)(a, index, count);
    else
        HF_FN(rotate_by_reversing_)(a, index, count);
}

/* Fills slots that are already counted with clones. */
/*@ requires valid: HF_FN(valid)(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    requires items: \valid_read(items + (0 .. count - 1)) &&
      \separated(HF_FN(slots)(a) + (index .. index + count - 1), items + (0 .. count - 1));
    terminates \true; exits \false;
    assigns HF_FN(slots)(a)[index .. index + count - 1], hf_drops, hf_clones;
    ensures valid: HF_FN(valid)(a);
    ensures others: HF_FN(rewritten){Old, Here}(a, index, index + count);
    ensures done: \result ==>
      HF_FN(cloned_items){Old, Here}(a, index, count, items) && hf_drops == \old(hf_drops);
    ensures bystanders: HF_FN(others_untouched){Old, Here}(a);
    ensures failed: !\result ==> HF_FN(undone){Old, Here} && HF_FN(clone_may_fail); */
static inline bool HF_FN(clone_items_)(HF_NAME *a, hf_index index, hf_index count,
                                       const hf_element *items)
{
    return HF_FN(clone_range_)(HF_FN(data)(a), index, index + count, items);
}

/* Adds clones at the end of an array that has room for them. */
/*@ requires valid: HF_FN(valid)(a);
    requires room: 0 <= count <= HF_FN(capacity)(a) - a->num;
    requires items: HF_FN(source_items)(a, items, count);
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[a->num .. a->num + count - 1], hf_drops, hf_clones;
    ensures valid: HF_FN(valid)(a) && HF_FN(in_place){Old, Here}(a);
    ensures head: HF_FN(kept){Old, Here}(a, 0, \old(a->num));
    ensures done: \result ==> a->num == \old(a->num) + count && hf_drops == \old(hf_drops) &&
      HF_FN(cloned_items){Old, Here}(a, \old(a->num), count, items);
    ensures failed: !\result ==>
      a->num == \old(a->num) && HF_FN(undone){Old, Here} && HF_FN(clone_may_fail); */
static inline bool HF_FN(clone_to_end_)(HF_NAME *a, hf_index count, const hf_element *items)
{
    hf_index num = a->num;
    HF_FN(set_num_)(a, num + count);
    /*@ assert items: HF_FN(same_inside){Pre, Here}(items, 0, count); */
    if (HF_FN(clone_items_)(a, num, count, items))
        return true;
    HF_FN(set_num_)(a, num);
    return false;
}

#ifndef HF_FIXED
/* Fills the slots before and after a gap in a new block with the elements. */
/*@ requires valid: HF_FN(valid)(a);
    requires gap: 0 <= index <= a->num && 0 <= count;
    requires block: HF_FN(writable)(block, 0, a->num + count) && HF_FN(unrelated)(a, block);
    terminates \true; exits \false;
    assigns block[0 .. a->num + count - 1];
    ensures array: HF_FN(valid)(a) && HF_FN(same_block){Old, Here}(a) && a->num == \old(a->num);
    ensures head: HF_FN(copied){Old, Here}(block, 0, index, HF_FN(slots){Old}(a), 0);
    ensures gap: HF_FN(same_inside){Old, Here}(block, index, index + count);
    ensures tail: HF_FN(copied){Old, Here}(block, index + count, \old(a->num) + count,
                                           HF_FN(slots){Old}(a), -count); */
static inline void HF_FN(copy_around_)(const HF_NAME *a, hf_element *block, hf_index index,
                                       hf_index count)
{
    const hf_element *p = HF_FN(data_const)(a);
    hf_index num = a->num;
    HF_FN(copy_)(block, 0, p, 0, index);
    /*@ assert source: HF_FN(same_inside){Pre, Here}(p, 0, num); */
    HF_FN(copy_)(block, index + count, p, index, num - index);
}

/* Releases the array's block, and gives it another that holds `num` elements. */
/*@ requires valid: HF_FN(valid)(a);
    requires block: HF_FN(writable)(block, 0, max) && HF_FN(unrelated)(a, block) &&
      hf_live(hf_heap, \base_addr(block));
    requires sizes: 0 <= num <= max <= HF_FN(most) && HF_ARRAY_INSIDE < max;
    terminates \true; exits \false;
    assigns HF_ARRAY_FIELDS(a), hf_heap;
    ensures valid: HF_FN(valid)(a) && HF_FN(allocator)(a) == \old(HF_FN(allocator)(a));
    ensures set: HF_FN(block)(a) == block && HF_FN(capacity)(a) == max && a->num == num;
    ensures elements: \forall integer i; 0 <= i < num ==>
      HF_FN(item)(a, i) == HF_FN(slot){Old}(block, i);
    ensures blocks: HF_FN(others_live){Old, Here}(a); */
static inline void HF_FN(adopt_)(HF_NAME *a, hf_element *block, hf_index num, hf_index max)
{
    if (HF_ARRAY_BLOCK(a))
        HF_FN(release_)(HF_ARRAY_ALLOCATOR(a), HF_ARRAY_BLOCK(a), a->max);
    a->num = num;
    HF_FN(set_block_)(a, block, max);
}

/* Inserts clones into an array that has to grow for them. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index <= a->num;
    requires count: HF_FN(capacity)(a) < a->num + count <= HF_FN(most);
    requires items: HF_FN(source_items)(a, items, count);
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures clones: \result ==>
      HF_FN(cloned_items){Old, Here}(a, index, count, items) && hf_drops == \old(hf_drops);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, \old(a->num) + count); */
static inline bool HF_FN(insert_growing_)(HF_NAME *a, hf_index index, hf_index count,
                                          const hf_element *items)
{
    const hf_allocator *allocator = HF_ARRAY_ALLOCATOR(a);
    hf_index need = a->num + count;
    hf_index max = HF_FN(granted_)(allocator, HF_FN(growth_)(need, HF_FN(max)(a)));
    hf_element *block = HF_FN(reallocate_)(allocator, NULL, 0, max, need);
    if (!block)
        return false;
    /*@ assert new_block: HF_FN(unrelated)(a, block) && \base_addr(block) != \base_addr(items); */
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, block); */
    bool cloned = HF_FN(clone_range_)(block, index, index + count, items);
    /*@ assert array: HF_FN(valid)(a) && HF_FN(untouched){Pre, Here}(a); */
    if (!cloned) {
        HF_FN(release_)(allocator, block, max);
        return false;
    }
    HF_FN(copy_around_)(a, block, index, count);
    HF_FN(adopt_)(a, block, need, max);
    return true;
}
#endif

/* Adds copies of `count` items before `index`. Fails if there is no room or a clone fails.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires index: 0 <= index <= a->num;
    requires items: HF_FN(source_items)(a, items, count);
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, index, count);
    ensures clones: \result ==>
      HF_FN(cloned_items){Old, Here}(a, index, count, items) && hf_drops == \old(hf_drops);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC bool HF_FN(insert_range)(HF_NAME *a, hf_index index, hf_index count,
                                   const hf_element *items)
{
    hf_check_position(__func__, index, a->num);
    hf_check_count(__func__, count);
    if (count > HF_FN(limit)() - a->num)
        return false;
#ifndef HF_FIXED
    if (count > HF_FN(slack)(a))
        return HF_FN(insert_growing_)(a, index, count, items);
#endif
    if (!HF_FN(clone_to_end_)(a, count, items))
        return false;
    HF_FN(rotate_)(a, index, count);
    return true;
}

/* As insert_range, at the end. Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires items: HF_FN(source_items)(a, items, count);
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, \old(a->num), count);
    ensures clones: \result ==>
      HF_FN(cloned_items){Old, Here}(a, \old(a->num), count, items) && hf_drops == \old(hf_drops);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, \old(a->num) + count); */
HF_PUBLIC bool HF_FN(append_range)(HF_NAME *a, hf_index count, const hf_element *items)
{
    hf_check_count(__func__, count);
    return HF_FN(insert_range)(a, a->num, count, items);
}

/* Adds copies of the elements of `source`, which may be `a` itself.
 * Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(source_array)(a, source);
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, \old(a->num), \old(source->num));
    ensures clones: \result ==> hf_drops == \old(hf_drops) &&
      HF_FN(cloned_items){Old, Here}(a, \old(a->num), \old(source->num), HF_FN(slots){Old}(source));
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, \old(a->num + source->num)); */
HF_PUBLIC bool HF_FN(append)(HF_NAME *a, const struct HF_NAME *source)
{
    return HF_FN(insert_range)(a, a->num, source->num, HF_FN(data_const)(source));
}
