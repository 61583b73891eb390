/* The start and end of a sparse array's life. */

/*@ requires array: \valid(s) && HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns *s;
    ensures blank: HF_FN(blank)(s) && s->end == 0 && HF_FN(allocator)(s) == allocator; */
static inline void HF_FN(start_)(hf_sparse *s, const hf_allocator *allocator)
{
    /*@ ghost HF_FN(exists)(s); */
    s->cells = NULL;
    s->words = NULL;
    s->end = s->max = s->max_words = s->num_free = s->first_free = 0;
#ifdef HF_ALLOCATOR
    s->allocator = allocator;
#else
    (void)allocator;
#endif
    /*@ assert order: HF_FN(in_order)(s, hf_ascending); */
    /*@ ghost HF_FN(define_listed)(s); */
}

/* Makes uninitialised memory an empty array, as zeroing it would. Cost: O(1). */
/*@ requires array: \valid(s);
    terminates \true; exits \false;
    assigns *s;
    ensures blank: HF_FN(blank)(s) && s->end == 0 && HF_FN(allocator)(s) == \null; */
HF_PUBLIC void HF_FN(init)(hf_sparse *s)
{
    HF_FN(start_)(s, NULL);
}

#ifdef HF_ALLOCATOR
/* As init, with an allocator that outlives the array. Null is the default heap. */
/*@ requires array: \valid(s) && HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns *s;
    ensures blank: HF_FN(blank)(s) && s->end == 0 && HF_FN(allocator)(s) == allocator; */
HF_PUBLIC void HF_FN(init_with)(hf_sparse *s, const hf_allocator *allocator)
{
    HF_FN(start_)(s, allocator);
}
#endif

/* Drops every element and releases both blocks. The array stays valid, and keeps its allocator.
 * Cost: O(n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_FRAME(s), hf_drops;
    ensures blank: HF_FN(blank)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures dropped: HF_FN(dropped_below){Old, Here}(s, \old(s->end)); */
HF_PUBLIC void HF_FN(free)(hf_sparse *s)
{
    HF_FN(clear_)(s);
    HF_FN(lower_max_)(s, 0);
}
