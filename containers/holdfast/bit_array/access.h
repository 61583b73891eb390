/* The size of a bit array, and reading and writing its bits in place. */

/* The most bits that an array can hold. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == INT32_MAX; */
static inline int32_t hf_bit_array_limit(void)
{
    return INT32_MAX;
}

/* How many bits it holds. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == a->num; */
static inline int32_t hf_bit_array_num(const hf_bit_array *a)
{
    return a->num;
}

/* How many bits fit without reallocating. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == a->max; */
static inline int32_t hf_bit_array_max(const hf_bit_array *a)
{
    return a->max;
}

/* Whether it holds no bits, set or clear. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> a->num == 0; */
static inline bool hf_bit_array_is_empty(const hf_bit_array *a)
{
    return a->num == 0;
}

/* Whether get and set would accept `index`. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> 0 <= index < a->num; */
static inline bool hf_bit_array_is_valid_index(const hf_bit_array *a, int32_t index)
{
    return 0 <= index && index < a->num;
}

/* Bytes held on the heap. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == 8 * hf_words_for(a->max); */
static inline size_t hf_bit_array_allocated_size(const hf_bit_array *a)
{
    return (size_t)hf_words_for(a->max) * sizeof(uint64_t);
}

/* Whether bit `index` is set. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_bit(a->words, index); */
static inline bool hf_bit_array_get(const hf_bit_array *a, int32_t index)
{
    hf_check_index(__func__, index, a->num);
    return hf_words_get(a->words, index);
}

/* Sets or clears one bit. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns a->words[index / 64];
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bits_filled{Old, Here}(a->words, index, index + 1, value != 0); */
static inline void hf_bit_array_set(hf_bit_array *a, int32_t index, bool value)
{
    hf_check_index(__func__, index, a->num);
    hf_words_set(a->words, index, value);
}

/* Sets or clears `count` bits. Cost: O(k). */
/*@ requires valid: hf_bit_array_valid(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bits_filled{Old, Here}(a->words, index, index + count, value != 0); */
static inline void hf_bit_array_set_range(hf_bit_array *a, int32_t index, int32_t count, bool value)
{
    hf_check_range(__func__, index, count, a->num);
    hf_words_set_range(a->words, index, index + count, value);
}
