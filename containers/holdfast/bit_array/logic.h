/* Boolean operations in place. The array keeps its size: where `b` is shorter it counts as clear,
 * and where it is longer the rest is ignored. */

/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_source(a, b);
    requires operation: operation == HF_WORDS_AND || operation == HF_WORDS_OR ||
      operation == HF_WORDS_XOR;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_combined{Old, Here}(a, b, operation); */
static inline HF_ALWAYS_INLINE void hf_bit_array_combine_(hf_bit_array *a, const hf_bit_array *b,
                                                          hf_words_operation operation)
{
    int32_t shared = hf_words_for(a->num < b->num ? a->num : b->num);
    hf_words_combine(a->words, b->words, shared, operation);
    if (operation == HF_WORDS_AND)
        hf_words_fill(a->words, shared, hf_words_for(a->num), false);
    /*@ assert bits: hf_bit_array_combined{Pre, Here}(a, b, operation); */
    hf_words_clear_slack(a->words, a->num);
}

/* Clears each bit that is not set in `b`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_source(a, b);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_combined{Old, Here}(a, b, HF_WORDS_AND); */
static inline void hf_bit_array_and(hf_bit_array *a, const hf_bit_array *b)
{
    hf_bit_array_combine_(a, b, HF_WORDS_AND);
}

/* Sets each bit that is set in `b`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_source(a, b);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_combined{Old, Here}(a, b, HF_WORDS_OR); */
static inline void hf_bit_array_or(hf_bit_array *a, const hf_bit_array *b)
{
    hf_bit_array_combine_(a, b, HF_WORDS_OR);
}

/* Inverts each bit that is set in `b`. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a) && hf_bit_array_source(a, b);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: hf_bit_array_combined{Old, Here}(a, b, HF_WORDS_XOR); */
static inline void hf_bit_array_xor(hf_bit_array *a, const hf_bit_array *b)
{
    hf_bit_array_combine_(a, b, HF_WORDS_XOR);
}

/* Inverts every bit. Cost: O(n). */
/*@ requires valid: hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures valid: hf_bit_array_valid(a);
    ensures bits: \forall integer i; 0 <= i < a->num ==>
      hf_bit(a->words, i) != \old(hf_bit(a->words, i)); */
static inline void hf_bit_array_not(hf_bit_array *a)
{
    hf_words_combine(a->words, a->words, hf_words_for(a->num), HF_WORDS_NOT);
    hf_words_clear_slack(a->words, a->num);
}
