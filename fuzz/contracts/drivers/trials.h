/* Runs that may crash, each in a child, and how they failed. */
#ifndef HF_CONTRACTS_TRIALS_H
#define HF_CONTRACTS_TRIALS_H

#include "contracts/inputs/runs.h"

enum { HF_MOST_FAILURES = 40 };

/* The failures of the child's last run, in their order. Two with one signature are the same. */
typedef struct hf_failures {
    int count;
    uint64_t signatures[HF_MOST_FAILURES];
    bool may_have_missed; /* The run was long, so an earlier clause may have gone unchecked. */
    long steps;           /* of the last run */
} hf_failures;

extern hf_failures *hf_failures_seen;

/* Call it once, after hf_prepare_runs. Nothing is printed from then on. */
void hf_prepare_trials(void);

/* Gives whether `work` returned. It is stopped if a run never ends. */
bool hf_in_child(void (*work)(void *), void *context);

/* The child calls it before each run. */
void hf_start_trial(void);

/* The handler is called if no new run starts within a second or two of processor time. */
void hf_watch_for_hangs(void (*on_hang)(void));

/* ---- shrinking.c ---- */

/* Makes the script simpler, for as long as it has that failure; as its first, if `is_first`. A long
   trial counts as several. */
void hf_shrink_script(hf_script *script, uint64_t signature, bool is_first, int most_trials);

#endif
