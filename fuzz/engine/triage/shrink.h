/* Makes a failing trace as short and plain as it can be while it fails in the same way. */
#ifndef HF_TRIAGE_SHRINK_H
#define HF_TRIAGE_SHRINK_H

#include "engine/triage/trial.h"

/* Starts from the last trial, which must have failed. Returns a binary trace with exact arguments,
   which lasts until the next call. It gives up improving it after a minute. `avoided` is as for
   hf_draft_begin. */
hf_bytes hf_shrink(const hf_fuzz_target *of, const hf_trial *failed, hf_blocks avoided);

#endif
