/* What the bit array's operations share: two arrays, their models, and the domains. */
#ifndef TARGETS_BIT_ARRAY_FIXTURE_H
#define TARGETS_BIT_ARRAY_FIXTURE_H

#include "models/bits.h"
#include "targets/shared/heap.h"

#include <holdfast/bit_array.h>

/* Operations work on `a`. Reproducers use the same names. */
extern hf_bit_array a, b;
extern hf_bits_model model, model_of_b;

static inline const hf_bits_model *model_of(const hf_bit_array *array)
{
    return array == &a ? &model : &model_of_b;
}

#define A_BIT hf_fuzz_between(0, 1)
#define A_SOURCE HF_FUZZ_ONE_OF(&a, &b)

/* Each mark is the edge of a word, or of the block. A gap is an index, or the end. */
#define AN_INDEX hf_fuzz_up_to(model.num - 1, model.num / 128 * 64 + 63)
#define A_GAP hf_fuzz_up_to(model.num, model.num / 128 * 64 + 63)
#define A_COUNT_FROM(index) hf_fuzz_up_to(model.num - index, 63 - index % 64)

#endif
