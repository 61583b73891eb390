/* Runs: one step that makes many calls of another operation, so that a short trace reaches a large
   size. A run's arguments are a count, a stride, and those of its first call. Each later call adds the
   stride to every argument, which wraps into its range. The run ends early if a call cannot be made. */
#ifndef HF_ENGINE_RUNS_H
#define HF_ENGINE_RUNS_H

#include "engine/runner.h"

enum { HF_RUN_COUNT, HF_RUN_STRIDE, HF_RUN_ARGUMENTS };
enum { HF_LONGEST_RUN = 4096 };

/* A bounded run ends once it has done this much work. Stored traces depend on how that is counted. */
enum { HF_RUN_WORK = 1 << 15 };

/* The work of a call that took the size from `before` to `after`, and made `items`. */
size_t hf_work_of_call(size_t before, size_t after, size_t items);

/* The run of `operation`, named after it. It lasts until `number` is used again. */
const hf_fuzz_operation *hf_run_of(const hf_fuzz_operation *operation, unsigned number);

/* The target's run of `operation`, or null. */
const hf_fuzz_operation *hf_run_among(const hf_fuzz_target *target,
                                      const hf_fuzz_operation *operation);

/* A step of `run` that starts with the arguments of `first`. */
hf_step hf_run_from(const hf_fuzz_operation *run, const hf_step *first, int64_t count,
                    int64_t stride);

/* Call `index` of a run, with its arguments not yet wrapped. The last call gets the run's faults. */
hf_step hf_call_in_run(const hf_step *run, int64_t index);

/* The count of a run, and 1 for any other step. */
int64_t hf_calls_in_step(const hf_step *step);

#endif
