/* Reads a stored trace of either form, and refuses one that does not fit the target. */
#ifndef HF_TRIAGE_INPUT_H
#define HF_TRIAGE_INPUT_H

#include "engine/text.h"

#include <stdio.h>

enum { HF_INPUT_MAX_SIZE = 1 << 20 };

/* Its bytes last until the next file is read. */
typedef struct hf_input {
    hf_bytes trace; /* in the binary form */
    bool is_text;
    hf_bytes text;
} hf_input;

/* engine/form.h tells the forms apart. An error about the whole file has line 0. */
bool hf_input_read(const hf_fuzz_target *target, const char *path, hf_input *input,
                   hf_text_error *error);

/* Returns the next of the null-terminated paths in `list`, or null at its end. */
const char *hf_input_next_path(FILE *list);

#endif
