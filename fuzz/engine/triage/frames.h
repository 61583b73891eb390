/* Names the container's functions at an address, through the sanitizers' symboliser. */
#ifndef HF_TRIAGE_FRAMES_H
#define HF_TRIAGE_FRAMES_H

typedef struct hf_frame {
    const char *function, *file;
    int line;
    const struct hf_frame *inlined_into; /* or null */
} hf_frame;

/* The innermost of the frames at `address` that belong to the code under test, or null. The
   harness, the sanitizers and libraries are left out. The result is never freed. */
const hf_frame *hf_container_frames(char *address);

/* The innermost in a stack from `backtrace`, or null. A private function, whose name ends in an
   underscore, gives way to its caller: many faults crash in the same few helpers. */
const hf_frame *hf_top_container_frame(void *const *stack, int count);

#endif
