/* One 64-bit word. Bit operators appear only here: everything else reasons through these contracts.
 *
 * lowest, highest and count are trusted leaves. HF_PLAIN_C, or a compiler without the builtins,
 * selects their twins, which are proved against the same contracts. */
#ifndef HF_BIT_ARRAY_WORD_H
#define HF_BIT_ARRAY_WORD_H

#include "../core/base.h"
#ifdef __FRAMAC__
#include "words.acsl"
#include "word.acsl"
#endif

/*@ requires k: k < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_word_bit(word, k); */
static inline bool hf_word_get(uint64_t word, uint32_t k)
{
    return (word & ((uint64_t)1 << k)) != 0;
}

/*@ requires k: k < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      hf_word_bit(\result, j) == (j == k ? value != 0 : hf_word_bit(word, j)); */
static inline uint64_t hf_word_put(uint64_t word, uint32_t k, bool value)
{
    return value ? word | ((uint64_t)1 << k) : word & ~((uint64_t)1 << k);
}

/* Keeps the bits from k up. */
/*@ requires k: k < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> k <= j && hf_word_bit(word, j)); */
static inline uint64_t hf_word_from(uint64_t word, uint32_t k)
{
    return (word >> k) << k;
}

/* Keeps the bits first .. last. */
/*@ requires span: first <= last < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> first <= j <= last && hf_word_bit(word, j)); */
static inline uint64_t hf_word_span(uint64_t word, uint32_t first, uint32_t last)
{
    return (hf_word_from(word, first) << (63 - last)) >> (63 - last);
}

/* Moves the bits down by k. Both positions are quantified, here and below, so that using the fact
 * gives the prover no new term to chase. */
/*@ requires k: k < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer i, j; 0 <= j && j + k <= i < j + k + 1 && i < 64 ==>
      hf_word_bit(\result, j) == hf_word_bit(word, i); */
static inline uint64_t hf_word_lower(uint64_t word, uint32_t k)
{
    return word >> k;
}

/* Moves the bits up by k. */
/*@ requires k: k < 64;
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer i, j; 0 <= i && i + k <= j < i + k + 1 && j < 64 ==>
      hf_word_bit(\result, j) == hf_word_bit(word, i); */
static inline uint64_t hf_word_raise(uint64_t word, uint32_t k)
{
    return word << k;
}

/* Has a bit set wherever `word` has `value`. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> hf_word_bit(word, j) == (value != 0)); */
static inline uint64_t hf_word_matches(uint64_t word, bool value)
{
    return value ? word : ~word;
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> hf_word_bit(x, j) && hf_word_bit(y, j)); */
static inline uint64_t hf_word_and(uint64_t x, uint64_t y)
{
    return x & y;
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> hf_word_bit(x, j) || hf_word_bit(y, j)); */
static inline uint64_t hf_word_or(uint64_t x, uint64_t y)
{
    return x | y;
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> hf_word_bit(x, j) != hf_word_bit(y, j)); */
static inline uint64_t hf_word_xor(uint64_t x, uint64_t y)
{
    return x ^ y;
}

/* Clears the lowest set bit, which is bit k, without waiting for the scan that finds it. */
/*@ requires set: word != 0 && 0 <= k < 64 && hf_word_bit(word, k);
    requires lowest: \forall integer j; 0 <= j < k ==> !hf_word_bit(word, j);
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer j; 0 <= j < 64 ==>
      (hf_word_bit(\result, j) <==> k < j && hf_word_bit(word, j)); */
static inline uint64_t hf_word_pass(uint64_t word) /*@ ghost (int k) */
{
    /*@ ghost int lowest = hf_word_borrow(word); */
    /*@ assert same: lowest == k; */
    return hf_word_and(word, word - 1);
}

/* The position of the lowest set bit. */
/*@ requires word: word != 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures set: 0 <= \result < 64 && hf_word_bit(word, \result);
    ensures lowest: \forall integer j; 0 <= j < \result ==> !hf_word_bit(word, j); */
static inline int32_t hf_word_lowest(uint64_t word)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    return __builtin_ctzll(word);
#else
    int32_t k = 0;
    /*@ ghost int lowest = hf_word_borrow(word); */
    /*@ loop invariant range: 0 <= k <= lowest;
        loop assigns k;
        loop variant 64 - k; */
    while (!hf_word_get(word, (uint32_t)k))
        k++;
    return k;
#endif
}

/* The position of the highest set bit. */
/*@ requires word: word != 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures set: 0 <= \result < 64 && hf_word_bit(word, \result);
    ensures highest: \forall integer j; \result < j < 64 ==> !hf_word_bit(word, j); */
static inline int32_t hf_word_highest(uint64_t word)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    return 63 - __builtin_clzll(word);
#else
    int32_t k = 63;
    /*@ ghost int lowest = hf_word_borrow(word); */
    /*@ loop invariant range: lowest <= k < 64;
        loop invariant clear: \forall integer j; k < j < 64 ==> !hf_word_bit(word, j);
        loop assigns k;
        loop variant k; */
    while (!hf_word_get(word, (uint32_t)k))
        k--;
    return k;
#endif
}

/* How many bits are set. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_word_ones(word, 64); */
static inline int32_t hf_word_count(uint64_t word)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    return __builtin_popcountll(word);
#else
    int32_t ones = 0;
    /*@ loop invariant range: 0 <= ones <= k <= 64;
        loop invariant ones: ones == hf_word_ones(word, k);
        loop assigns k, ones;
        loop variant 64 - k; */
    for (uint32_t k = 0; k < 64; k++)
        ones += hf_word_get(word, k);
    return ones;
#endif
}

#endif
