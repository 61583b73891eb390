/* The shrinker's last resort: fuzzing, among traces that are shorter than the best. */
#ifndef HF_TRIAGE_SEARCH_H
#define HF_TRIAGE_SEARCH_H

#include "engine/triage/draft.h"

/* Returns whether the best has improved. The same best always gets the same guesses, and `patience`
   times the usual number. */
bool hf_search_shorter(const hf_fuzz_target *target, int64_t patience);

#endif
