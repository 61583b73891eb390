/* The start and end of a bit array's life, and replacing its contents. A call that returns false
 * found no memory, and changed nothing. */

/* As init, with an allocator that outlives the array. Null is the default heap. */
/*@ requires array: \valid(a);
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns *a;
    ensures blank: hf_bit_array_blank(a) && a->allocator == allocator; */
static inline void hf_bit_array_init_with(hf_bit_array *a, const hf_allocator *allocator)
{
    a->words = NULL;
    a->num = 0;
    a->max = 0;
    a->allocator = allocator;
}

/* Makes uninitialised memory an empty array, as zeroing it would. Cost: O(1). */
/*@ requires array: \valid(a);
    terminates \true; exits \false;
    assigns *a;
    ensures blank: hf_bit_array_blank(a) && a->allocator == \null; */
static inline void hf_bit_array_init(hf_bit_array *a)
{
    hf_bit_array_init_with(a, NULL);
}

/* Releases the block. The array stays valid, and keeps its allocator. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a), a->num;
    ensures blank: hf_bit_array_blank(a);
    ensures storage: hf_bit_array_sized{Old, Here}(a, 0); */
static inline void hf_bit_array_free(hf_bit_array *a)
{
    hf_bit_array_set_num_(a, 0);
    hf_bit_array_release_(a);
}

/* Removes every bit, and leaves room for at least `slack`. Cost: O(n). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a), a->num;
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==>
      a->num == 0 && slack <= a->max && hf_bit_array_reserved{Old, Here}(a, slack);
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, slack); */
static inline bool hf_bit_array_reset(hf_bit_array *a, int32_t slack)
{
    hf_check_count(__func__, slack);
    if (!hf_bit_array_reserve(a, slack))
        return false;
    hf_bit_array_set_num_(a, 0);
    return true;
}

/* Removes every bit, and leaves just the words that hold `slack`. Cost: O(n). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_SIZE_FRAME(a), a->num;
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==> a->num == 0 &&
      (slack <= \old(a->max) ? hf_bit_array_shrunk{Old, Here}(a, slack) :
                               hf_bit_array_reserved{Old, Here}(a, slack));
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, slack); */
static inline bool hf_bit_array_empty(hf_bit_array *a, int32_t slack)
{
    hf_check_count(__func__, slack);
    if (slack > a->max)
        return hf_bit_array_reset(a, slack);
    hf_bit_array_set_num_(a, 0);
    hf_bit_array_shrink_to_(a, slack);
    return true;
}

/* Removes bits from the end, or adds bits that equal `value`, to leave `num`.
 * Cost: amortised O(k). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires num: 0 <= num;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures lowered: num <= \old(a->num) ==> \result && hf_bit_array_in_place{Old, Here}(a) &&
      hf_bit_array_closed{Old, Here}(a, num, \old(a->num) - num);
    ensures raised: num > \old(a->num) && \result ==>
      hf_bit_array_inserted{Old, Here}(a, \old(a->num), num - \old(a->num), value != 0);
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, num); */
static inline bool hf_bit_array_set_num(hf_bit_array *a, int32_t num, bool value)
{
    hf_check_count(__func__, num);
    if (num > a->num)
        return hf_bit_array_insert_many(a, a->num, num - a->num, value);
    hf_bit_array_truncate_(a, num);
    return true;
}

/*@ requires shaped: hf_bit_array_shaped(a);
    requires count: 0 <= count <= a->max;
    terminates \true; exits \false;
    assigns a->num, a->words[0 .. hf_words_for(a->max) - 1];
    ensures valid: hf_bit_array_valid(a) && a->num == count && a->max == \old(a->max);
    ensures bits: hf_bits_are(a->words, 0, count, value != 0); */
static inline void hf_bit_array_overwrite_(hf_bit_array *a, int32_t count, bool value)
{
    hf_bit_array_set_num_(a, count);
    hf_words_fill(a->words, 0, hf_words_for(count), value);
    hf_words_clear_slack(a->words, count);
}

/* Replaces the contents with `count` equal bits. Cost: O(n + k). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==> a->num == count && hf_bits_are(a->words, 0, count, value != 0);
    ensures storage: \result ==> hf_bit_array_reserved{Old, Here}(a, count);
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, count); */
static inline bool hf_bit_array_fill(hf_bit_array *a, int32_t count, bool value)
{
    hf_check_count(__func__, count);
    if (!hf_bit_array_reserve(a, count))
        return false;
    hf_bit_array_overwrite_(a, count, value);
    return true;
}

/*@ requires shaped: hf_bit_array_shaped(a) && hf_bit_array_source(a, source);
    requires room: source->num <= a->max;
    terminates \true; exits \false;
    assigns a->num, a->words[0 .. hf_words_for(a->max) - 1];
    ensures valid: hf_bit_array_valid(a) && a->max == \old(a->max);
    ensures bits: hf_bit_array_holds{Old, Here}(a, source); */
static inline void hf_bit_array_assign_(hf_bit_array *a, const hf_bit_array *source)
{
    int32_t num = source->num;
    hf_bit_array_set_num_(a, num);
    hf_words_copy(a->words, source->words, hf_words_for(num));
}

/* Replaces the contents with those of `source`. The array keeps its own allocator.
 * Cost: O(n + k). May fail. */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_source(a, source);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==> hf_bit_array_holds{Old, Here}(a, source);
    ensures storage: \result ==> hf_bit_array_reserved{Old, Here}(a, \old(source->num));
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, \old(source->num)); */
static inline bool hf_bit_array_copy(hf_bit_array *a, const hf_bit_array *source)
{
    if (!hf_bit_array_reserve(a, source->num))
        return false;
    /*@ assert source: hf_bit_array_source(a, source) && hf_bit_array_holds{Pre, Here}(source, source); */
    hf_bit_array_assign_(a, source);
    return true;
}
