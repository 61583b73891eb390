/* Walking the set bits in ascending order. Each step finds the next bit that is set at that time,
 * so any bit may change during a walk. A cursor's `index` is HF_NONE after the last. */

/* As hf_check_index, but in the terms in which a cursor tells the compiler of its index. */
/*@ requires index: 0 <= index < num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_bit_array_check_cursor_(const char *function, int32_t index, int32_t num)
{
    const char *format = "index %lld, num %lld: expected 0 <= index < num";
    hf_check(index >= 0, function, format, index, num, 0);
    hf_check(index < num, function, format, index, num, 0);
}

/* Stands on the first set bit at or after `from`. Cost: O(gap). */
/*@ requires valid: hf_bit_array_valid(a);
    requires from: 0 <= from <= a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_cursor_first(a->words, a->words, from, a->num, \result); */
static inline hf_bit_cursor hf_bit_array_first(const hf_bit_array *a, int32_t from)
{
    hf_check_position(__func__, from, a->num);
    return hf_cursor_start(a->words, a->words, from, a->num);
}

/* Stands on the next set bit. Cost: O(gap). */
/*@ requires valid: hf_bit_array_valid(a);
    requires cursor: hf_cursor_holds(cursor) && cursor.index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures next: hf_cursor_first(a->words, a->words, cursor.index + 1, a->num, \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_bit_array_next(const hf_bit_array *a,
                                                               hf_bit_cursor cursor)
{
    hf_bit_array_check_cursor_(__func__, cursor.index, a->num);
    return hf_cursor_next(a->words, a->words, a->num, cursor);
}

/* Stands on the first bit at or after `from` that is set in both. `b` may have any size.
 * Cost: O(gap). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_valid(b);
    requires from: 0 <= from <= a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_cursor_first(a->words, b->words, from, \min(a->num, b->num), \result); */
static inline hf_bit_cursor hf_bit_array_first_in_both(const hf_bit_array *a, const hf_bit_array *b,
                                                       int32_t from)
{
    hf_check_position(__func__, from, a->num);
    return hf_cursor_start(a->words, b->words, from, a->num < b->num ? a->num : b->num);
}

/* Stands on the next bit that is set in both. Cost: O(gap). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_valid(b);
    requires cursor: hf_cursor_holds(cursor) && cursor.index < \min(a->num, b->num);
    terminates \true; exits \false;
    assigns \nothing;
    ensures next:
      hf_cursor_first(a->words, b->words, cursor.index + 1, \min(a->num, b->num), \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_bit_array_next_in_both(const hf_bit_array *a,
                                                                       const hf_bit_array *b,
                                                                       hf_bit_cursor cursor)
{
    int32_t num = a->num < b->num ? a->num : b->num;
    hf_bit_array_check_cursor_(__func__, cursor.index, num);
    return hf_cursor_next(a->words, b->words, num, cursor);
}

/* Loops a cursor `it` over the set bits. The arrays are evaluated at each step. */
#define HF_BIT_ARRAY_FOR_EACH(it, a)                                       \
    for (hf_bit_cursor it = hf_bit_array_first(a, 0); it.index != HF_NONE; \
         it = hf_bit_array_next(a, it))

#define HF_BIT_ARRAY_FOR_EACH_IN_BOTH(it, a, b)                                       \
    for (hf_bit_cursor it = hf_bit_array_first_in_both(a, b, 0); it.index != HF_NONE; \
         it = hf_bit_array_next_in_both(a, b, it))
