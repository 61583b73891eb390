/* Bits in a run of words, without a struct around them. A null run is never offset.
 * Indices are divided as unsigned, which compiles to a shift. */
#ifndef HF_BIT_ARRAY_WORDS_H
#define HF_BIT_ARRAY_WORDS_H

#include "word.h"

/* How many words hold that many bits. */
/*@ requires bits: 0 <= bits;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_words_for(bits);
    ensures bounds: 0 <= bits <= 64 * \result < bits + 64; */
static inline int32_t hf_words_for(int32_t bits)
{
    return (int32_t)(((uint32_t)bits + 63) / 64);
}

/* The word that holds bit `index`. */
/*@ requires index: 0 <= index;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: 0 <= 64 * \result <= index < 64 * \result + 64; */
static inline int32_t hf_words_at(int32_t index)
{
    return (int32_t)((uint32_t)index / 64);
}

/*@ requires index: 0 <= index && \valid_read(words + index / 64);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_bit(words, index); */
static inline bool hf_words_get(const uint64_t *words, int32_t index)
{
    return hf_word_get(words[(uint32_t)index / 64], (uint32_t)index % 64);
}

/* Reads word `at`. */
/*@ requires at: 0 <= at && \valid_read(words + at);
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer i; 64 * at <= i < 64 * at + 64 ==>
      hf_bit(words, i) == hf_word_bit(\result, i - 64 * at); */
static inline uint64_t hf_words_load(const uint64_t *words, int32_t at)
{
    return words[at];
}

/* Writes word `at`. */
/*@ requires at: 0 <= at && \valid(words + at);
    terminates \true; exits \false;
    assigns words[at];
    ensures bits: \forall integer i; 0 <= i ==> hf_bit(words, i) ==
      (64 * at <= i < 64 * at + 64 ? hf_word_bit(word, i - 64 * at) : \old(hf_bit(words, i))); */
static inline void hf_words_store(uint64_t *words, int32_t at, uint64_t word)
{
    words[at] = word;
}

/* Sets or clears one bit. */
/*@ requires index: 0 <= index && \valid(words + index / 64);
    terminates \true; exits \false;
    assigns words[index / 64];
    ensures bits: hf_bits_filled{Old, Here}(words, index, index + 1, value != 0); */
static inline void hf_words_set(uint64_t *words, int32_t index, bool value)
{
    int32_t at = hf_words_at(index);
    hf_words_store(words, at, hf_word_put(hf_words_load(words, at), (uint32_t)index % 64, value));
}

/* Sets a bit that is the first clear one of its word, and has none set after it. It reads nothing,
 * so it does not wait for the write of the bit before. */
/*@ requires index: 0 <= index && \valid(words + index / 64);
    requires word: \forall integer i; 64 * (index / 64) <= i < 64 * (index / 64) + 64 ==>
      (hf_bit(words, i) <==> i < index);
    terminates \true; exits \false;
    assigns words[index / 64];
    ensures bits: hf_bits_filled{Old, Here}(words, index, index + 1, \true); */
static inline void hf_words_set_next(uint64_t *words, int32_t index)
{
    uint64_t word = hf_word_span(hf_word_matches(0, false), 0, (uint32_t)index % 64);
    hf_words_store(words, hf_words_at(index), word);
}

/* Sets or clears the whole words lo .. hi-1, without reading them. */
/*@ requires words: 0 <= lo <= hi && \valid(words + (lo .. hi - 1));
    terminates \true; exits \false;
    assigns words[lo .. hi - 1];
    ensures bits: hf_bits_filled{Old, Here}(words, 64 * lo, 64 * hi, value != 0); */
static inline void hf_words_fill(uint64_t *words, int32_t lo, int32_t hi, bool value)
{
    uint64_t word = hf_word_matches(0, !value);
    /*@ loop invariant range: lo <= at <= hi;
        loop invariant bits: hf_bits_filled{Pre, Here}(words, 64 * lo, 64 * at, value != 0);
        loop assigns at, words[lo .. hi - 1];
        loop variant hi - at; */
    for (int32_t at = lo; at < hi; at++)
        hf_words_store(words, at, word);
}

