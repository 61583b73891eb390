/* What the files of HF_FUZZ_BYTES share. Its model is a list with an element for each byte. */
#ifndef HF_KINDS_BYTES_H
#define HF_KINDS_BYTES_H

#include "kinds/listed.h"

/* byte_domains.c. In a trace, a number chooses the bytes. */

void hf_choose_bytes(bool is_text);
hf_fuzz_range hf_a_byte(void);
/* So many bytes; and a string of that length. */
hf_fuzz_domain hf_some_bytes(size_t count);
hf_fuzz_domain hf_some_text(size_t length);
/* Bytes to look for: from 0 up, the container's own at that index, and below 0 others. */
hf_fuzz_domain hf_a_needle(size_t count);
hf_fuzz_domain hf_a_text_needle(size_t length);

/* bytes.c */

/* Puts `count` bytes in place of `old_count` in the model. */
void hf_replace_bytes(size_t index, size_t old_count, const void *bytes, size_t count);
/* A copy of the model's bytes, which lasts until the next call. */
const unsigned char *hf_model_bytes(void);

/* byte_rings.c and byte_searches.c */

void hf_take_ring_offers(const hf_fuzz_byte_buffer *definition);
/* Reads the whole of it through `peek`. */
void hf_check_by_peeking(void);
const hf_fuzz_operation *hf_ring_drain(void);
void hf_take_search_offers(const hf_fuzz_byte_buffer *definition);

#endif
