/* Filling, counting and moving the bits lo .. hi-1 of a run, a word at a time. A piece is a range
 * that is not empty and lies within word `at`. */
#ifndef HF_BIT_ARRAY_RANGES_H
#define HF_BIT_ARRAY_RANGES_H

#include "../core/vector.h"
#include "words.h"
#ifdef __FRAMAC__
#include "ranges.acsl"
#endif

/* Gives a piece the bits that `word` has in the same places. */
/*@ requires piece: hf_piece(at, lo, hi) && \valid(words + at);
    terminates \true; exits \false;
    assigns words[at];
    ensures bits: \forall integer i; 0 <= i ==> hf_bit(words, i) ==
      (lo <= i < hi ? hf_word_bit(word, i - 64 * at) : \old(hf_bit(words, i))); */
static inline void hf_words_put_piece(uint64_t *words, int32_t at, int32_t lo, int32_t hi,
                                      uint64_t word)
{
    uint64_t old = hf_words_load(words, at);
    uint64_t flips = hf_word_span(hf_word_xor(old, word), (uint32_t)(lo - 64 * at),
                                  (uint32_t)(hi - 1 - 64 * at));
    hf_words_store(words, at, hf_word_xor(old, flips));
}

/*@ requires words: 0 <= lo <= hi && hf_bits_writable(words, hi);
    terminates \true; exits \false;
    assigns words[0 .. hf_words_for(hi) - 1];
    ensures bits: hf_bits_filled{Old, Here}(words, lo, hi, value != 0); */
static inline void hf_words_set_range(uint64_t *words, int32_t lo, int32_t hi, bool value)
{
    if (lo == hi)
        return;
    uint64_t word = hf_word_matches(0, !value);
    int32_t first = hf_words_at(lo), last = hf_words_at(hi - 1);
    if (first < last) {
        hf_words_put_piece(words, first, lo, 64 * first + 64, word);
        hf_words_fill(words, first + 1, last, value);
        lo = 64 * last;
    }
    /*@ assert front: hf_bits_filled{Pre, Here}(words, \at(lo, Pre), lo, value != 0); */
    hf_words_put_piece(words, last, lo, hi, word);
}

/* What a piece adds to a count that began at `start`. */
/*@ requires piece: hf_piece(at, lo, hi) && \valid_read(words + at) && start <= lo;
    terminates \true; exits \false;
    assigns \nothing;
    ensures sum: hf_ones(words, start, hi) == hf_ones(words, start, lo) + \result;
    ensures bounds: 0 <= \result <= hi - lo; */
static inline int32_t hf_words_count_piece(const uint64_t *words, int32_t at, int32_t lo,
                                           int32_t hi) /*@ ghost (int start) */
{
    uint64_t hits = hf_word_span(hf_words_load(words, at), (uint32_t)(lo - 64 * at),
                                 (uint32_t)(hi - 1 - 64 * at));
    /*@ ghost hf_words_tally(words, start, at, lo, hi, hits); */
    return hf_word_count(hits);
}

/* The same for the HF_COUNT_RUN words from `at` on. A trusted leaf. Its twin is the code without
 * vectors, and where an instruction counts a word faster than SSE2 does. */
/*@ requires run: 0 <= at && 64 * (at + HF_COUNT_RUN) <= INT32_MAX && start <= 64 * at;
    requires words: \valid_read(words + (at .. at + HF_COUNT_RUN - 1));
    terminates \true; exits \false;
    assigns \nothing;
    ensures sum: hf_ones(words, start, 64 * (at + HF_COUNT_RUN)) ==
      hf_ones(words, start, 64 * at) + \result;
    ensures bounds: 0 <= \result <= 64 * HF_COUNT_RUN; */
static inline int32_t hf_words_count_run(const uint64_t *words, int32_t at) /*@ ghost (int start) */
{
#if defined(HF_VECTORS) && (defined(__AVX2__) || !defined(__POPCNT__))
    HF_VECTOR counts = {0}, some;
    for (int32_t k = 0; k < HF_COUNT_RUN; k += HF_VECTORS / 8) {
        memcpy(&some, words + at + k, sizeof some);
        counts += HF_COUNT_IN_BYTES(some);
    }
    uint64_t bytes = 0; /* each is at most 8 * HF_COUNT_RUN */
    for (int32_t k = 0; k < HF_VECTORS / 8; k++)
        bytes += counts[k];
    uint64_t pairs = (bytes & 0x00ff00ff00ff00ffu) + (bytes >> 8 & 0x00ff00ff00ff00ffu);
    return (int32_t)(pairs * 0x0001000100010001u >> 48);
#else
    int32_t ones = 0;
    /*@ loop invariant range: at <= k <= at + HF_COUNT_RUN && 0 <= ones <= 64 * (k - at);
        loop invariant ones: hf_ones(words, start, 64 * k) == hf_ones(words, start, 64 * at) + ones;
        loop assigns k, ones;
        loop variant at + HF_COUNT_RUN - k; */
    for (int32_t k = at; k < at + HF_COUNT_RUN; k++)
        ones += hf_words_count_piece(words, k, 64 * k, 64 * k + 64) /*@ ghost (start) */;
    return ones;
#endif
}

/*@ requires words: 0 <= lo <= hi && hf_bits_readable(words, hi);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_ones(words, lo, hi);
    ensures bounds: 0 <= \result <= hi - lo; */
