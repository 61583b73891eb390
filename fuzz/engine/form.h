/* Tells a stored text trace from a binary one, by the rules of docs/formats.md.

   Any bytes are a binary trace, and text that is taken for one passes without doing anything. So a
   file that resembles a text trace is read as text, and its mistakes are then refused. */
#ifndef HF_ENGINE_FORM_H
#define HF_ENGINE_FORM_H

#include "engine/text.h"

typedef enum hf_form { HF_FORM_BINARY, HF_FORM_TEXT, HF_FORM_UNREADABLE } hf_form;

/* The room that `size` bytes of UTF-16 or UTF-32 need as UTF-8. */
#define HF_DECODED_SIZE(size) ((size) + (size) / 2 + 1)

/* `*bytes` are the contents of the file at `path`. If they are text in UTF-16 or UTF-32, they are
   decoded into `decoded`, and `*bytes` is set to that. Sets `*error` if the file is unreadable. */
hf_form hf_form_of(const hf_fuzz_target *target, const char *path, hf_bytes *bytes,
                   uint8_t *decoded, hf_text_error *error);

#endif
