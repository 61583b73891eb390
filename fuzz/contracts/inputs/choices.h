/* Every decision of a run. They come from an engine's bytes, and once those run out from a seed.
   An engine always gives the same seed, so it can learn only what its bytes spell out. */
#ifndef HF_CONTRACTS_CHOICES_H
#define HF_CONTRACTS_CHOICES_H

#include "contracts/checks/values.h"

void hf_start_choosing(const uint8_t *data, size_t size, uint64_t seed);

/* From 0 to `bound - 1`. */
size_t hf_choose(size_t bound);

static inline bool hf_one_in(size_t odds)
{
    return hf_choose(odds) == 0;
}

/* Chooses how long this run's buffers may be, and whether its numbers may be extreme. Says whether
   it is one of the few that may take long. */
bool hf_choose_style(bool may_be_long);

extern size_t hf_most_elements;

hf_wide hf_draw_integer(const hf_type *type);
hf_value hf_draw_real(bool is_finite);
int hf_draw_letter(void);

/* It is often at or near `edge`, which is one of the two ends. */
hf_wide hf_draw_between(const hf_type *type, hf_wide low, hf_wide high, hf_wide edge);

#endif
