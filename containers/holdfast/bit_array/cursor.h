/* Walking the bits that are set in both of two runs of words. To walk one run, give it twice:
 * these functions are always inlined, so the compiler reads it once. */
#ifndef HF_BIT_ARRAY_CURSOR_H
#define HF_BIT_ARRAY_CURSOR_H

#include "../core/check.h"
#include "cursor_type.h"
#include "words.h"

#ifdef __FRAMAC__
#include "cursor.acsl"
#endif

/* The bits from `base` on that are set in both runs, as one word. */
/*@ requires words: hf_walkable(x, y, num) && hf_starts_word(base) && base < num;
    terminates \true; exits \false;
    assigns \nothing;
    ensures word: hf_hits_from(x, y, base, base, \result);
    ensures whole: base + 64 <= 64 * hf_words_for(num); */
static inline HF_ALWAYS_INLINE uint64_t hf_cursor_word(const uint64_t *x, const uint64_t *y,
                                                       int64_t base) /*@ ghost (int32_t num) */
{
    uint64_t at = (uint64_t)base / 64; /* as wide as a pointer, or clang would mask it each time */
    /*@ assert base: 64 * at == base; */
    /*@ assert bits: \forall integer i; base <= i < base + 64 ==>
          hf_bit(x, i) == hf_word_bit(x[at], i - base) &&
          hf_bit(y, i) == hf_word_bit(y[at], i - base); */
    return hf_word_and(x[at], y[at]);
}

/* Stands on the lowest of `hits`, which are the bits of that word that are still to come.
 *
 * It reads the word here, where all paths have met, and says what it knows of the bit. So in a loop
 * that changes no bit, the compiler can drop each check of the index, and the next step's of the
 * word. */
/*@ requires words: hf_walkable(x, y, num) && hf_starts_word(base) && base < num;
    requires hits: hits != 0 && hf_hits_from(x, y, base, from, hits);
    terminates \true; exits \false;
    assigns \nothing;
    ensures set: from <= \result.index < num && hf_bit(x, \result.index) &&
      hf_bit(y, \result.index);
    ensures first: hf_none_in_both(x, y, \max(from, base), \result.index);
    ensures holds: hf_cursor_holds(\result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_cursor_take(const uint64_t *x, const uint64_t *y,
                                                            int32_t num, int64_t base,
                                                            uint64_t hits)
/*@ ghost (long long from) */
{
    int32_t k = hf_word_lowest(hits);
    uint64_t rest = hf_word_pass(hits) /*@ ghost (k) */;
    uint64_t seen = hf_cursor_word(x, y, base) /*@ ghost (num) */;
    /*@ assert seen: \forall integer j; 0 <= j < 64 ==>
          (hf_word_bit(seen, j) <==> hf_bit(x, base + j) && hf_bit(y, base + j)); */
    /*@ assert hits: hf_word_rest(hits, seen, from - base); */
    /*@ assert from: from <= base + k && hf_bit(x, base + k) && hf_bit(y, base + k); */
    hf_bit_cursor cursor = {(int32_t)base + k, rest, seen, base};
    hf_known(cursor.index >= 0);
    hf_known(cursor.index < num);
    hf_known(hf_words_get(x, cursor.index));
    return cursor;
}

/* Stands on the lowest of `hits`, or if there are none, on the first bit in a later word. */
/*@ requires words: hf_walkable(x, y, num) && hf_starts_word(base) && base < num;
    requires hits: base <= from <= base + 64 && hf_hits_from(x, y, base, from, hits);
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_cursor_first(x, y, from, num, \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_cursor_seek(const uint64_t *x, const uint64_t *y,
                                                            int32_t num, int64_t base,
                                                            uint64_t hits)
/*@ ghost (long long from) */
{
    /*@ loop invariant range: hf_starts_word(base) && base < num && from <= base + 64;
        loop invariant hits: hf_hits_from(x, y, base, from, hits);
        loop invariant none: hf_none_in_both(x, y, from, base);
        loop assigns base, hits;
        loop variant num - base; */
    while (HF_UNLIKELY(hits == 0)) {
        base += 64;
        if (base >= num) {
            hf_bit_cursor end = {HF_NONE, 0, 0, 0};
            return end;
        }
        hits = hf_cursor_word(x, y, base) /*@ ghost (num) */;
    }
    return hf_cursor_take(x, y, num, base, hits) /*@ ghost (from) */;
}

/* Stands on the first of the bits from .. num-1 that is set in both runs. */
/*@ requires words: hf_walkable(x, y, num) && 0 <= from;
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_cursor_first(x, y, from, num, \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_cursor_start(const uint64_t *x, const uint64_t *y,
                                                             int32_t from, int32_t num)
{
    if (from >= num) {
        hf_bit_cursor end = {HF_NONE, 0, 0, 0};
        return end;
    }
    int64_t base = 64 * (int64_t)hf_words_at(from);
    uint64_t word = hf_cursor_word(x, y, base) /*@ ghost (num) */;
    uint64_t hits = hf_word_from(word, (uint32_t)(from - base));
    return hf_cursor_seek(x, y, num, base, hits) /*@ ghost (from) */;
}

/* Stands on the next such bit, whatever has happened to the runs since the last step. While the
 * word is as it was, a step does not wait for the scan of the step before. */
/*@ requires words: hf_walkable(x, y, num);
    requires cursor: hf_cursor_holds(cursor);
    terminates \true; exits \false;
    assigns \nothing;
    ensures next: hf_cursor_first(x, y, cursor.index + 1, num, \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_cursor_next(const uint64_t *x, const uint64_t *y,
                                                            int32_t num, hf_bit_cursor cursor)
{
    if (HF_UNLIKELY(cursor.index >= num)) {
        hf_bit_cursor end = {HF_NONE, 0, 0, 0};
        return end;
    }
    uint64_t word = hf_cursor_word(x, y, cursor.base) /*@ ghost (num) */;
    uint64_t hits = cursor.rest;
    if (HF_UNLIKELY(word != cursor.seen)) {
        uint64_t next = (uint64_t)((int64_t)cursor.index + 1 - cursor.base);
        hits = next < 64 ? hf_word_from(word, (uint32_t)next) : 0;
    }
    /*@ assert hits: hf_word_rest(hits, word, cursor.index + 1 - cursor.base); */
    return hf_cursor_seek(x, y, num, cursor.base, hits) /*@ ghost (cursor.index + 1) */;
}

#endif
