/* Walking the bits that are set in both of two runs of words. To walk one run, give it twice:
 * these functions are always inlined, so the compiler reads it once. */
#ifndef HF_BIT_ARRAY_CURSOR_H
#define HF_BIT_ARRAY_CURSOR_H

#include "../core/check.h"
#include "words.h"

/* It points at nothing, so it outlives a reallocation. */
typedef struct hf_bit_cursor {
    int32_t index; /* the present bit, or HF_NONE after the last */
    uint64_t rest; /* private: the bits of its word that are still to come */
    uint64_t seen; /* private: the whole word, as it was when they were taken from it */
    int32_t at;    /* private: that word. Beside `index`, clang would pack both in one register. */
} hf_bit_cursor;

#ifdef __FRAMAC__
#include "cursor.acsl"
#endif

/* Stands on the lowest of `hits`, which are the bits of word `at` that are still to come. */
/*@ requires word: 0 <= 64 * at <= INT32_MAX && hits != 0 && hf_word_in_both(x, y, at, seen);
    requires hits: hf_word_rest(hits, seen, from - 64 * at);
    terminates \true; exits \false;
    assigns \nothing;
    ensures set: from <= \result.index && hf_bit(x, \result.index) && hf_bit(y, \result.index);
    ensures first: hf_none_in_both(x, y, \max(from, 64 * at), \result.index);
    ensures holds: \result.at == at && hf_cursor_holds(\result); */
static inline hf_bit_cursor hf_cursor_take(int32_t at, uint64_t seen, uint64_t hits)
/*@ ghost (const uint64_t *x, const uint64_t *y, long long from) */
{
    int32_t k = hf_word_lowest(hits);
    uint64_t rest = hf_word_pass(hits) /*@ ghost (k) */;
    /*@ assert from: from <= 64 * at + k && hf_word_bit(seen, k) && hf_bit(x, 64 * at + k); */
    hf_bit_cursor cursor = {64 * at + k, rest, seen, at};
    hf_known(cursor.index >= 0);
    return cursor;
}

/* Stands on the lowest of `hits`, or if there are none, on the first bit in a later word. */
/*@ requires words: hf_walkable(x, y, num) && 0 <= 64 * at < num && from <= 64 * at + 64;
    requires seen: hf_word_in_both(x, y, at, seen);
    requires hits: 64 * at <= from && hf_word_rest(hits, seen, from - 64 * at);
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: hf_cursor_first(x, y, from, num, \result); */
static inline HF_ALWAYS_INLINE hf_bit_cursor hf_cursor_seek(const uint64_t *x, const uint64_t *y,
                                                            int32_t num, int32_t at, uint64_t seen,
                                                            uint64_t hits)
/*@ ghost (long long from) */
{
    /*@ loop invariant range: 0 <= 64 * at < num && from <= 64 * at + 64;
        loop invariant seen: hf_word_in_both(x, y, at, seen);
        loop invariant hits: hf_word_rest(hits, seen, from - 64 * at);
        loop invariant none: hf_none_in_both(x, y, from, 64 * at);
        loop assigns at, seen, hits;
        loop variant num - 64 * at; */
    while (HF_UNLIKELY(hits == 0)) {
        if (++at >= hf_words_for(num)) {
            hf_bit_cursor end = {HF_NONE, 0, 0, 0};
            return end;
        }
        hits = seen = hf_word_and(hf_words_load(x, at), hf_words_load(y, at));
    }
    return hf_cursor_take(at, seen, hits) /*@ ghost (x, y, from) */;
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
    int32_t at = hf_words_at(from);
    uint64_t seen = hf_word_and(hf_words_load(x, at), hf_words_load(y, at));
    uint64_t hits = hf_word_from(seen, (uint32_t)from % 64);
    return hf_cursor_seek(x, y, num, at, seen, hits) /*@ ghost (from) */;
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
    int32_t at = cursor.at;
    if (HF_UNLIKELY(cursor.index >= num)) {
        hf_bit_cursor end = {HF_NONE, 0, 0, 0};
        return end;
    }
    uint64_t seen = hf_word_and(hf_words_load(x, at), hf_words_load(y, at));
    if (HF_UNLIKELY(seen != cursor.seen))
        return hf_cursor_start(x, y, cursor.index + 1, num);
    return hf_cursor_seek(x, y, num, at, seen, cursor.rest) /*@ ghost (cursor.index + 1) */;
}

#endif
