/* Changing a bit array's capacity: on request, and by the rule for growing. */

/* The words that come of asking for n. */
/*@ requires allocator: allocator == \null || \valid_read(allocator);
    requires n: 0 <= n <= HF_WORDS_MOST;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_words_granted(allocator, n);
    ensures bounds: n <= \result <= HF_WORDS_MOST; */
static inline int32_t hf_bit_array_granted_(const hf_allocator *allocator, int32_t n)
{
    if (n == 0 || !allocator)
        return n;
    size_t fit = hf_words_size_class(allocator, (size_t)n * sizeof(uint64_t)) / sizeof(uint64_t);
    if (fit > HF_WORDS_MOST)
        return HF_WORDS_MOST;
    return fit > (size_t)n ? (int32_t)fit : n;
}

/* Releases the block of an empty array. */
/*@ requires valid: hf_bit_array_valid(a) && a->num == 0;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures blank: hf_bit_array_blank(a);
    ensures storage: hf_bit_array_sized{Old, Here}(a, 0); */
static inline void hf_bit_array_release_(hf_bit_array *a)
{
    if (a->words)
        hf_words_release(a->allocator, a->words, hf_words_for(a->max));
    a->words = NULL;
    a->max = 0;
}

/* Gives the array the block that comes of asking for n words. */
/*@ requires valid: hf_bit_array_valid(a);
    requires n: 0 < n <= HF_WORDS_MOST && a->num <= 64 * n;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_holds{Old, Here}(a, a);
    ensures done: \result ==> hf_bit_array_sized{Old, Here}(a, n) && hf_bits_in(n) <= a->max;
    ensures failed: !\result ==> hf_may_run_out && hf_bit_array_in_place{Old, Here}(a); */
static inline HF_ALWAYS_INLINE bool hf_bit_array_reallocate_(hf_bit_array *a, int32_t n)
{
    int32_t granted = hf_bit_array_granted_(a->allocator, n);
    uint64_t *words = hf_words_reallocate(a->allocator, a->words, hf_words_for(a->max), granted,
                                          hf_words_for(a->num));
    if (!words)
        return false;
    a->words = words;
    a->max = granted == HF_WORDS_MOST ? INT32_MAX : 64 * granted;
    return true;
}

/* Raises the capacity to the words that hold `count` bits. Returns false if there is no memory.
 * Cost: O(n). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_holds{Old, Here}(a, a);
    ensures done: \result ==> hf_bit_array_reserved{Old, Here}(a, count) && count <= a->max;
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, count); */
static inline bool hf_bit_array_reserve(hf_bit_array *a, int32_t count)
{
    hf_check_count(__func__, count);
    return count <= a->max || hf_bit_array_reallocate_(a, hf_words_for(count));
}

/*@ requires valid: hf_bit_array_valid(a);
    requires count: a->num <= count <= a->max;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_holds{Old, Here}(a, a);
    ensures storage: hf_bit_array_shrunk{Old, Here}(a, count); */
static inline void hf_bit_array_shrink_to_(hf_bit_array *a, int32_t count)
{
    int32_t n = hf_words_for(count);
    if (hf_bit_array_granted_(a->allocator, n) >= hf_words_for(a->max))
        return;
    if (n == 0)
        hf_bit_array_release_(a);
    else
        (void)hf_bit_array_reallocate_(a, n);
}

/* Lowers the capacity to the words in use. If the reallocation fails, the array keeps its block.
 * Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_holds{Old, Here}(a, a);
    ensures storage: hf_bit_array_shrunk{Old, Here}(a, a->num); */
static inline void hf_bit_array_shrink(hf_bit_array *a)
{
    hf_bit_array_shrink_to_(a, a->num);
}

/* The array's growth rule, applied to words. */
/*@ requires need: 0 <= max < need && max % 64 == 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_words_growth(need, max);
    ensures bounds: need <= 64 * \result && \result <= HF_WORDS_MOST; */
static inline int32_t hf_bit_array_growth_(int32_t need, int32_t max)
{
    int64_t wish = hf_grow_ue5(hf_words_for(need), hf_words_for(max));
    return wish > HF_WORDS_MOST ? HF_WORDS_MOST : (int32_t)wish;
}

/* Makes room for `count` more bits. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_holds{Old, Here}(a, a);
    ensures done: \result ==>
      hf_bit_array_grown{Old, Here}(a, a->num + count) && a->num + count <= a->max;
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, a->num + count); */
static inline HF_ALWAYS_INLINE bool hf_bit_array_grow_(hf_bit_array *a, int32_t count)
{
    if (count <= a->max - a->num)
        return true;
    if (count > INT32_MAX - a->num)
        return false;
    return hf_bit_array_reallocate_(a, hf_bit_array_growth_(a->num + count, a->max));
}

/* The one writer of `num`. Words past it are poisoned, so raise it before writing them, and lower
 * it after reading them. The caller clears the slack. */
/*@ requires shaped: hf_bit_array_shaped(a);
    requires num: 0 <= num <= a->max;
    terminates \true; exits \false;
    assigns a->num;
    ensures shaped: hf_bit_array_shaped(a) && a->num == num && a->max == \old(a->max); */
static inline void hf_bit_array_set_num_(hf_bit_array *a, int32_t num)
{
    hf_words_move_poison(a->words, hf_words_for(a->num), hf_words_for(num));
    a->num = num;
}
