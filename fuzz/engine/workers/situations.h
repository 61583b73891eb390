/* Keeps the deaths of workers from taking most of an engine's time. A situation is an operation,
   with the settings, the container's size, which arguments are at an end of their range, and
   whether anything is to be refused. */
#ifndef HF_WORKERS_SITUATIONS_H
#define HF_WORKERS_SITUATIONS_H

#include "engine/runner.h"

typedef struct hf_situation {
    uint8_t risk; /* rises with each death, and falls with each call that passes */
    bool is_destroying;
} hf_situation;

/* Call once, before any fork. What they learn is shared with every descendant. */
void hf_situations_open(void);

/* `settings` is any hash of them. */
hf_situation *hf_situation_of(const hf_step *call, size_t size, uint64_t settings);

/* It has a debt of its own. Every trace ends in it, so it would leave the operations no turn. */
hf_situation *hf_situation_of_destroying(size_t size);

/* Each death is paid for by some traces that stop short of any risky call. After those, every
   call is made again. */
bool hf_situation_must_wait(const hf_situation *situation);

void hf_situations_note_trace(void);
void hf_situation_note_pass(hf_situation *situation);
/* `lost_ms` is what the call had used when it was stopped, or 0. */
void hf_situation_note_death(hf_situation *situation, long lost_ms);

#endif
