/* Names the container's functions at an address, through the sanitizers' symboliser. */
#ifndef HF_TRIAGE_FRAMES_H
#define HF_TRIAGE_FRAMES_H

#include "engine/drivers/leaks.h"

#include <stdbool.h>

typedef struct hf_frame {
    const char *function, *file;
    int line, column;
    const struct hf_frame *inlined_into; /* or null */
} hf_frame;

/* The innermost of the frames at `address` that belong to the code under test, or null. The
   harness, the sanitizers and libraries are left out. The result is never freed. */
const hf_frame *hf_container_frames(char *address);

enum { HF_CHAIN_LENGTH = 32 };

/* The frames of a stack that belong to the code under test, innermost first. */
typedef struct hf_chain {
    size_t count;
    const hf_frame *frames[HF_CHAIN_LENGTH];
} hf_chain;

hf_chain hf_chain_of(const hf_stack *stack);

/* Its name ends in an underscore. It gives way to its caller: many faults crash in the same few
   helpers. */
bool hf_is_private(const hf_frame *frame);

/* Either may be null, which is the same only as null. */
bool hf_same_line(const hf_frame *a, const hf_frame *b);

#endif
