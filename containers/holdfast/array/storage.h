/* Where the elements are: on the heap, inside the struct, or either. The operations are written
 * once, on top of these. */

/* The most elements that an array of this type can hold. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(most); */
HF_PUBLIC hf_index HF_FN(limit)(void)
{
    const uint64_t addressable = PTRDIFF_MAX / sizeof(hf_element), ceiling = HF_ARRAY_CEILING;
    return (hf_index)hf_lesser(addressable, ceiling);
}

/* The first slot, or null if there is no storage. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a); */
HF_PUBLIC const hf_element *HF_FN(data_const)(const HF_NAME *a)
{
#if defined(HF_FIXED)
    return a->inside;
#elif defined(HF_INLINE)
    return a->heap ? a->heap : a->inside;
#else
    return a->data;
#endif
}

/* As data_const, for writing. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(slots)(a);
    ensures apart: \separated(\result + (0 .. HF_FN(capacity)(a) - 1), HF_ARRAY_HEADER(a)); */
HF_PUBLIC hf_element *HF_FN(data)(HF_NAME *a)
{
    return (hf_element *)HF_FN(data_const)(a);
}

/* How many elements fit without reallocating. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(capacity)(a); */
HF_PUBLIC hf_index HF_FN(max)(const HF_NAME *a)
{
#if defined(HF_FIXED)
    (void)a;
    return HF_FIXED;
#elif defined(HF_INLINE)
    return a->heap ? a->max : HF_ARRAY_INSIDE;
#else
    return a->max;
#endif
}

/* Bytes held on the heap. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result:
      \result == (HF_FN(block)(a) == \null ? 0 : HF_FN(capacity)(a) * sizeof(hf_element)); */
HF_PUBLIC size_t HF_FN(allocated_size)(const HF_NAME *a)
{
#ifdef HF_FIXED
    (void)a;
    return 0;
#else
    return (size_t)a->max * sizeof(hf_element);
#endif
}

/* The one writer of `num`. Slots past it are poisoned, so raise it before writing them, and lower
 * it after reading them. */
/*@ requires valid: HF_FN(valid)(a);
    requires num: 0 <= num <= HF_FN(capacity)(a);
    terminates \true; exits \false;
    assigns a->num;
    ensures valid: HF_FN(valid)(a) && a->num == num && HF_FN(in_place){Old, Here}(a);
    ensures slots: HF_FN(kept){Old, Here}(a, 0, HF_FN(capacity)(a)); */
static inline void HF_FN(set_num_)(HF_NAME *a, hf_index num)
{
#ifndef HF_FIXED
    HF_FN(move_poison_)(HF_ARRAY_BLOCK(a), a->num, num);
#endif
    a->num = num;
}

/* The capacity that comes of asking for n. */
/*@ requires allocator: HF_FN(usable)(allocator);
    requires n: 0 <= n <= HF_FN(most);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(granted)(allocator, n);
    ensures bounds: n <= \result && HF_ARRAY_INSIDE <= \result <= HF_FN(most); */
static inline hf_index HF_FN(granted_)(const hf_allocator *allocator, hf_index n)
{
    if (n <= HF_ARRAY_INSIDE)
        return HF_ARRAY_INSIDE;
#ifdef HF_ALLOCATOR
    if (allocator) {
        size_t fit =
            HF_FN(size_class_)(allocator, (size_t)n * sizeof(hf_element)) / sizeof(hf_element);
        if (fit > (size_t)HF_FN(limit)())
            return HF_FN(limit)();
        if (fit > (size_t)n)
            return (hf_index)fit;
    }
#else
    (void)allocator;
#endif
    return n;
}

#ifndef HF_FIXED
/* Points the array at another block, or at none. */
/*@ requires array: \valid(a);
    requires apart: block != \null ==> \base_addr(block) != \base_addr(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_BLOCK(a), a->max;
    ensures set: HF_ARRAY_BLOCK(a) == block && a->max == max && a->num == \old(a->num) &&
      HF_FN(allocator)(a) == \old(HF_FN(allocator)(a));
    ensures slots: \forall integer i; 0 <= i < (block != \null ? max : HF_ARRAY_INSIDE) ==>
      HF_FN(item)(a, i) == HF_FN(slot){Old}(HF_FN(slots)(a), i); */
static inline void HF_FN(set_block_)(HF_NAME *a, hf_element *block, hf_index max)
{
    HF_ARRAY_BLOCK(a) = block;
    a->max = max;
}
#endif

/* Brings the elements into the struct, and releases the block. */
/*@ requires valid: HF_FN(valid)(a);
    requires fits: a->num <= HF_ARRAY_INSIDE;
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a) && HF_FN(block)(a) == \null;
    ensures storage: HF_FN(sized){Old, Here}(a, 0);
    ensures elements: HF_FN(same_items){Old, Here}(a); */
static inline HF_ALWAYS_INLINE void HF_FN(leave_heap_)(HF_NAME *a)
{
#ifdef HF_FIXED
    (void)a;
#else
    hf_element *block = HF_ARRAY_BLOCK(a);
    hf_index max = a->max;
    if (!block)
        return;
#ifdef HF_INLINE
    HF_FN(copy_)(a->inside, 0, block, 0, a->num);
#endif
    HF_FN(set_block_)(a, NULL, 0);
    HF_FN(release_)(HF_ARRAY_ALLOCATOR(a), block, max);
#endif
}

/* Gives the array the capacity that comes of asking for n. */
/*@ requires valid: HF_FN(valid)(a);
    requires n: a->num <= n <= HF_FN(most);
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a);
    ensures valid: HF_FN(valid)(a);
    ensures elements: HF_FN(same_items){Old, Here}(a);
    ensures done: \result ==> HF_FN(sized){Old, Here}(a, n) && n <= HF_FN(capacity)(a);
    ensures failed: !\result ==>
      n > HF_ARRAY_INSIDE && hf_may_run_out && HF_FN(in_place){Old, Here}(a); */
static inline HF_ALWAYS_INLINE bool HF_FN(set_max_)(HF_NAME *a, hf_index n)
{
#ifdef HF_FIXED
    (void)a, (void)n;
#else
    if (n <= HF_ARRAY_INSIDE) {
        HF_FN(leave_heap_)(a);
        return true;
    }
    hf_index max = HF_FN(granted_)(HF_ARRAY_ALLOCATOR(a), n);
    hf_element *block =
        HF_FN(reallocate_)(HF_ARRAY_ALLOCATOR(a), HF_ARRAY_BLOCK(a), a->max, max, a->num);
    if (!block)
        return false;
#ifdef HF_INLINE
    if (!a->heap)
        HF_FN(copy_)(block, 0, a->inside, 0, a->num);
#endif
    HF_FN(set_block_)(a, block, max);
#endif
    return true;
}
