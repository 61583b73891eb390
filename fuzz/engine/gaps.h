/* What a campaign left untested: the counts that tell, and the words for it. */
#ifndef HF_ENGINE_GAPS_H
#define HF_ENGINE_GAPS_H

#include "engine/tracking.h"

#include <stdio.h>

/* It holds only 64-bit counts, so two are merged by adding them word by word. */
typedef struct hf_tally {
    uint64_t traces, operations;
    /* Requests that a trace could have refused, and those that it did. */
    uint64_t requests[HF_RESOURCES], refusals[HF_RESOURCES];
    uint64_t bypasses;         /* calls that may fail, and made an allocation that it could not */
    uint64_t planned_failures; /* of allocations */
    uint64_t readings;         /* of a container that held something */
    uint64_t calls[HF_FUZZ_MAX_OPERATIONS];
} hf_tally;

extern hf_tally *hf_totals;

enum { HF_MOST_READERS = 2 };

/* What an adapter's definition says, and its target does not. Any text may be null. */
typedef struct hf_claims {
    bool is_adapter;
    const char *readers[HF_MOST_READERS]; /* the functions that each reading calls */
    const char *untestable_trait, *why_untestable;
    size_t unreached_max_num; /* or 0 */
} hf_claims;

extern hf_claims hf_adapter_claims;

/* Prints a line for each gap, with tabs between "gap", its kind, its topic and a sentence. The kind
   is "untestable" or "note"; or "ignored", for what a trace asked for in vain. */
void hf_print_gaps(FILE *out, const hf_fuzz_target *target);

#endif
