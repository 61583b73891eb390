/* Replacing all the contents with copies. The source may be the array itself. A call that returns
 * false, for lack of room or because a clone failed, has changed nothing.
 *
 * Plain elements are overwritten in place. A clone can fail, and a filter must read while it
 * writes, so those build a second array, which then takes the first one's place. */

/* Starts `next` with `num` uninitialised slots, room for `room`, and the allocator of `a`. */
/*@ requires valid: HF_FN(valid)(a);
    requires next: \valid(next) && \base_addr(next) != \base_addr(a) &&
      \base_addr(next) != \base_addr(HF_FN(slots)(a));
    requires sizes: 0 <= num <= room;
    terminates \true; exits \false;
    assigns *next, HF_ARRAY_SIZE_FRAME(next);
    ensures beside: HF_FN(beside){Old, Here}(a, next);
    ensures done: \result ==> next->num == num &&
      HF_FN(capacity)(next) == HF_FN(granted)(HF_FN(allocator)(a), room);
    ensures failed: !\result ==> HF_FN(block)(next) == \null &&
      room > HF_ARRAY_INSIDE && (room > HF_FN(most) || hf_may_run_out); */
static inline bool HF_FN(stage_)(const HF_NAME *a, struct HF_NAME *next, hf_index num,
                                 hf_index room)
{
    HF_FN(init_)(next, HF_ARRAY_ALLOCATOR(a));
    /*@ assert started: HF_FN(valid)(a) && HF_FN(untouched){Pre, Here}(a); */
    bool reserved = HF_FN(reserve)(next, room);
    /*@ assert kept: HF_FN(valid)(a) && HF_FN(untouched){Pre, Here}(a); */
    if (!reserved)
        return false;
    HF_FN(set_num_)(next, num);
    /*@ assert still_kept: HF_FN(valid)(a) && HF_FN(untouched){Pre, Here}(a); */
    return true;
}

/* Puts `next` in the place of `a` if it is complete. Otherwise it holds nothing to drop, and only
 * its block is released. */
/*@ requires arrays: HF_FN(valid)(a) && HF_FN(valid)(next) && HF_FN(apart)(a, next);
    terminates \true; exits \false;
    assigns *a, *next, hf_heap, hf_drops, HF_FN(slots)(a)[0 .. HF_FN(capacity)(a) - 1],
      HF_FN(slots)(next)[0 .. HF_FN(capacity)(next) - 1];
    ensures valid: HF_FN(valid)(a);
    ensures result: \result == complete;
    ensures taken: complete ==> HF_FN(taken){Old, Here}(a, next);
    ensures dropped: complete ==> HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures abandoned: !complete ==> HF_FN(untouched){Old, Here}(a) && hf_drops == \old(hf_drops);
    ensures blocks: \forall char *b; hf_live(\old(hf_heap), b) &&
      !HF_FN(owns){Old}(a, b) && !HF_FN(owns){Old}(next, b) ==> HF_FN(foreign)(a, b); */
static inline bool HF_FN(commit_)(HF_NAME *a, struct HF_NAME *next, bool complete)
{
    if (complete) {
        HF_FN(move)(a, next);
    } else {
        HF_FN(set_num_)(next, 0);
        HF_FN(leave_heap_)(next);
    }
    return complete;
}

#ifdef HF_CLONE
/*@ requires valid: HF_FN(valid)(a);
    requires items: HF_FN(source_items)(a, items, count) && count <= room;
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(replaced){Old, Here}(a, count, room);
    ensures clones: \result ==> HF_FN(cloned_items){Old, Here}(a, 0, count, items);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, room); */
