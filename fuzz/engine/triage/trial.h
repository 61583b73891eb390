/* Runs one trace in a child process, under limits, and says how it ended. */
#ifndef HF_TRIAGE_TRIAL_H
#define HF_TRIAGE_TRIAL_H

#include "engine/runner.h"

enum {
    HF_TRIAL_MAX_STEPS = 1 << 20,
    HF_TRIAL_MAX_FRAMES = 32,
    HF_TRIAL_MAX_BLOCKS = 4096,
    HF_NAME_SIZE = 128,
    HF_PATH_SIZE = 1024
};

/* Two failures are the same if their kinds and checks are, and either their functions, or their
   operations if they have no function. docs/triage.md lists the kinds. */
typedef struct hf_symptom {
    char kind[HF_NAME_SIZE], check[HF_NAME_SIZE], operation[HF_NAME_SIZE];
    char function[HF_NAME_SIZE]; /* of the container, where it crashed; or empty */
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
    int frame_count;
    void *frames[HF_TRIAL_MAX_FRAMES];
    size_t block_count; /* of the code that the last operation ran */
    char *blocks[HF_TRIAL_MAX_BLOCKS];

    unsigned settings[HF_SETTING_SLOTS];
    size_t call_count, step_count;
    hf_trial_step steps[];
} hf_trial;

typedef struct hf_trial_options {
    bool is_exact; /* as text is: a record that does not fit is HF_MISFIT */
    bool skips_drain;
    bool lists_blocks; /* slow, and only in a program built with libFuzzer's coverage */
    const char *hangs; /* an operation that is known to hang, and gets little time; or null */
    bool is_hasty;     /* any call that works for a few milliseconds counts as a hang */
    /* If set, the child runs what this gives in place of the trace, until one fails or it is false. */
    bool (*next_trace)(hf_bytes *trace);
    hf_code *code; /* from hf_shared_memory, or null */
} hf_trial_options;

/* The result lasts until the next call. */
const hf_trial *hf_try(const hf_fuzz_target *target, hf_bytes trace, hf_trial_options options);

bool hf_same_symptom(const hf_symptom *a, const hf_symptom *b);

/* Zeroed memory that a child writes and its parent reads. Untouched pages cost nothing. */
void *hf_shared_memory(size_t size);

/* The child's side, in witness.c. */
_Noreturn void hf_witness(const hf_fuzz_target *of, hf_bytes trace, hf_trial_options options,
                          hf_trial *into);

#define HF_SET_TEXT(field, ...) snprintf(field, sizeof(field), __VA_ARGS__)

#endif
