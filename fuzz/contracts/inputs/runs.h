/* One run: a few calls, from the state in which the program starts. */
#ifndef HF_CONTRACTS_RUNS_H
#define HF_CONTRACTS_RUNS_H

#include "contracts/checks/checking.h"
#include "contracts/inputs/scripts.h"

typedef enum hf_ending { HF_PASSED, HF_FAILED, HF_UNMET, HF_ABANDONED, HF_UNREADABLE } hf_ending;

/* Call it once. The records go in the file that HF_CONTRACT_TALLY names, if it does: one for each
   clause, and then one for each function. Of those, `held` counts the calls that ran, `failed`
   those whose precondition was not met, `unknown` those that were abandoned, and `sampled` those
   that another function made. */
void hf_prepare_runs(void);

/* For runs that say nothing of how often a clause holds, such as those of shrinking. */
void hf_stop_recording(void);

bool hf_is_script(const uint8_t *data, size_t size);

/* The first two bytes choose the function that the run ends with. */
hf_ending hf_run_choices(const uint8_t *data, size_t size, uint64_t seed);

/* For a search. The same bytes may then stand for another run, depending on those before. */
extern bool hf_rations_long_runs;

/* The text ends with a null. It stops at a call whose precondition is not met. */
hf_ending hf_run_script(const char *text);

/* Why the last run ended as it did, unless it passed or failed. */
const char *hf_why_it_ended(void);

/* For a driver, when the process is about to die: completes the script. */
void hf_note_death(void);

/* The same, if the run is given up from outside. */
void hf_note_abandoned(const char *reason);

#endif