static inline bool HF_FN(rebuild_)(HF_NAME *a, hf_index count, const hf_element *items,
                                   hf_index room)
{
    struct HF_NAME next;
    if (!HF_FN(stage_)(a, &next, count, room))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(&next)); */
    /*@ assert items: HF_FN(same_inside){Pre, Here}(items, 0, count); */
    bool complete = HF_FN(clone_items_)(&next, 0, count, items);
    /*@ assert beside: HF_FN(beside){Pre, Here}(a, &next); */
    return HF_FN(commit_)(a, &next, complete);
}
#else
/* Overwrites the elements with items that may be among them, in an array that has the room. */
/*@ requires valid: HF_FN(valid)(a);
    requires items: HF_FN(source_items)(a, items, count) && count <= HF_FN(capacity)(a);
    terminates \true; exits \false;
    assigns a->num, HF_FN(slots)(a)[0 .. count - 1];
    ensures valid: HF_FN(valid)(a) && a->num == count && HF_FN(in_place){Old, Here}(a);
    ensures copied: HF_FN(cloned_items){Old, Here}(a, 0, count, items); */
static inline void HF_FN(overwrite_)(HF_NAME *a, hf_index count, const hf_element *items)
{
    if (count > a->num)
        HF_FN(set_num_)(a, count);
    /*@ assert items: HF_FN(same_inside){Pre, Here}(items, 0, count); */
    HF_FN(copy_)(HF_FN(data)(a), 0, items, 0, count);
    /*@ assert header: HF_FN(valid)(a) && HF_FN(in_place){Pre, Here}(a); */
    HF_FN(set_num_)(a, count);
}
#endif

/* Replaces the contents with copies of `count` items, and leaves no slack.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires items: HF_FN(source_items)(a, items, count);
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(replaced){Old, Here}(a, count, count);
    ensures clones: \result ==> HF_FN(cloned_items){Old, Here}(a, 0, count, items);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, count); */
HF_PUBLIC bool HF_FN(from_array)(HF_NAME *a, hf_index count, const hf_element *items)
{
    hf_check_count(__func__, count);
#ifdef HF_CLONE
    return HF_FN(rebuild_)(a, count, items, count);
#else
    /* Items that are the array's own fit, so they never move. */
    if (count <= HF_FN(max)(a)) {
        HF_FN(overwrite_)(a, count, items);
        HF_FN(shrink_to_)(a, count);
        return true;
    }
    if (!HF_FN(reserve)(a, count))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(a)); */
    /*@ assert items: HF_FN(same_inside){Pre, Here}(items, 0, count); */
    HF_FN(overwrite_)(a, count, items);
    return true;
#endif
}

/* Replaces the contents with copies of those of `source`, and leaves room for `slack` more.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(source_array)(a, source);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==>
      HF_FN(replaced){Old, Here}(a, \old(source->num), \old(source->num) + slack);
    ensures clones: \result ==>
      HF_FN(cloned_items){Old, Here}(a, 0, \old(source->num), HF_FN(slots){Old}(source));
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, \old(source->num) + slack); */
HF_PUBLIC bool HF_FN(copy)(HF_NAME *a, const struct HF_NAME *source, hf_index slack)
{
    hf_index count = source->num;
    hf_check_count(__func__, slack);
    if (slack > HF_FN(limit)() - count)
        return false;
#ifdef HF_CLONE
    return HF_FN(rebuild_)(a, count, HF_FN(data_const)(source), count + slack);
#else
    if (count + slack <= HF_FN(max)(a)) {
        HF_FN(overwrite_)(a, count, HF_FN(data_const)(source));
        HF_FN(shrink_to_)(a, count + slack);
        /*@ assert shrunk: HF_FN(shrunk){Pre, Here}(a, count + slack); */
        return true;
    }
    if (!HF_FN(reserve)(a, count + slack))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(a)); */
    /*@ assert source: HF_FN(source_array)(a, source) && source->num == count; */
    /*@ assert items: HF_FN(copied){Pre, Here}(HF_FN(slots)(source), 0, count,
                                               HF_FN(slots){Pre}(source), 0); */
    HF_FN(overwrite_)(a, count, HF_FN(data_const)(source));
    /*@ assert sized: HF_FN(sized){Pre, Here}(a, count + slack); */
    return true;
#endif
}

/* Replaces the contents with `count` copies of `value`, which it borrows, and leaves no slack.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(replaced){Old, Here}(a, count, count);
    ensures clones: \result ==> HF_FN(repeated){Old, Here}(a, count, value);
    ensures failed: !\result ==> HF_FN(copy_refused){Old, Here}(a, count); */