static inline int32_t hf_words_count(const uint64_t *words, int32_t lo, int32_t hi)
{
    if (lo == hi)
        return 0;
    int32_t first = hf_words_at(lo), last = hf_words_at(hi - 1);
    if (first == last)
        return hf_words_count_piece(words, first, lo, hi) /*@ ghost (lo) */;
    int32_t ones = hf_words_count_piece(words, first, lo, 64 * first + 64) /*@ ghost (lo) */;
    int32_t at = first + 1;
    /*@ loop invariant runs: first < at <= last && 0 <= ones <= 64 * at - lo;
        loop invariant so_far: ones == hf_ones(words, lo, 64 * at);
        loop assigns at, ones;
        loop variant last - at; */
    for (; last - at >= HF_COUNT_RUN; at += HF_COUNT_RUN)
        ones += hf_words_count_run(words, at) /*@ ghost (lo) */;
    /*@ loop invariant range: first < at <= last && 0 <= ones <= 64 * at - lo;
        loop invariant ones: ones == hf_ones(words, lo, 64 * at);
        loop assigns at, ones;
        loop variant last - at; */
    for (; at < last; at++)
        ones += hf_words_count_piece(words, at, 64 * at, 64 * at + 64) /*@ ghost (lo) */;
    return ones + hf_words_count_piece(words, last, 64 * last, hi) /*@ ghost (lo) */;
}

/* The bits that stand `by` places beyond a piece, in the piece's places. They lie in one word. The
 * other bits of the result are arbitrary. */
/*@ requires pieces: hf_piece(at, lo, hi) && hf_piece(from, lo + by, hi + by);
    requires source: hi + by <= INT32_MAX && \valid_read(words + from);
    terminates \true; exits \false;
    assigns \nothing;
    ensures bits: \forall integer k, i; lo <= 64 * at + k < hi &&
      64 * at + k + by <= i < 64 * at + k + by + 1 ==> hf_word_bit(\result, k) == hf_bit(words, i); */
static inline uint64_t hf_words_peek(const uint64_t *words, int32_t at, int32_t from, int32_t by)
/*@ ghost (int lo, int hi) */
{
    int64_t shift = by + 64 * ((int64_t)at - from);
    uint64_t word = hf_words_load(words, from);
    return shift >= 0 ? hf_word_lower(word, (uint32_t)shift)
                      : hf_word_raise(word, (uint32_t)-shift);
}

/* Gives a piece the bits that stand `by` places further on. */
/*@ requires piece: hf_piece(at, lo, hi) && \valid(words + at);
    requires source: 0 <= lo + by && hi + by <= INT32_MAX && hf_bits_readable(words, hi + by);
    terminates \true; exits \false;
    assigns words[at];
    ensures bits: hf_bits_moved{Old, Here}(words, lo, hi, by); */
static inline void hf_words_move_piece(uint64_t *words, int32_t at, int32_t lo, int32_t hi,
                                       int32_t by)
{
    int32_t first = hf_words_at(lo + by), last = hf_words_at(hi + by - 1);
    int32_t split = first < last ? (int32_t)(64 * (int64_t)last - by) : lo;
    uint64_t upper = hf_words_peek(words, at, last, by) /*@ ghost (split, hi) */;
    if (first < last) {
        uint64_t lower = hf_words_peek(words, at, first, by) /*@ ghost (lo, split) */;
        hf_words_put_piece(words, at, lo, split, lower);
    }
    hf_words_put_piece(words, at, split, hi, upper);
}

/* Gives the range the bits that stand `by` places above it. */
/*@ requires range: 0 <= lo <= hi && 0 <= by && hi + by <= INT32_MAX;
    requires words: hf_bits_writable(words, hi + by);
    terminates \true; exits \false;
    assigns words[0 .. hf_words_for(hi) - 1];
    ensures bits: hf_bits_moved{Old, Here}(words, lo, hi, by); */
static inline void hf_words_move_down(uint64_t *words, int32_t lo, int32_t hi, int32_t by)
{
    /*@ loop invariant range: \at(lo, Pre) <= lo <= hi;
        loop invariant bits: hf_bits_moved{Pre, Here}(words, \at(lo, Pre), lo, by);
        loop assigns lo, words[0 .. hf_words_for(hi) - 1];
        loop variant hi - lo; */
    while (lo < hi) {
        int32_t at = hf_words_at(lo), end = hi - 64 * at > 64 ? 64 * at + 64 : hi;
        hf_words_move_piece(words, at, lo, end, by);
        lo = end;
    }
}

/* Gives the range the bits that stand `by` places below it. */
/*@ requires range: 0 <= by <= lo <= hi;
    requires words: hf_bits_writable(words, hi);
    terminates \true; exits \false;
    assigns words[0 .. hf_words_for(hi) - 1];
    ensures bits: hf_bits_moved{Old, Here}(words, lo, hi, -by); */
static inline void hf_words_move_up(uint64_t *words, int32_t lo, int32_t hi, int32_t by)
{
    /*@ loop invariant range: lo <= hi <= \at(hi, Pre);
        loop invariant bits: hf_bits_moved{Pre, Here}(words, hi, \at(hi, Pre), -by);
        loop assigns hi, words[0 .. hf_words_for(\at(hi, Pre)) - 1];
        loop variant hi - lo; */
    while (lo < hi) {
        int32_t at = hf_words_at(hi - 1), start = lo < 64 * at ? 64 * at : lo;
        hf_words_move_piece(words, at, start, hi, -by);
        hi = start;
    }
}

#endif
