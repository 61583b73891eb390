/* Dropping and cloning runs of slots: the only calls to HF_DROP and HF_CLONE. */

/*@ requires slot: \valid(p + index);
    terminates \true; exits \false;
    assigns p[index], hf_drops;
    ensures dropped: HF_FN(dropped_value){Old, Here}(HF_FN(slot){Old}(p, index));
    ensures others: HF_FN(same_outside){Old, Here}(p, index, index + 1); */
static inline void HF_FN(drop_)(hf_element *p, hf_index index)
{
#ifdef HF_DROP
    hf_element *hf_slot = p + index;
    HF_DROP(hf_slot);
#else
    (void)p, (void)index;
#endif
}

/*@ requires slots: HF_FN(writable)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1], hf_drops;
    ensures dropped: HF_FN(dropped_slots){Old, Here}(p, lo, hi);
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline void HF_FN(drop_range_)(hf_element *p, hf_index lo, hf_index hi)
{
#ifdef HF_DROP
    /*@ loop invariant range: lo <= k <= hi;
        loop invariant dropped: HF_FN(dropped_slots){Pre, Here}(p, lo, k);
        loop invariant others: HF_FN(same_outside){Pre, Here}(p, lo, k);
        loop assigns k, p[lo .. hi - 1], hf_drops;
        loop variant hi - k; */
    for (hf_index k = lo; k < hi; k++)
        HF_FN(drop_)(p, k);
#else
    (void)p, (void)lo, (void)hi;
#endif
}

#ifdef HF_ARRAY_COPIES
/*@ requires slot: \valid(p + index);
    terminates \true; exits \false;
    assigns p[index], hf_clones;
    ensures done: \result ==> hf_clones == \old(hf_clones) + HF_FN(entries)(1) &&
      HF_FN(clone_of)(\old(hf_clones), HF_FN(slot)(p, index), original);
    ensures latest: \result ==> \forall integer lo;
      HF_FN(latest_clones){Old}(p, lo, index) ==> HF_FN(latest_clones)(p, lo, index + 1);
    ensures failed: !\result ==> hf_clones == \old(hf_clones) && HF_FN(clone_may_fail);
    ensures others: HF_FN(same_outside){Old, Here}(p, index, index + 1); */
static inline bool HF_FN(clone_)(hf_element *p, hf_index index, hf_element original)
{
#ifdef HF_CLONE
    hf_element *hf_slot = p + index;
    const hf_element *hf_original = &original;
    return HF_CLONE(hf_slot, hf_original);
#else
    HF_FN(put_)(p, index, original);
    return true;
#endif
}

/* Drops the latest clones, which stand in order in p[lo .. hi-1]. */
/*@ requires slots: HF_FN(writable)(p, lo, hi);
    requires clones: HF_FN(latest_clones)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1], hf_drops;
    ensures dropped: hf_drops == \old(hf_drops) + HF_FN(entries)(hi - lo) &&
      HF_FN(clones_dropped)(\old(hf_drops), hf_drops, hf_clones - hf_drops);
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline void HF_FN(undo_clones_)(hf_element *p, hf_index lo, hf_index hi)
{
    HF_FN(drop_range_)(p, lo, hi);
}

/* Fills p[lo .. hi-1] with clones of `items`. If one fails, drops those already made. */
/*@ requires slots: HF_FN(writable)(p, lo, hi);
    requires items: \valid_read(items + (0 .. hi - lo - 1));
    requires apart: \separated(p + (lo .. hi - 1), items + (0 .. hi - lo - 1));
    terminates \true; exits \false;
    assigns p[lo .. hi - 1], hf_clones, hf_drops;
    ensures done: \result ==>
      HF_FN(cloned_slots){Old, Here}(p, lo, hi, items) && hf_drops == \old(hf_drops);
    ensures failed: !\result ==> HF_FN(undone){Old, Here} && HF_FN(clone_may_fail);
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline bool HF_FN(clone_range_)(hf_element *p, hf_index lo, hf_index hi,
                                       const hf_element *items)
{
#ifdef HF_CLONE
    /*@ loop invariant range: lo <= k <= hi;
        loop invariant cloned: HF_FN(cloned_slots){Pre, Here}(p, lo, k, items);
        loop invariant others: HF_FN(same_outside){Pre, Here}(p, lo, hi);
        loop assigns k, p[lo .. hi - 1], hf_clones;
        loop variant hi - k; */
    for (hf_index k = lo; k < hi; k++) {
        /*@ assert unread: items[k - lo] == HF_FN(slot){Pre}(items, k - lo); */
        if (!HF_FN(clone_)(p, k, items[k - lo])) {
            HF_FN(undo_clones_)(p, lo, k);
            return false;
        }
    }
#else
    HF_FN(copy_)(p, lo, items, 0, hi - lo);
#endif
    return true;
}
#endif

#ifdef HF_CLONE
/* As clone_range_, with n clones of one value. */
/*@ requires slots: HF_FN(writable)(p, 0, n);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_clones, hf_drops;
    ensures done: \result ==>
      HF_FN(repeated_slots){Old, Here}(p, n, value) && hf_drops == \old(hf_drops);
    ensures failed: !\result ==> HF_FN(undone){Old, Here} && HF_FN(clone_may_fail); */
static inline bool HF_FN(clone_value_)(hf_element *p, hf_index n, hf_element value)
{
    /*@ loop invariant range: 0 <= k <= n;
        loop invariant cloned: HF_FN(repeated_slots){Pre, Here}(p, k, value);
        loop assigns k, p[0 .. n - 1], hf_clones;
        loop variant n - k; */
    for (hf_index k = 0; k < n; k++) {
        if (!HF_FN(clone_)(p, k, value)) {
            HF_FN(undo_clones_)(p, 0, k);
            return false;
        }
    }
    return true;
}
#endif