HF_PUBLIC bool HF_FN(fill)(HF_NAME *a, hf_index count, hf_element value)
{
    hf_check_count(__func__, count);
#ifdef HF_CLONE
    struct HF_NAME next;
    if (!HF_FN(stage_)(a, &next, count, count))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(&next)); */
    bool complete = HF_FN(clone_value_)(HF_FN(data)(&next), count, value);
    /*@ assert beside: HF_FN(beside){Pre, Here}(a, &next); */
    return HF_FN(commit_)(a, &next, complete);
#else
    if (!HF_FN(empty)(a, count))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(a)); */
    HF_FN(set_num_)(a, count);
    HF_FN(put_range_)(HF_FN(data)(a), 0, count, value);
    return true;
#endif
}

/* Writes to p clones of those of the n items that `test` accepts, and returns how many. If one
 * fails, drops those already made and returns HF_NONE. */
/*@ requires slots: HF_FN(writable)(p, 0, n);
    requires items: \valid_read(items + (0 .. n - 1)) &&
      (n > 0 ==> \base_addr(p) != \base_addr(items));
    requires test: test != \null;
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_clones, hf_drops;
    ensures counts: \result != HF_NONE ==> 0 <= \result <= n &&
      \result == HF_FN(accepted){Old}(items, n, test, context) &&
      hf_clones == \old(hf_clones) + HF_FN(entries)(\result) && hf_drops == \old(hf_drops);
    ensures done: \result != HF_NONE ==>
      HF_FN(filtered){Old, Here}(items, n, p, \result, test, context);
    ensures failed: \result == HF_NONE ==> HF_FN(undone){Old, Here} && HF_FN(clone_may_fail); */
static inline hf_index HF_FN(clone_accepted_)(hf_element *p, const hf_element *items, hf_index n,
                                              hf_predicate test, void *context)
{
    hf_index made = 0;
    /*@ loop invariant range: 0 <= made <= k <= n;
        loop invariant counts: made == HF_FN(accepted){Pre}(items, k, test, context) &&
          hf_clones == \at(hf_clones, Pre) + HF_FN(entries)(made);
        loop invariant filtered: HF_FN(filtered){Pre, Here}(items, k, p, made, test, context);
        loop invariant logged: HF_FN(latest_clones)(p, 0, made);
        loop assigns k, made, p[0 .. n - 1], hf_clones;
        loop variant n - k; */
    for (hf_index k = 0; k < n; k++) {
        /*@ assert unread: items[k] == HF_FN(slot){Pre}(items, k); */
        if (!HF_FN(accepts_)(test, context, items + k))
            continue;
        if (!HF_FN(clone_)(p, made, items[k])) {
            HF_FN(undo_clones_)(p, 0, made);
            return HF_NONE;
        }
        /*@ assert earlier: HF_FN(filtered){Pre, Here}(items, k, p, made, test, context); */
        /*@ assert cloned: HF_FN(clone_of)(\at(hf_clones, Pre) + made, HF_FN(slot)(p, made),
                                           HF_FN(slot){Pre}(items, k)); */
        made++;
    }
    return made;
}

/* Overwrites the slots of `next` with clones of those of as many items that `test` accepts. */
/*@ requires arrays: HF_FN(valid)(next) && HF_FN(valid)(a) && HF_FN(apart)(a, next);
    requires items: \valid_read(items + (0 .. next->num - 1)) &&
      (next->num > 0 ==> \base_addr(HF_FN(slots)(next)) != \base_addr(items));
    requires test: test != \null;
    terminates \true; exits \false;
    assigns next->num, HF_FN(slots)(next)[0 .. next->num - 1], hf_clones, hf_drops;
    ensures valid: HF_FN(valid)(next) && HF_FN(in_place){Old, Here}(next);
    ensures done: \result ==> next->num <= \old(next->num) && hf_drops == \old(hf_drops) &&
      HF_FN(filtered_items){Old, Here}(items, \old(next->num), next, test, context);
    ensures bystander: HF_FN(valid)(a) && HF_FN(untouched){Old, Here}(a);
    ensures failed: !\result ==> HF_FN(undone){Old, Here} && HF_FN(clone_may_fail); */
