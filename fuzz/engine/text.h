/* The text form of a trace, as docs/formats.md gives it. */
#ifndef HF_ENGINE_TEXT_H
#define HF_ENGINE_TEXT_H

#include "engine/target.h"
#include "engine/trace.h"

#define HF_TEXT_MAGIC "holdfast-trace"

typedef struct hf_text_error {
    size_t line;
    char cause[256];
} hf_text_error;

/* The most bytes that the binary form of `size` bytes of text can take. */
#define HF_ENCODED_SIZE(size) (2 * (size) + HF_RECORD_MAX_SIZE)

/* Writes one record for each line that says something, and sets `*size`. Arguments are checked
   against their ranges only when the trace runs: see `on_misfit` in runner.h. */
bool hf_text_encode(const hf_fuzz_target *target, hf_bytes text, uint8_t *out, size_t *size,
                    hf_text_error *error);

/* The line, from 1, that became the record with this index. */
size_t hf_text_line_of(hf_bytes text, size_t record);

/* Whether bytes of unknown form are plain text that starts as a trace for this target does. */
bool hf_text_is_likely(const hf_fuzz_target *target, hf_bytes bytes);

/* How much bytes of unknown form look like a text trace, from least to most. */
typedef enum hf_likeness {
    HF_LIKE_BINARY,
    HF_LIKE_TEXT,       /* they have no control characters */
    HF_LIKE_TRACE,      /* also one of the target's names, a slip for one, or a word and numbers */
    HF_LIKE_VALID_TRACE /* somewhere they have a line that chance would not make */
} hf_likeness;

hf_likeness hf_text_likeness(const hf_fuzz_target *target, hf_bytes bytes);

#endif
