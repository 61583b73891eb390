/* Which of an engine's many failing traces are worth saving for triage. */
#ifndef HF_WORKERS_NOVELTY_H
#define HF_WORKERS_NOVELTY_H

#include "engine/trace.h"

/* Hashes of a failure, from coarse to fine. */
typedef struct hf_signature {
    uint64_t check;
    uint64_t place; /* with the check */
} hf_signature;

/* Call once, before any fork, with the number of the engine's coverage counters. */
void hf_novelty_open(size_t counter_count);

void hf_novelty_note_pass(const uint8_t *counters);

/* Whether it failed at a new place, is far shorter than any that did, or ran code that no trace has
   run which passed or failed that check. A few of the others count too, ever more seldom. */
bool hf_novelty_of_failure(hf_signature signature, size_t trace_size, const uint8_t *counters);

/* Call for each failure, once it is sure to be real. */
void hf_novelty_note_failure(hf_signature signature, size_t trace_size, const uint8_t *counters);

#endif