/* Clears the bits of the last word that lie past `num`. */
/*@ requires words: 0 <= num && hf_bits_writable(words, num);
    terminates \true; exits \false;
    assigns words[0 .. hf_words_for(num) - 1];
    ensures bits: hf_bits_filled{Old, Here}(words, num, 64 * hf_words_for(num), \false); */
static inline void hf_words_clear_slack(uint64_t *words, int32_t num)
{
    int32_t at = hf_words_at(num);
    uint32_t used = (uint32_t)num % 64;
    if (used > 0)
        hf_words_store(words, at, hf_word_span(hf_words_load(words, at), 0, used - 1));
}

/* The first of the bits from .. num-1 that equals `value`, or HF_NONE. */
/*@ requires words: 0 <= from <= num && hf_bits_readable(words, num);
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_first_bit(words, from, num, value != 0, \result); */
static inline int32_t hf_words_find(const uint64_t *words, int32_t from, int32_t num, bool value)
{
    if (from == num)
        return HF_NONE;
    int32_t at = hf_words_at(from), end = hf_words_for(num);
    uint64_t hits = hf_word_matches(hf_words_load(words, at), value);
    /*@ assert whole: \forall integer i; 64 * at <= i < 64 * at + 64 ==>
          (hf_word_bit(hits, i - 64 * at) <==> hf_bit(words, i) == (value != 0)); */
    hits = hf_word_from(hits, (uint32_t)(from - 64 * at));
    /*@ loop invariant range: 0 <= at < end && from < 64 * at + 64;
        loop invariant hits: \forall integer i; 64 * at <= i < 64 * at + 64 ==>
          (hf_word_bit(hits, i - 64 * at) <==> from <= i && hf_bit(words, i) == (value != 0));
        loop invariant none: \forall integer i; from <= i < 64 * at ==>
          hf_bit(words, i) != (value != 0);
        loop assigns at, hits;
        loop variant end - at; */
    while (hits == 0) {
        if (++at == end)
            return HF_NONE;
        hits = hf_word_matches(hf_words_load(words, at), value);
    }
    int32_t found = 64 * at + hf_word_lowest(hits);
    /*@ assert hit: from <= found && hf_bit(words, found) == (value != 0); */
    return found < num ? found : HF_NONE;
}

/* The last of the first `num` bits that equals `value`, or HF_NONE. */
/*@ requires words: 0 <= num && hf_bits_readable(words, num);
    terminates \true; exits \false;
    assigns \nothing;
    ensures last: hf_last_bit(words, num, value != 0, \result); */
static inline int32_t hf_words_find_last(const uint64_t *words, int32_t num, bool value)
{
    if (num == 0)
        return HF_NONE;
    int32_t at = hf_words_for(num) - 1;
    uint64_t hits = hf_word_matches(hf_words_load(words, at), value);
    hits = hf_word_span(hits, 0, (uint32_t)(num - 1 - 64 * at));
    /*@ loop invariant range: 0 <= 64 * at < num;
        loop invariant hits: \forall integer i; 64 * at <= i < 64 * at + 64 ==>
          (hf_word_bit(hits, i - 64 * at) <==> i < num && hf_bit(words, i) == (value != 0));
        loop invariant none: \forall integer i; 64 * at + 64 <= i < num ==>
          hf_bit(words, i) != (value != 0);
        loop assigns at, hits;
        loop variant at; */
    while (hits == 0) {
        if (at-- == 0)
            return HF_NONE;
        hits = hf_word_matches(hf_words_load(words, at), value);
    }
    int32_t found = 64 * at + hf_word_highest(hits);
    /*@ assert hit: found < num && hf_bit(words, found) == (value != 0); */
    return found;
}

#endif
