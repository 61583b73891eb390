/* Sizes, access by index, and iteration. */

/* How many elements there are. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(size)(s); */
HF_PUBLIC int32_t HF_FN(num)(const hf_sparse *s)
{
    return s->end - s->num_free;
}

/* Whether there are no elements. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(size)(s) == 0; */
HF_PUBLIC bool HF_FN(is_empty)(const hf_sparse *s)
{
    return s->end == s->num_free;
}

/* How many slots there are, allocated or free. Every index is lower. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == s->end; */
HF_PUBLIC int32_t HF_FN(max_index)(const hf_sparse *s)
{
    return s->end;
}

/* How many slots fit without reallocating. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == s->max; */
HF_PUBLIC int32_t HF_FN(max)(const hf_sparse *s)
{
    return s->max;
}

/* Bytes held on the heap. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == s->max * sizeof(hf_cell) + s->max_words * sizeof(uint64_t); */
HF_PUBLIC size_t HF_FN(allocated_size)(const hf_sparse *s)
{
    return (size_t)s->max * sizeof(hf_cell) + (size_t)s->max_words * sizeof(uint64_t);
}

/* Whether there is an element at `index`, which may be any number. Cost: O(1). */
/*@ requires shaped: HF_FN(shaped)(s);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(allocated)(s, index); */
HF_PUBLIC bool HF_FN(is_allocated)(const hf_sparse *s, int32_t index)
{
    /*@ ghost HF_FN(define_slots)(); */
    return 0 <= index && index < s->end && hf_words_get(s->words, index);
}

/* Checks that slot `index` is allocated, or that it is not. */
/*@ requires valid: HF_FN(valid)(s);
    requires index: 0 <= index && HF_FN(allocated)(s, index) == (allocated != 0);
    terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(check_slot_)(const char *function, const hf_sparse *s, int32_t index,
                                      bool allocated)
{
    const char *format = allocated ? "index %lld, max_index %lld: expected an allocated slot"
                                   : "index %lld, max_index %lld: expected a free or new slot";
    hf_check(index >= 0, function, format, index, s->end, 0);
    hf_check(HF_FN(is_allocated)(s, index) == allocated, function, format, index, s->end, 0);
}

/* The element at an allocated index. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    requires index: HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(address)(s->cells, index) && \valid_read(\result);
    ensures element: *\result == HF_FN(item)(s, index); */
HF_PUBLIC const hf_element *HF_FN(at_const)(const hf_sparse *s, int32_t index)
{
    HF_FN(check_slot_)(__func__, s, index, true);
    return HF_FN(held_)(s->cells, index);
}

/* As at_const, for writing. */
/*@ requires valid: HF_FN(valid)(s);
    requires index: HF_FN(allocated)(s, index);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(address)(s->cells, index) && \valid(\result);
    ensures element: *\result == HF_FN(item)(s, index); */
HF_PUBLIC hf_element *HF_FN(at)(hf_sparse *s, int32_t index)
{
    HF_FN(check_slot_)(__func__, s, index, true);
    return (hf_element *)HF_FN(held_)(s->cells, index);
}

/* The free slot that an add will take after the free slot `index`, or HF_NONE. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(s);
    requires index: HF_FN(vacant)(s, index);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(after)(s, index);
    ensures free: \result == HF_NONE || HF_FN(vacant)(s, \result); */
HF_PUBLIC int32_t HF_FN(next_free)(const hf_sparse *s, int32_t index)
{
    /*@ ghost HF_FN(define_listed)(s); */
    const char *format = "index %lld, max_index %lld: expected a free slot";
    hf_check((uint32_t)index < (uint32_t)s->end, __func__, format, index, s->end, 0);
    hf_check(!HF_FN(is_allocated)(s, index), __func__, format, index, s->end, 0);
    return HF_FN(next_)(s->cells, index);
}

/* A cursor on the first element at or after `from`. Its index is HF_NONE if there is none.
 * Cost: O(gap). */
/*@ requires valid: HF_FN(valid)(s);
    requires from: 0 <= from;
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: HF_FN(stands_first)(s, from, \result); */
HF_PUBLIC hf_bit_cursor HF_FN(first)(const hf_sparse *s, int32_t from)
{
    /*@ ghost HF_FN(define_slots)(); */
    hf_check_count(__func__, from);
    return hf_cursor_start(s->words, s->words, from, s->end);
}

/* A cursor on the next element. Any may have been added or removed since the last step.
 * Cost: O(gap). */
/*@ requires valid: HF_FN(valid)(s);
    requires cursor: hf_cursor_holds(cursor);
    terminates \true; exits \false;
    assigns \nothing;
    ensures next: HF_FN(stands_first)(s, cursor.index + 1, \result); */
HF_PUBLIC hf_bit_cursor HF_FN(next)(const hf_sparse *s, hf_bit_cursor cursor)
{
    /*@ ghost HF_FN(define_slots)(); */
    hf_check(cursor.index >= 0, __func__, "index %lld: expected a cursor that has not ended",
             cursor.index, 0, 0);
    return hf_cursor_next(s->words, s->words, s->end, cursor);
}
