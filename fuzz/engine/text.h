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

/* Turns UTF-16 that starts with a byte order mark into bytes, in place. Returns the new size. */
size_t hf_text_narrow(uint8_t *data, size_t size);

#endif
