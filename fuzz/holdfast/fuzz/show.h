/* What a target's `show` calls for `holdfast replay --show`. Include <holdfast/fuzz.h>, not this
   file. Each takes the model's view, and then the container's. */
#ifndef HF_FUZZ_SHOW_H
#define HF_FUZZ_SHOW_H

#include "items.h"

void hf_fuzz_show_number(const char *label, int64_t expected, int64_t actual);

/* Plain numbers below 2^32 pass for items too. */
void hf_fuzz_show_items(const char *label, size_t expected_count, const hf_item *expected,
                        size_t actual_count, const hf_item *actual);

#endif
