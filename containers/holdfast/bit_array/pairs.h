/* Comparing, copying and combining the first `count` words of two runs, which may be the same. */
#ifndef HF_BIT_ARRAY_PAIRS_H
#define HF_BIT_ARRAY_PAIRS_H

#include "words.h"

typedef enum { HF_WORDS_AND, HF_WORDS_OR, HF_WORDS_XOR, HF_WORDS_NOT } hf_words_operation;

#ifdef __FRAMAC__
#include "pairs.acsl"
#endif

/*@ requires words: 0 <= count && \valid_read(x + (0 .. count - 1));
    requires other: \valid_read(y + (0 .. count - 1));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_bits_equal(x, y, 64 * count); */
static inline bool hf_words_equal(const uint64_t *x, const uint64_t *y, int32_t count)
{
    /*@ loop invariant range: 0 <= at <= count;
        loop invariant equal: hf_bits_equal(x, y, 64 * at);
        loop assigns at;
        loop variant count - at; */
    for (int32_t at = 0; at < count; at++) {
        uint64_t differences = hf_word_xor(hf_words_load(x, at), hf_words_load(y, at));
        if (differences != 0) {
            /*@ ghost int k = hf_word_borrow(differences); */
            /*@ assert witness: hf_bit(x, 64 * at + k) != hf_bit(y, 64 * at + k); */
            return false;
        }
    }
    return true;
}

/*@ requires words: hf_words_paired(x, y, count);
    terminates \true; exits \false;
    assigns x[0 .. count - 1];
    ensures bits: \forall integer i; 0 <= i < 64 * count ==> hf_bit(x, i) == \old(hf_bit(y, i)); */
static inline void hf_words_copy(uint64_t *x, const uint64_t *y, int32_t count)
{
    /*@ loop invariant range: 0 <= at <= count;
        loop invariant copied: \forall integer i; 0 <= i < 64 * at ==>
          hf_bit(x, i) == hf_bit{Pre}(y, i);
        loop invariant source: hf_bits_kept{Pre, Here}(y, 64 * at, 64 * count);
        loop assigns at, x[0 .. count - 1];
        loop variant count - at; */
    for (int32_t at = 0; at < count; at++)
        hf_words_store(x, at, hf_words_load(y, at));
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      hf_word_bit(\result, j) == hf_combined(operation, hf_word_bit(x, j), hf_word_bit(y, j)); */
static inline uint64_t hf_word_combine(uint64_t x, uint64_t y, hf_words_operation operation)
{
    if (operation == HF_WORDS_AND)
        return hf_word_and(x, y);
    if (operation == HF_WORDS_OR)
        return hf_word_or(x, y);
    if (operation == HF_WORDS_XOR)
        return hf_word_xor(x, y);
    return hf_word_matches(x, false);
}

/* Always inlined, so that the choice of operation is made at compile time. */
/*@ requires words: hf_words_paired(x, y, count);
    terminates \true; exits \false;
    assigns x[0 .. count - 1];
    ensures bits: hf_bits_combined{Old, Here}(x, y, 64 * count, operation); */
static inline HF_ALWAYS_INLINE void hf_words_combine(uint64_t *x, const uint64_t *y, int32_t count,
                                                     hf_words_operation operation)
{
    /*@ loop invariant range: 0 <= at <= count;
        loop invariant bits: hf_bits_combined{Pre, Here}(x, y, 64 * at, operation);
        loop invariant source: hf_bits_kept{Pre, Here}(y, 64 * at, 64 * count);
        loop assigns at, x[0 .. count - 1];
        loop variant count - at; */
    for (int32_t at = 0; at < count; at++)
        hf_words_store(x, at,
                       hf_word_combine(hf_words_load(x, at), hf_words_load(y, at), operation));
}

#endif
