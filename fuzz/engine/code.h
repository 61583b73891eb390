/* How the engine records a reproducer's statements. `holdfast` makes them a program. */
#ifndef HF_ENGINE_CODE_H
#define HF_ENGINE_CODE_H

#include "engine/runner.h"

/* A line of `top` that starts with one of these names a file; HF_COPY_LINES has a prefix and a tab
   before it. */
enum { HF_BORROW = '\1', HF_COPY_LINES = '\2' };

/* It holds no pointers, so that it can lie in memory that outlives a crashed process. */
struct hf_code {
    /* Set before the run. */
    char check[64], operation[64];
    bool needs_tracked_memory;

    bool has_custom_steps; /* which are no kind's, and so may do more than they write */
    unsigned silent_steps; /* that wrote no call */
    bool is_damaged;       /* some text did not fit, or had a pointer with no name */
    /* The first `control_size` bytes of the body, and then `control_end`, pass where the body fails.
       They stop before the failing step, or expect what was seen. */
    size_t control_size;
    char control_end[1 << 12];
    size_t top_size, body_size;
    char top[1 << 14], body[1 << 23]; /* In the body, an empty line starts each step. */
};

/* Sets hf_fuzz_writing, unless `code` is null. */
void hf_code_start(hf_code *code);

/* hf_fuzz_make, for a variable that is named after `phrase`. */
hf_item hf_make_named(uint32_t value, const char *phrase);

/* The others need hf_fuzz_writing set. */

void hf_code_begin_step(bool is_custom);
void hf_code_end_step(void);
/* The program calls `create` itself, unless that writes its own lines. */
void hf_code_begin_create(void *(*create)(const unsigned *settings), const unsigned *settings);
void hf_code_end_create(const void *state);
void hf_code_expect(hf_comparison comparison);
/* Has the program refuse what is left of `faults`, or nothing if they are null. */
void hf_code_refuse(const hf_faults *faults);
/* Puts the handle in `phrase` into a new variable, and returns its number. */
uint32_t hf_code_keep(const char *type, const char *phrase, bool is_argument);

#endif
