/* Runs the traces that lie near a shrunk one, for evidence of where its fault is. */
#ifndef HF_TRIAGE_SURVEY_H
#define HF_TRIAGE_SURVEY_H

#include "engine/triage/trial.h"

typedef struct hf_survey {
    /* Of the failure's blocks: those that no call from the same state runs and passes. */
    hf_blocks suspect;
    /* Those that nothing near the trace runs and passes, from any state. */
    hf_blocks guilty;
    /* The failing call has passed, with the same arguments, on a container of the same size. */
    bool depends_on_history;
    unsigned operations; /* that were tried from the same state */
} hf_survey;

/* `failed` must have its blocks listed. `on_failure` is given each trial that fails after the same
   steps, but for the last. The result lasts until the next call. */
hf_survey hf_survey_near(const hf_fuzz_target *of, const hf_trial *failed,
                         void (*on_failure)(const hf_trial *trial));

#endif
