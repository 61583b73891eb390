/* The start and end of an array's life, and handing its contents to another. */

/*@ requires array: \valid(a);
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns *a;
    ensures blank: HF_FN(blank)(a) && HF_FN(allocator)(a) == allocator; */
static inline void HF_FN(init_)(HF_NAME *a, const hf_allocator *allocator)
{
    /*@ ghost HF_FN(exists)(a); */
    a->num = 0;
#ifndef HF_FIXED
    HF_ARRAY_BLOCK(a) = NULL;
    a->max = 0;
#endif
#ifdef HF_ALLOCATOR
    a->allocator = allocator;
#else
    (void)allocator;
#endif
}

/* Makes uninitialised memory an empty array, as zeroing it would. Cost: O(1). */
/*@ requires array: \valid(a);
    terminates \true; exits \false;
    assigns *a;
    ensures blank: HF_FN(blank)(a) && HF_FN(allocator)(a) == \null; */
HF_PUBLIC void HF_FN(init)(HF_NAME *a)
{
    HF_FN(init_)(a, NULL);
}

#ifdef HF_ALLOCATOR
/* As init, with an allocator that outlives the array. Null is the default heap. */
/*@ requires array: \valid(a);
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns *a;
    ensures blank: HF_FN(blank)(a) && a->allocator == allocator; */
HF_PUBLIC void HF_FN(init_with)(HF_NAME *a, const hf_allocator *allocator)
{
    HF_FN(init_)(a, allocator);
}
#endif

/* Drops the elements and releases the block. The array stays valid, and keeps its allocator.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a);
    terminates \true; exits \false;
    assigns HF_ARRAY_SIZE_FRAME(a), HF_FN(slots)(a)[0 .. a->num - 1], hf_drops;
    ensures blank: HF_FN(blank)(a);
    ensures dropped: HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures storage: HF_FN(sized){Old, Here}(a, 0); */
HF_PUBLIC void HF_FN(free)(HF_NAME *a)
{
    HF_FN(drop_all_)(a);
    HF_FN(leave_heap_)(a);
}

/* Moves everything into an array that has nothing. */
/*@ requires arrays: HF_FN(blank)(a) && HF_FN(valid)(source) && HF_FN(apart)(a, source);
    terminates \true; exits \false;
    assigns *a, *source;
    ensures valid: HF_FN(valid)(a) && HF_FN(blank)(source);
    ensures taken: HF_FN(taken){Old, Here}(a, source); */
static inline void HF_FN(take_)(HF_NAME *a, struct HF_NAME *source)
{
    const hf_allocator *allocator = HF_ARRAY_ALLOCATOR(source);
    hf_index num = source->num;
#if defined(HF_FIXED) || defined(HF_INLINE)
    if (HF_FN(data)(source) == source->inside)
        HF_FN(copy_)(a->inside, 0, source->inside, 0, num);
#endif
#ifndef HF_FIXED
    HF_ARRAY_BLOCK(a) = HF_ARRAY_BLOCK(source);
    a->max = source->max;
#endif
#ifdef HF_ALLOCATOR
    a->allocator = allocator;
#endif
    a->num = num;
    HF_FN(init_)(source, allocator);
}

/* Frees `a`, then gives it the elements, block and allocator of `source`, which is left empty.
 * Moving an array to itself does nothing. Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(source_array)(a, source);
    terminates \true; exits \false;
    assigns *a, *source, HF_FN(slots)(a)[0 .. HF_FN(capacity)(a) - 1], hf_heap, hf_drops;
    ensures valid: HF_FN(valid)(a);
    ensures itself: a == source ==> HF_FN(unchanged){Old, Here}(a) && hf_drops == \old(hf_drops);
    ensures source: a != source ==> HF_FN(blank)(source) && HF_FN(apart)(a, source);
    ensures taken: a != source ==> HF_FN(taken){Old, Here}(a, source);
    ensures dropped: a != source ==> HF_FN(dropped_items){Old, Here}(a, 0, \old(a->num));
    ensures blocks: HF_FN(others_live){Old, Here}(a); */
HF_PUBLIC void HF_FN(move)(HF_NAME *a, struct HF_NAME *source)
{
    if (a == source)
        return;
    HF_FN(free)(a);
    /*@ assert source: HF_FN(valid)(source) && HF_FN(untouched){Pre, Here}(source); */
    HF_FN(take_)(a, source);
}
