/* Adding bits. Each call returns HF_NONE or false if there is no room. */

/* Adds `count` clear bits, for which there is room. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count <= a->max - a->num;
    terminates \true; exits \false;
    assigns a->num, a->words[0 .. hf_words_for(a->max) - 1];
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_inserted{Old, Here}(a, \old(a->num), count, \false); */
static inline void hf_bit_array_extend_(hf_bit_array *a, int32_t count)
{
    int32_t num = a->num;
    hf_bit_array_set_num_(a, num + count);
    hf_words_fill(a->words, hf_words_for(num), hf_words_for(num + count), false);
}

/* Adds one bit, for which there is room. */
/*@ requires valid: hf_bit_array_valid(a);
    requires room: a->num < a->max;
    terminates \true; exits \false;
    assigns a->num, a->words[0 .. hf_words_for(a->max) - 1];
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_inserted{Old, Here}(a, \old(a->num), 1, value != 0); */
static inline void hf_bit_array_push_(hf_bit_array *a, bool value)
{
    int32_t index = a->num, at = hf_words_at(index);
    hf_bit_array_set_num_(a, index + 1);
    uint64_t word = index == 64 * at ? 0 : hf_words_load(a->words, at);
    hf_words_store(a->words, at, hf_word_put(word, (uint32_t)(index - 64 * at), value));
}

/* Inserts `count` bits, for which there is room. */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index <= a->num;
    requires count: 0 <= count <= a->max - a->num;
    terminates \true; exits \false;
    assigns a->num, a->words[0 .. hf_words_for(a->max) - 1];
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_inserted{Old, Here}(a, index, count, value != 0); */
static inline void hf_bit_array_open_(hf_bit_array *a, int32_t index, int32_t count, bool value)
{
    if (count == 0)
        return;
    hf_bit_array_extend_(a, count);
    hf_words_move_up(a->words, index + count, a->num, count);
    hf_words_set_range(a->words, index, index + count, value);
}

/* Adds a bit at the end, and returns its index. Cost: amortised O(1). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result != HF_NONE ==> \result == \old(a->num) &&
      hf_bit_array_inserted{Old, Here}(a, \result, 1, value != 0);
    ensures failed: \result == HF_NONE ==> hf_bit_array_refused{Old, Here}(a, \old(a->num) + 1); */
static inline int32_t hf_bit_array_add(hf_bit_array *a, bool value)
{
    int32_t index = a->num;
    if (!hf_bit_array_grow_(a, 1))
        return HF_NONE;
    hf_bit_array_push_(a, value);
    return index;
}

/* Adds `count` equal bits before `index`, which may be `num`. Cost: O(n + k). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index <= a->num;
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==> hf_bit_array_inserted{Old, Here}(a, index, count, value != 0);
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, \old(a->num) + count); */
static inline bool hf_bit_array_insert_many(hf_bit_array *a, int32_t index, int32_t count,
                                            bool value)
{
    hf_check_position(__func__, index, a->num);
    hf_check_count(__func__, count);
    if (!hf_bit_array_grow_(a, count))
        return false;
    hf_bit_array_open_(a, index, count, value);
    return true;
}

/* Adds a bit before `index`, which may be `num`. Cost: O(n). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires index: 0 <= index <= a->num;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result ==> hf_bit_array_inserted{Old, Here}(a, index, 1, value != 0);
    ensures failed: !\result ==> hf_bit_array_refused{Old, Here}(a, \old(a->num) + 1); */
static inline bool hf_bit_array_insert(hf_bit_array *a, int32_t index, bool value)
{
    hf_check_position(__func__, index, a->num);
    return hf_bit_array_insert_many(a, index, 1, value);
}

/* Adds `count` equal bits at the end, and returns the index of the first.
 * Cost: amortised O(k). May fail. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result != HF_NONE ==> \result == \old(a->num) &&
      hf_bit_array_inserted{Old, Here}(a, \result, count, value != 0);
    ensures failed: \result == HF_NONE ==> hf_bit_array_refused{Old, Here}(a, \old(a->num) + count); */
static inline int32_t hf_bit_array_add_many(hf_bit_array *a, int32_t count, bool value)
{
    hf_check_count(__func__, count);
    int32_t index = a->num;
    return hf_bit_array_insert_many(a, index, count, value) ? index : HF_NONE;
}

/* As add_many, for bits that the caller will write. They start clear, because writing one bit reads
 * its whole word. */
/*@ requires valid: hf_bit_array_valid(a);
    requires count: 0 <= count;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures valid: hf_bit_array_valid(a);
    ensures done: \result != HF_NONE ==> \result == \old(a->num) &&
      hf_bit_array_inserted{Old, Here}(a, \result, count, \false);
    ensures failed: \result == HF_NONE ==> hf_bit_array_refused{Old, Here}(a, \old(a->num) + count); */
static inline int32_t hf_bit_array_add_uninitialized(hf_bit_array *a, int32_t count)
{
    hf_check_count(__func__, count);
    int32_t index = a->num;
    if (!hf_bit_array_grow_(a, count))
        return HF_NONE;
    hf_bit_array_extend_(a, count);
    return index;
}
