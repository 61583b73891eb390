/* Counting, finding and comparing bits. A search returns an index, or HF_NONE. */

/* How many bits are set. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_ones(a->words, 0, a->num) && 0 <= \result <= a->num; */
static inline int32_t hf_bit_array_count(const hf_bit_array *a)
{
    return hf_words_count(a->words, 0, a->num);
}

/* How many of the `count` bits at `index` are set. Cost: O(k). */
/*@ requires valid: hf_bit_array_valid(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_ones(a->words, index, index + count) && 0 <= \result <= count; */
static inline int32_t hf_bit_array_count_range(const hf_bit_array *a, int32_t index, int32_t count)
{
    hf_check_range(__func__, index, count, a->num);
    return hf_words_count(a->words, index, index + count);
}

/* The first bit that equals `value`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_first_bit(a->words, 0, a->num, value != 0, \result); */
static inline int32_t hf_bit_array_find(const hf_bit_array *a, bool value)
{
    return hf_words_find(a->words, 0, a->num, value);
}

/* The first bit at or after `from` that equals `value`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    requires from: 0 <= from <= a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_first_bit(a->words, from, a->num, value != 0, \result); */
static inline int32_t hf_bit_array_find_from(const hf_bit_array *a, int32_t from, bool value)
{
    hf_check_position(__func__, from, a->num);
    return hf_words_find(a->words, from, a->num, value);
}

/* The last bit that equals `value`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_last_bit(a->words, a->num, value != 0, \result); */
static inline int32_t hf_bit_array_find_last(const hf_bit_array *a, bool value)
{
    return hf_words_find_last(a->words, a->num, value);
}

/* The last bit before `end` that equals `value`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    requires end: 0 <= end <= a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_last_bit(a->words, end, value != 0, \result); */
static inline int32_t hf_bit_array_find_last_before(const hf_bit_array *a, int32_t end, bool value)
{
    hf_check_position(__func__, end, a->num);
    return hf_words_find_last(a->words, end, value);
}

/* Sets the first clear bit at or after `from`. It does not grow the array if there is none.
 * Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    requires from: 0 <= from <= a->num;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures result: hf_first_bit{Old}(a->words, from, a->num, \false, \result);
    ensures bits: hf_bits_filled{Old, Here}(a->words, \result, \result + 1, \true); */
static inline int32_t hf_bit_array_find_and_set_first_zero(hf_bit_array *a, int32_t from)
{
    hf_check_position(__func__, from, a->num);
    int32_t found = hf_words_find(a->words, from, a->num, false);
    if (found != HF_NONE)
        hf_words_set(a->words, found, true);
    return found;
}

/* Whether both hold the same number of bits, with the same values. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_valid(b);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> a->num == b->num && hf_bits_equal(a->words, b->words, a->num); */
static inline bool hf_bit_array_equals(const hf_bit_array *a, const hf_bit_array *b)
{
    return a->num == b->num && hf_words_equal(a->words, b->words, hf_words_for(a->num));
}
