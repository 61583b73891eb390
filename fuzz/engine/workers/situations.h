/* The calls that are not worth a process each. A situation is an operation, with the container's size,
   the places of its arguments in their ranges, and whether anything is to be refused. */
#ifndef HF_WORKERS_SITUATIONS_H
#define HF_WORKERS_SITUATIONS_H

#include "engine/runner.h"

typedef struct hf_situation {
    uint8_t deaths;  /* since a call last returned */
    uint8_t skipped; /* since one was last tried */
} hf_situation;

/* Call once, before any fork. The table is shared with every descendant. */
void hf_situations_open(void);

hf_situation *hf_situation_of(const hf_step *call, size_t size);

/* Where every call of late has ended its process, only one in a few is tried. */
bool hf_situation_is_due(hf_situation *situation);

void hf_situation_note(hf_situation *situation, bool has_died);

#endif
