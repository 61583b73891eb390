/* Where in the container's code a trial failed, from the stacks that its child left. */
#ifndef HF_TRIAGE_SITES_H
#define HF_TRIAGE_SITES_H

#include "engine/triage/trial.h"

/* Fills in the symptom's function, site and callers, and a crash's file and line. */
void hf_locate_failure(hf_trial *trial);

/* A line for each place that allocated a leaked block, the site's first. It has the function, file
   and line of each frame, innermost first, with tabs between them all. */
void hf_print_allocations(FILE *out, const hf_trial *trial);

#endif
