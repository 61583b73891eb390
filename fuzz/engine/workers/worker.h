/* A child that runs an engine's traces, and dies in its place. */
#ifndef HF_WORKERS_WORKER_H
#define HF_WORKERS_WORKER_H

#include "engine/workers/novelty.h"
#include "engine/workers/situations.h"
#include "engine/mutator.h"

typedef enum hf_ending {
    HF_ENDED_UNSEEN, /* it is running, or the process ended without a word */
    HF_ENDED_WELL,
    HF_ENDED_EARLY,       /* before a call that must wait, as situations.h says */
    HF_ENDED_UNDESTROYED, /* every step passed, and `destroy` must wait */
    HF_ENDED_LEAKING,     /* after every step had passed */
    HF_ENDED_FAILING,
    HF_ENDED_SLOW /* the engine's side stopped it */
} hf_ending;

/* ci/holdfast_cli/fuzzing/passing_over.py reads these. */
typedef struct hf_call_counts {
    char name[64];
    uint64_t passed, failed, skipped, stopped;
    uint64_t traces;    /* that called it at all */
    uint64_t undefined; /* of those that failed, the ones that UBSan ended */
} hf_call_counts;

/* Creating and destroying are counted after the operations. */
enum { HF_CREATING = HF_FUZZ_MAX_OPERATIONS, HF_DESTROYING, HF_COUNTED_CALLS };

/* In memory that both sides share. */
typedef struct hf_errand {
    size_t trace_size;
    uint8_t trace[HF_MUTANT_MAX_SIZE];
    /* After most failures the worker goes on, unless that has been seen to leave state behind. */
    bool dies_of_any_failure;

    volatile uint64_t calls_begun;
    volatile size_t size; /* of the container, before the last call */
    volatile unsigned operation;
    hf_situation *situation; /* of a call that has not yet passed */

    hf_ending ending;
    bool is_undefined; /* UBSan ended it */
    bool worker_lives;
    bool is_spoilt; /* this worker has left a trace half way */
    uint64_t sizes;
    hf_signature signature;
    hf_call_counts *counts;
    size_t counter_count;
    uint8_t counters[];
} hf_errand;

/* Runs the errand's trace for each byte that arrives on `channel`, and answers with one. `counters`
   are the engine's, which it copies to the errand. */
_Noreturn void hf_work(const hf_fuzz_target *of, hf_errand *shared, uint8_t *counters, int channel);

extern bool hf_is_worker;

/* Starts the name of each check that is UBSan's. */
#define HF_UBSAN "ubsan "

/* In a worker, it fails the trace and does not return. Elsewhere it does nothing. */
void hf_worker_abandon_trace(const char *check);

#endif