static inline bool HF_FN(select_)(HF_NAME *next, const hf_element *items, hf_predicate test,
                                  void *context) /*@ ghost (const HF_NAME *a) */
{
    hf_index made = HF_FN(clone_accepted_)(HF_FN(data)(next), items, next->num, test, context);
    /*@ assert header: HF_FN(valid)(next) && HF_FN(same_block){Pre, Here}(next); */
    /*@ assert bystander: HF_FN(valid)(a) && HF_FN(untouched){Pre, Here}(a); */
    if (made == HF_NONE)
        return false;
    HF_FN(set_num_)(next, made);
    return true;
}

/* As filter_by_predicate, but keeps the room for all of `source`. */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(source_array)(a, source);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures clones: \result ==> HF_FN(filtered_items){Old, Here}(
      HF_FN(slots){Old}(source), \old(source->num), a, test, context);
    ensures dropped: \result ==> HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures storage: \result ==>
      HF_FN(sized){Old, Here}(a, \old(source->num)) && a->num <= \old(source->num);
    ensures failed: !\result ==> hf_may_run_out &&
      HF_FN(unchanged){Old, Here}(a) && HF_FN(undone){Old, Here}; */
static inline bool HF_FN(filter_)(HF_NAME *a, const struct HF_NAME *source, hf_predicate test,
                                  void *context)
{
    struct HF_NAME next;
    const hf_element *items = HF_FN(data_const)(source);
    hf_index count = source->num;
    if (!HF_FN(stage_)(a, &next, count, count))
        return false;
    /*@ assert in_frame: HF_ARRAY_IN_FRAME(a, HF_FN(block)(&next)); */
    /*@ assert items: HF_FN(same_inside){Pre, Here}(items, 0, count); */
    /*@ ghost
      /@ loop invariant range: 0 <= k <= count;
         loop invariant counts: \forall integer i; 0 <= i <= k ==>
           HF_FN(accepted)(items, i, test, context) ==
             HF_FN(accepted){Pre}(items, i, test, context);
         loop assigns k;
         loop variant count - k; @/
      for (hf_index k = 0; k < count; k++) {}
    */
    /*@ assert verdicts: \forall integer i; 0 <= i < count &&
          HF_FN(accepts)(test, context, HF_FN(slot){Pre}(items, i)) ==>
            HF_FN(accepts)(test, context, HF_FN(slot)(items, i)) &&
            HF_FN(slot)(items, i) == HF_FN(slot){Pre}(items, i) &&
            HF_FN(accepted)(items, i, test, context) ==
              HF_FN(accepted){Pre}(items, i, test, context); */
    bool complete = HF_FN(select_)(&next, items, test, context) /*@ ghost (a) */;
    /*@ assert beside: HF_FN(beside){Pre, Here}(a, &next); */
    return HF_FN(commit_)(a, &next, complete);
}

/* Replaces the contents with copies of the elements of `source` that `test` accepts. It first takes
 * room for them all, and then shrinks to fit. Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(source_array)(a, source);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns HF_ARRAY_WIDE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures clones: \result ==> HF_FN(filtered_items){Old, Here}(
      HF_FN(slots){Old}(source), \old(source->num), a, test, context);
    ensures dropped: \result ==> HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures storage: \result ==> HF_FN(sized){Old, Here}(a, a->num) ||
      (HF_FN(sized){Old, Here}(a, \old(source->num)) &&
       (hf_may_run_out || HF_FN(capacity)(a) < HF_FN(granted)(HF_FN(allocator)(a), a->num)));
    ensures failed: !\result ==> hf_may_run_out &&
      HF_FN(unchanged){Old, Here}(a) && HF_FN(undone){Old, Here}; */
HF_PUBLIC bool HF_FN(filter_by_predicate)(HF_NAME *a, const struct HF_NAME *source,
                                          hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    if (!HF_FN(filter_)(a, source, test, context))
        return false;
    HF_FN(shrink)(a);
    return true;
}
