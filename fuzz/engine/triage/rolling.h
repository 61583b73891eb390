/* The shrinker's edits that turn calls into runs, and back. Each says whether the best improved. */
#ifndef HF_TRIAGE_ROLLING_H
#define HF_TRIAGE_ROLLING_H

#include "engine/triage/draft.h"

bool hf_roll_up_calls(const hf_fuzz_target *target);
bool hf_unroll_runs(void);

#endif
