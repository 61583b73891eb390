/* What every program that runs traces shares: its target, the checks that need the operating
   system or a sanitizer, and a tally that outlives a crash. */
#ifndef HF_DRIVERS_SESSION_H
#define HF_DRIVERS_SESSION_H

#include "engine/runner.h"

/* Call once, before any trace. If HF_FUZZ_TALLY names a file, the counts of gaps.h are added to
   those in it. */
const hf_fuzz_target *hf_session_open(void);

/* hf_run, which also fails on a hang or on a leak from malloc. `options` may be null. */
uint64_t hf_session_run(hf_bytes trace, const hf_run_options *options);

#endif
