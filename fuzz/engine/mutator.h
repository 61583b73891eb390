/* The structure-aware mutator that both engines use. It works on whole records. */
#ifndef HF_ENGINE_MUTATOR_H
#define HF_ENGINE_MUTATOR_H

#include "engine/target.h"
#include "engine/trace.h"

/* The longest trace that it makes, in bytes. */
enum { HF_MUTANT_MAX_SIZE = 8192 };

/* Writes a variation of `trace` to `out`, without a header, and returns its size. `donor`, which
   may be empty, gives records to splice in. `out` may be the memory of `trace`. The result depends
   on the arguments alone, and is empty only if no record fits in `capacity`. */
size_t hf_mutate(const hf_shape *shape, uint64_t seed, hf_bytes trace, hf_bytes donor, uint8_t *out,
                 size_t capacity);

/* The count of a run, and 1 for any other record. */
int64_t hf_calls_in_record(const hf_shape *shape, const hf_record *record);

#endif
