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
    unsigned at_top; /* a bit for each argument that has the highest value of its range */
    hf_faults faults;
} hf_step;

typedef struct hf_code hf_code;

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
    /* Otherwise a target that has a drain may get that step after the trace's own. */
    bool skips_drain;
    /* Called for each setting that is not at its default, before the first step. */
    void (*on_setting)(const hf_fuzz_setting *setting, unsigned value);
    /* Called before the step runs, so that it is known if it crashes. */
    void (*on_step)(const hf_step *step);
    /* Called before each call, even within a run. If it says no, the trace ends there. */
    bool (*allows_call)(const hf_step *call);
    /* Called as each call begins, and with "create" and "destroy". */
    void (*on_begin)(const char *operation);
    /* May leave by longjmp. If it returns, the failure is printed and the process aborts. */
    void (*on_failure)(const hf_failure *failure);
    /* Called when a step's operation has returned, and when the whole state has then been compared. */
    void (*on_returned)(void);
    void (*on_checked)(void);
    /* With it, a record must be able to run with exactly the arguments that it holds, as a line of
       text must. It is given the index of one that cannot, and must not return. */
    void (*on_misfit)(size_t record, const char *cause);
    /* Where to record a reproducer. */
    hf_code *code;
} hf_run_options;

enum { HF_SIZE_BUCKETS = 64 };

/* Returns a bit for each bucket of sizes that the container reached. A header is skipped unread. */
uint64_t hf_run(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options);

/* One for each size below 8, then four for each doubling. */
unsigned hf_size_bucket(size_t size);

/* Of the last trace, even if it failed: what hf_run returns, and whether `allows_call` ended it. */
uint64_t hf_sizes_reached(void);
bool hf_run_was_cut_short(void);

/* The state of the trace that is running; null before it is created and once it is being destroyed. */
void *hf_running_state(void);

/* The names and lines of docs/formats.md. */
extern const char *const hf_fault_names[HF_RESOURCES];
const char *hf_kind_name(hf_fuzz_kind kind);
void hf_print_header(FILE *out, const hf_fuzz_target *target);
void hf_print_faults(FILE *out, const hf_faults *faults);
/* Leaves the line open, and returns its length. */
int hf_print_operation(FILE *out, const hf_step *step);
void hf_print_setting(FILE *out, const hf_fuzz_setting *setting, unsigned value);
void hf_print_step(FILE *out, const hf_step *step);
void hf_print_failure(FILE *out, const hf_failure *failure);

#endif
