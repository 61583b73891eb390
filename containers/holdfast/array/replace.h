/* Replacing all the contents with copies. The source may be the array itself.
 *
 * Plain elements are overwritten in place. A clone can fail, and a filter must read while it
 * writes, so those build a second array, which then takes the first one's place. */

/* Starts `next` with `num` uninitialised slots, room for `room`, and the allocator of `a`. */
static inline bool HF_FN(stage_)(const HF_NAME *a, HF_NAME *next, hf_index num, hf_index room)
{
    HF_FN(init_)(next, HF_ARRAY_ALLOCATOR(a));
    if (!HF_FN(reserve)(next, room))
        return false;
    HF_FN(set_num_)(next, num);
    return true;
}

static inline bool HF_FN(commit_)(HF_NAME *a, HF_NAME *next, bool complete)
{
    if (complete) {
        HF_FN(move)(a, next);
    } else {
        HF_FN(set_num_)(next, 0);
        HF_FN(leave_heap_)(next);
    }
    return complete;
}

static inline bool HF_FN(assign_)(HF_NAME *a, hf_index count, const hf_element *items, hf_index room)
{
#ifdef HF_CLONE
    HF_NAME next;
    return HF_FN(stage_)(a, &next, count, room) &&
           HF_FN(commit_)(a, &next, HF_FN(clone_items_)(&next, 0, count, items));
#else
    HF_FN(set_num_)(a, a->num < count ? count : a->num);
    HF_FN(copy_)(HF_FN(data)(a), 0, items, 0, count);
    HF_FN(set_num_)(a, count);
    HF_FN(shrink_to_)(a, room);
    return true;
#endif
}

static inline bool HF_FN(from_array)(HF_NAME *a, hf_index count, const hf_element *items)
{
    hf_check_count(__func__, count);
#ifndef HF_CLONE
    if (!HF_FN(reserve)(a, count))
        return false;
#endif
    return HF_FN(assign_)(a, count, items, count);
}

static inline bool HF_FN(copy)(HF_NAME *a, const HF_NAME *source, hf_index slack)
{
    hf_index count = source->num;
    hf_check_count(__func__, slack);
    if (slack > HF_FN(limit)() - count)
        return false;
#ifndef HF_CLONE
    if (!HF_FN(reserve)(a, count + slack))
        return false;
#endif
    return HF_FN(assign_)(a, count, HF_FN(data_const)(source), count + slack);
}

static inline bool HF_FN(fill)(HF_NAME *a, hf_index count, hf_element value)
{
    hf_check_count(__func__, count);
#ifdef HF_CLONE
    HF_NAME next;
    if (!HF_FN(stage_)(a, &next, count, count))
        return false;
    hf_index k = 0;
    while (k < count && HF_FN(clone_)(HF_FN(data)(&next), k, value))
        k++;
    if (k < count)
        HF_FN(undo_clones_)(HF_FN(data)(&next), 0, k);
    return HF_FN(commit_)(a, &next, k == count);
#else
    if (!HF_FN(empty)(a, count))
        return false;
    HF_FN(set_num_)(a, count);
    HF_FN(put_range_)(HF_FN(data)(a), 0, count, value);
    return true;
#endif
}

static inline bool HF_FN(filter_by_predicate)(HF_NAME *a, const HF_NAME *source, hf_predicate test,
                                              void *context)
{
    HF_NAME next;
    hf_index n = source->num, made = 0;
    const hf_element *items = HF_FN(data_const)(source);
    if (!HF_FN(stage_)(a, &next, n, n))
        return false;
    for (hf_index k = 0; k < n; k++)
        if (HF_FN(accepts_)(test, context, items + k)) {
            if (!HF_FN(clone_)(HF_FN(data)(&next), made, items[k])) {
                HF_FN(undo_clones_)(HF_FN(data)(&next), 0, made);
                return HF_FN(commit_)(a, &next, false);
            }
            made++;
        }
    HF_FN(set_num_)(&next, made);
    HF_FN(shrink)(&next);
    return HF_FN(commit_)(a, &next, true);
}
