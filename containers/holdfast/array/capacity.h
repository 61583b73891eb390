/* Changing the capacity: on request, and by the rules for growing and shrinking. */

/* Raises the capacity to exactly `count`, if it is lower. Returns false if there is no room.
 * Cost: O(n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(same_items){Old, Here}(a);
    ensures done: \result ==> HF_FN(reserved){Old, Here}(a, count) && count <= HF_FN(capacity)(a);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, count); */
HF_PUBLIC bool HF_FN(reserve)(HF_NAME *a, hf_index count)
{
    hf_check_count(__func__, count);
    if (count <= HF_FN(max)(a))
        return true;
    return count <= HF_FN(limit)() && HF_FN(set_max_)(a, count);
}

/*@ requires valid: HF_FN(valid)(a);
    requires n: a->num <= n <= HF_FN(capacity)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(same_items){Old, Here}(a);
    ensures storage: HF_FN(shrunk){Old, Here}(a, n); */
static inline void HF_FN(shrink_to_)(HF_NAME *a, hf_index n)
{
    if (HF_FN(granted_)(HF_ARRAY_ALLOCATOR(a), n) < HF_FN(max)(a))
        (void)HF_FN(set_max_)(a, n);
}

/* Lowers the capacity to `num`. If the reallocation fails, the array keeps its block.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(same_items){Old, Here}(a);
    ensures storage: HF_FN(shrunk){Old, Here}(a, a->num); */
HF_PUBLIC void HF_FN(shrink)(HF_NAME *a)
{
    HF_FN(shrink_to_)(a, a->num);
}

/* The growth rule's answer, kept between the need and the limit whatever the rule says. */
/*@ requires need: 0 <= max < need <= HF_FN(most);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(growth)(need, max);
    ensures bounds: need <= \result <= HF_FN(most); */
static inline hf_index HF_FN(growth_)(hf_index need, hf_index max)
{
    int64_t wish = HF_GROWTH(need, max);
    if (wish > HF_FN(limit)())
        return HF_FN(limit)();
    return wish < need ? need : (hf_index)wish;
}

/* Grows by the rule, for `count` more elements that do not all fit. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: count > HF_FN(capacity)(a) - a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(same_items){Old, Here}(a);
    ensures done: \result ==>
      HF_FN(grown){Old, Here}(a, a->num + count) && a->num + count <= HF_FN(capacity)(a);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
static inline HF_ALWAYS_INLINE bool HF_FN(grow_)(HF_NAME *a, hf_index count)
{
    return count <= HF_FN(limit)() - a->num &&
           HF_FN(set_max_)(a, HF_FN(growth_)(a->num + count, HF_FN(max)(a)));
}

/* Adds `count` uninitialised slots at the end, growing if need be. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures done: \result ==> HF_FN(inserted){Old, Here}(a, \old(a->num), count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(a, \old(a->num) + count); */
static inline HF_ALWAYS_INLINE bool HF_FN(extend_)(HF_NAME *a, hf_index count)
{
    hf_index num = a->num, max = HF_FN(max)(a);
    if (HF_UNLIKELY(count > max - num) && !HF_FN(grow_)(a, count))
        return false;
    HF_FN(set_num_)(a, num + count);
    return true;
}

/* Whether removal should give memory back. The last condition keeps a block that the next growth
 * would only ask for again: without it, an allocator that rounds to pages would be called on each
 * add and remove of a small array. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result:
      \result <==> HF_FN(wasteful)(HF_FN(allocator)(a), a->num, HF_FN(capacity)(a)); */
static inline bool HF_FN(is_wasteful_)(const HF_NAME *a)
{
#ifdef HF_KEEP_SLACK
    (void)a;
    return false;
#else
    hf_index num = a->num, max = HF_FN(max)(a);
    return max - num > 64 && num <= (max - 1) / 4 &&
           HF_FN(granted_)(HF_ARRAY_ALLOCATOR(a), HF_FN(growth_)(num + 1, num)) < max;
#endif
}

/* Forgets the last `count` slots, and applies the shrinking rule. */
/*@ requires valid: HF_FN(valid)(a);
    requires count: 0 <= count <= a->num;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: a->num == \old(a->num) - count && HF_FN(kept){Old, Here}(a, 0, a->num);
    ensures storage: HF_FN(trimmed){Old, Here}(a, count, shrink); */
static inline void HF_FN(retract_)(HF_NAME *a, hf_index count, hf_shrink shrink)
{
    HF_FN(set_num_)(a, a->num - count);
    if (count > 0 && shrink != HF_NO_SHRINK && HF_FN(is_wasteful_)(a))
        HF_FN(shrink_to_)(a, 2 * a->num);
}
