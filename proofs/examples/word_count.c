/* Counts words in a map, whose keys are strings that the caller keeps:
 *
 *     holdfast prove word_count.c
 */
#include <stdint.h>

#define HF_NAME counts
#define HF_KEY const char *
#define HF_VALUE int32_t
#define HF_STRING
#include <holdfast/map.h>

/*@ // How often the word has been seen.
    logic integer seen{L}(counts *t, char *word) =
      counts_has(t, word) ? counts_value_of(t, word) : 0;

    predicate all_between{L}(counts *t, integer most) =
      \forall char *word; counts_has(t, word) ==> 1 <= counts_value_of(t, word) <= most;
*/

/*@ requires counts_valid(t) && valid_read_string(word);
    assigns \nothing;
    ensures \result == seen(t, word); */
int32_t count_of(const counts *t, const char *word)
{
    const int32_t *count = counts_find_const(t, word);
    return count ? *count : 0;
}

/* Returns false, and counts nothing, if there is no memory. */
/*@ requires counts_valid(t) && valid_read_string(word) && seen(t, word) < INT32_MAX;
    assigns HF_MAP_CHANGES(counts, t);
    ensures valid: counts_valid(t);
    ensures there: counts_has(t, word) <==> \result || \old(counts_has(t, word));
    ensures counted: seen(t, word) == \old(seen(t, word)) + (\result ? 1 : 0);
    ensures others: \forall char *other; !counts_same_key(other, word) ==>
      counts_has(t, other) == \old(counts_has(t, other)) &&
      seen(t, other) == \old(seen(t, other)); */
bool count_word(counts *t, const char *word)
{
    int32_t *count = counts_find_or_add(t, word);
    if (!count)
        return false;
    ++*count;
    return true;
}

/* Counts the words into an empty map. Returns how many of them there was memory for. */
/*@ requires counts_valid(t) && counts_size(t) == 0;
    requires words: 0 <= n && \valid_read(words + (0 .. n - 1)) &&
      counts_foreign(t, \base_addr(words)) && \separated(t, words + (0 .. n - 1));
    requires strings: \forall integer i; 0 <= i < n ==> valid_read_string(words[i]);
    assigns HF_MAP_CHANGES(counts, t);
    ensures valid: counts_valid(t) && 0 <= \result <= n;
    ensures there: \forall integer i; 0 <= i < \result ==> counts_has(t, \old(words[i]));
    ensures bounded: all_between(t, \result); */
int32_t count_words(counts *t, const char *const *words, int32_t n)
{
    int32_t done = 0;
    /*@ loop invariant valid: counts_valid(t) && 0 <= done <= n;
        loop invariant there: \forall integer i;
          0 <= i < done ==> counts_has(t, \at(words[i], Pre));
        loop invariant bounded: all_between(t, done);
        loop assigns done, HF_MAP_CHANGES(counts, t);
        loop variant n - done; */
    while (done < n && count_word(t, words[done]))
        done++;
    return done;
}

/* The highest count of any word, or 0. */
/*@ requires counts_valid(t);
    assigns \nothing;
    ensures \forall char *word; seen(t, word) <= \result; */
int32_t highest_count(const counts *t)
{
    int32_t highest = 0;
    /*@ loop invariant counts_cursor_valid(t, it) && 0 <= highest;
        loop invariant \forall char *word;
          counts_visited(t, it, word) ==> counts_value_of(t, word) <= highest;
        loop assigns it, highest;
        loop variant HF_CURSOR_LEFT(it); */
    HF_MAP_FOR_EACH (counts, it, t) {
        int32_t count = counts_at_const(t, it.index)->value;
        if (count > highest)
            highest = count;
    }
    return highest;
}
