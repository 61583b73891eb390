/* Lets an engine go on past its failures. Each trace runs in a worker, a failure that is new is
   saved for triage, and the engine sees only a trace that covered nothing. */
#ifndef HF_WORKERS_PASSING_OVER_H
#define HF_WORKERS_PASSING_OVER_H

#include "engine/runner.h"

/* Call once, before any fork, with the number of the engine's coverage counters. It does nothing
   unless HF_FUZZ_PASS_OVER names a file, for the counts of worker.h. Failures are then saved in the
   working directory, as failed-EXECUTIONS, or as slow-EXECUTIONS if they were only stopped. */
void hf_passing_over_open(const hf_fuzz_target *of, size_t counter_count);

/* In place of hf_session_run, which is all that it does if failures are not passed over. */
uint64_t hf_passing_over_run(hf_bytes trace, uint8_t *counters);

#endif
