/* Removing bits. It never fails, and never reallocates. */

/* Forgets the bits from `num` on. */
/*@ requires shaped: hf_bit_array_shaped(a);
    requires num: 0 <= num <= a->num;
    terminates \true; exits \false;
    assigns a->num, HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a) && a->num == num;
    ensures bits: hf_bits_kept{Old, Here}(a->words, 0, num); */
static inline void hf_bit_array_truncate_(hf_bit_array *a, int32_t num)
{
    hf_words_clear_slack(a->words, num);
    hf_bit_array_set_num_(a, num);
}

/* Removes `count` bits, and moves the later ones down. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns a->num, HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_closed{Old, Here}(a, index, count); */
static inline void hf_bit_array_remove_range(hf_bit_array *a, int32_t index, int32_t count)
{
    hf_check_range(__func__, index, count, a->num);
    if (count == 0)
        return;
    int32_t left = a->num - count;
    hf_words_move_down(a->words, index, left, count);
    hf_bit_array_truncate_(a, left);
}

/* Removes `count` bits, and fills the hole with the last ones, in their order. Cost: O(k). */
/*@ requires valid: hf_bit_array_valid(a);
    requires range: 0 <= index && 0 <= count && index + count <= a->num;
    terminates \true; exits \false;
    assigns a->num, HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_plugged{Old, Here}(a, index, count); */
static inline void hf_bit_array_remove_range_swap(hf_bit_array *a, int32_t index, int32_t count)
{
    hf_check_range(__func__, index, count, a->num);
    int32_t left = a->num - count, plug = count < left - index ? count : left - index;
    hf_words_move_down(a->words, index, index + plug, a->num - plug - index);
    hf_bit_array_truncate_(a, left);
}

/* Removes one bit, and moves the later ones down. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns a->num, HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_closed{Old, Here}(a, index, 1); */
static inline void hf_bit_array_remove_at(hf_bit_array *a, int32_t index)
{
    hf_check_index(__func__, index, a->num);
    hf_bit_array_remove_range(a, index, 1);
}

/* Removes one bit, by moving the last one into its place. Cost: O(1). */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index < a->num;
    terminates \true; exits \false;
    assigns a->num, HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_plugged{Old, Here}(a, index, 1); */
static inline void hf_bit_array_remove_at_swap(hf_bit_array *a, int32_t index)
{
    hf_check_index(__func__, index, a->num);
    int32_t last = a->num - 1;
    hf_words_set(a->words, index, hf_words_get(a->words, last));
    hf_bit_array_truncate_(a, last);
}
