/* Runs one trace in a child process, under limits, and says how it ended. */
#ifndef HF_TRIAGE_TRIAL_H
#define HF_TRIAGE_TRIAL_H

#include "engine/runner.h"
#include "engine/triage/blocks.h"
#include "engine/triage/frames.h"
#include "engine/workers/children.h"

enum {
    HF_TRIAL_MAX_STEPS = 1 << 20,
    HF_TRIAL_MAX_LEAKS = 16,
    HF_NAME_SIZE = 128,
    HF_PATH_SIZE = 1024
};

/* Two failures are the same if their kinds, checks, sites and callers are, and either their
   functions, or their operations if they have no function. docs/triage.md lists the kinds. */
typedef struct hf_symptom {
    char kind[HF_NAME_SIZE], check[HF_NAME_SIZE], operation[HF_NAME_SIZE];
    char function[HF_NAME_SIZE]; /* of the container, where it crashed; or empty */
    /* The line that crashed, misused an item or a block, or allocated one that leaked. */
    const hf_frame *site;
    char callers[4 * HF_NAME_SIZE]; /* of the site, unless it leaked, with tabs between them */
} hf_symptom;

typedef struct hf_trial_step {
    hf_step step;
    size_t size_after; /* of the container */
} hf_trial_step;

typedef enum hf_verdict { HF_UNFINISHED, HF_PASSED, HF_FAILED, HF_MISFIT, HF_GAVE_UP } hf_verdict;

/* The child fills it in as it goes, so whatever happened before a crash is known. */
typedef struct hf_trial {
    hf_verdict verdict;
    hf_symptom symptom;
    char message[512];
    char file[HF_PATH_SIZE]; /* of the failed check, or of the crash; or empty */
    int line;
    size_t misfit_record;
    size_t largest_request;

    bool is_checking; /* the operation had returned, and the harness was reading the container */
    hf_stack stack;
    size_t leak_count;
    hf_stack leaks[HF_TRIAL_MAX_LEAKS];
    /* If they were listed: those of the last step's calls, of that step with its comparison, and of
       the whole trace. */
    hf_blocks call_blocks, step_blocks, trace_blocks;

    unsigned settings[HF_SETTING_SLOTS];
    size_t call_count, step_count;
    hf_trial_step steps[];
} hf_trial;

typedef struct hf_trial_options {
    bool is_exact; /* as text is: a record that does not fit is HF_MISFIT */
    bool skips_drain;
    bool lists_blocks;
    /* If set, the child calls these as each step passes, and as each trace does. The step's
       blocks are then those of destroying the container. */
    void (*on_step_passed)(const hf_trial *trial);
    void (*on_trace_passed)(const hf_trial *trial);
    /* Null, or whether an operation is known to hang, and gets little time. */
    bool (*hangs)(const char *operation);
    bool is_hasty; /* any call that works for a few milliseconds counts as a hang */
    /* If set, the child runs what this gives in place of the trace, until one fails or it is false. */
    bool (*next_trace)(hf_bytes *trace);
    hf_code *code; /* from hf_shared_memory, or null */
} hf_trial_options;

/* The result lasts until the next call. */
const hf_trial *hf_try(const hf_fuzz_target *target, hf_bytes trace, hf_trial_options options);

bool hf_same_symptom(const hf_symptom *a, const hf_symptom *b);

/* As in `destroy`. Any step may then be at fault. */
bool hf_fails_outside_steps(const hf_trial *failed);

/* Those of the failing step, or else of the whole trace. A hang has none. */
hf_blocks hf_blocks_of_failure(const hf_trial *failed);

/* Whether a trial of this process has seen the operation hang, under the full limit; or
   HF_FUZZ_HANGS has its name, between spaces. */
bool hf_has_hung(const char *operation);

/* The child's side, in witness.c. */
_Noreturn void hf_witness(const hf_fuzz_target *of, hf_bytes trace, hf_trial_options options,
                          hf_trial *into);

#define HF_SET_TEXT(field, ...) snprintf(field, sizeof(field), __VA_ARGS__)

#endif
