/* What an iteration came to, and what it is to remove. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_VISITS_H
#define HF_FUZZ_VISITS_H

#include "items.h"

/* For `iterate`, and a multimap's `values`. A map visits key and value, and a pool id and item. */
void hf_fuzz_visit(hf_item item);
void hf_fuzz_visit_pair(uint64_t first, hf_item second);

/* For `iterate_until`, which asks after each visit. It is false in any other iteration, so one
   function can serve as `iterate` too. */
bool hf_fuzz_should_stop(void);

/* For `remove_if`, which asks about each element: a map's key, or a multimap's value. */
bool hf_fuzz_should_remove(hf_item item);

/* The rest is for operations and reproducers. */

/* hf_fuzz_should_remove is true of the values that leave this remainder. */
void hf_fuzz_choose_removals(uint32_t modulus, uint32_t remainder);

/* One more is a finding. */
enum { HF_FUZZ_MAX_VISITS = 1 << 13 };

/* The visits since hf_fuzz_forget_visits. `second` is 0 after hf_fuzz_visit. */
typedef struct hf_fuzz_visits {
    size_t count;
    uint64_t first[HF_FUZZ_MAX_VISITS], second[HF_FUZZ_MAX_VISITS];
} hf_fuzz_visits;

extern hf_fuzz_visits hf_fuzz_visited;

void hf_fuzz_forget_visits(void);
/* Forgets the visits. Until they are next forgotten, hf_fuzz_should_stop is true after so many. */
void hf_fuzz_stop_after(size_t count);
void hf_fuzz_reverse_visits(void);
size_t hf_fuzz_times_visited(uint64_t first, uint64_t second);

/* Forgets the visits, and visits what `get` gives for each index below `count`. */
void hf_fuzz_visit_by_index(hf_item (*get)(void *c, size_t index), void *c, size_t count);

/* Leaves only the value of each visited key. Returns how many were neither live nor borrowed. */
size_t hf_fuzz_strip_visited_keys(void);

#endif
