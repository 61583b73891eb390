/* Runs a binary trace against a target. One trace runs at a time in a process. */
#ifndef HF_ENGINE_RUNNER_H
#define HF_ENGINE_RUNNER_H

#include "engine/target.h"
#include "engine/trace.h"

#include <stdio.h>

/* An operation with the values that the model's state gave its arguments. */
typedef struct hf_step {
    const hf_fuzz_operation *operation;
    int64_t arguments[HF_FUZZ_MAX_ARGUMENTS];
    hf_faults faults;
} hf_step;

typedef struct hf_failure {
    hf_fuzz_kind kind;
    const char *check;
    const char *operation; /* or "create" or "destroy" */
    size_t step;           /* operations begun so far */
    const char *file;
    int line;
    char message[256];
} hf_failure;

/* Each callback may be null. */
typedef struct hf_run_options {
    /* Otherwise a large state is compared only now and then, and at the end. */
    bool check_every_step;
    /* Called for each setting that is not at its default, before the first step. */
    void (*on_setting)(const hf_fuzz_setting *setting, unsigned value);
    /* Called before the step runs, so that it is known if it crashes. */
    void (*on_step)(const hf_step *step);
    /* May leave by longjmp. If it returns, the failure is printed and the process aborts. */
    void (*on_failure)(const hf_failure *failure);
} hf_run_options;

enum { HF_SIZE_BUCKETS = 64 };

/* Returns a bit for each bucket of sizes that the container reached. A header is skipped unread. */
uint64_t hf_run(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options);

/* The lines of docs/formats.md. */
void hf_print_setting(FILE *out, const hf_fuzz_setting *setting, unsigned value);
void hf_print_step(FILE *out, const hf_step *step);
void hf_print_failure(FILE *out, const hf_failure *failure);

#endif
