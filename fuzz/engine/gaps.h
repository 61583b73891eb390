/* What a campaign left untested: the counts that tell, and the words for it. */
#ifndef HF_ENGINE_GAPS_H
#define HF_ENGINE_GAPS_H

#include "runtime/runtime.h"

#include <stdio.h>

/* It holds only 64-bit counts, so two are merged by adding them word by word. */
typedef struct hf_tally {
    uint64_t traces, operations;
    hf_fault_counts faults;
    uint64_t planned_failures; /* of allocations */
    uint64_t readings;         /* of a container that held something */
    uint64_t calls[HF_FUZZ_MAX_OPERATIONS];
} hf_tally;

extern hf_tally *hf_totals;

/* Prints a line for each gap, with tabs between "gap", its kind, its topic and a sentence. The kind
   is "untestable" or "note"; or "ignored", for what a trace asked for in vain. */
void hf_print_gaps(FILE *out, const hf_fuzz_target *target);

#endif
