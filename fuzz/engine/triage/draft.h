/* The best trace so far, and the test that each edit of it must pass. */
#ifndef HF_TRIAGE_DRAFT_H
#define HF_TRIAGE_DRAFT_H

#include "engine/triage/trial.h"

typedef struct hf_draft {
    unsigned settings[HF_SETTING_SLOTS];
    size_t count;
    hf_trial_step *steps;
    /* An argument at the top of its range follows that top, wherever an edit moves it. */
    bool keeps_tops;
} hf_draft;

/* The steps that really ran in the best trial, with the values that they really had. */
extern hf_draft hf_best;

void hf_draft_begin(const hf_fuzz_target *target, const hf_trial *failed);

/* A copy of the best to edit, with room for no more steps. It lasts until the next call. */
hf_draft *hf_draft_copy(void);

/* Runs it. If it fails in the same way and is simpler, what ran becomes the best. */
bool hf_draft_improves(const hf_draft *draft);

/* Once it is true, nothing improves. */
bool hf_draft_is_out_of_time(void);

/* It lasts until the next call, or the next hf_draft_improves. */
hf_bytes hf_draft_encode(const hf_draft *draft);

#endif
