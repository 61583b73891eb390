/* Calling a container while the trace may refuse its requests, and starting its reproducer. */
#ifndef INSTANCES_COMMON_CALLS_H
#define INSTANCES_COMMON_CALLS_H

#include "models/capacity.h"

#include <holdfast/fuzz.h>

/* What was refused during the last call. The model is stepped after it, and told. */
extern hf_heap_model last_heap;
extern bool last_clone_refused;

/* Each also writes the call. TRY gives its result. */
#define TRY(call) (hf_fuzz_begin_failures(), end_call((int64_t)HF_FUZZ_CALL(call)))
#define TRY_VOID(call) (hf_fuzz_begin_failures(), HF_FUZZ_CALL(call), (void)end_call(0))
int64_t end_call(int64_t result);

/* The call may run before or after `expected` is worked out. */
#define EXPECT_RESULT(expected, call) HF_FUZZ_EXPECT("result", expected, TRY(call))

/* For an operation whose arguments name nothing to work on. */
void skip_step(void);

/* Returns `copy`, if the last call made it by cloning `original`. `place` is where a reproducer finds
   it, with %d for `index`. */
hf_item fresh_copy(hf_item copy, hf_item original, const char *place, int64_t index);

/* Makes heap.h's allocators available, and its default heap if the failure needs it. Call it before
   the container's header is declared. */
void declare_heap(void);

#endif
