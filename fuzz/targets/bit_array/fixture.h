/* What the bit array's operations share: two arrays, their models, and the arguments. */
#ifndef TARGETS_BIT_ARRAY_FIXTURE_H
#define TARGETS_BIT_ARRAY_FIXTURE_H

#include "instances/common/calls.h"
#include "instances/common/heap.h"
#include "models/bits.h"

#include <holdfast/bit_array.h>

extern hf_fuzz_operations bit_operations;
#define OPERATION(number, name, ...) \
    HF_FUZZ_OPERATION(bit_operations, number, name, NULL, __VA_ARGS__)

/* Operations work on `a`. Reproducers use the same names. */
extern hf_bit_array a, b;
extern hf_bits_model model, model_of_b;

/* 0 is `a` and 1 is `b`. The variable that holds the result must be called `source`. */
const hf_bit_array *choose_source(int64_t which);
const hf_bits_model *model_of(const hf_bit_array *array);

extern const hf_fuzz_argument a_value, a_source;
extern const hf_fuzz_argument an_index;    /* of a bit */
extern const hf_fuzz_argument a_position;  /* which may be the end */
extern const hf_fuzz_argument a_length;    /* of a range that starts at the first argument */
extern const hf_fuzz_argument an_addition; /* a number of new bits */
extern const hf_fuzz_argument a_size;      /* a number of bits in all */

#endif
