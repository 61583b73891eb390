#include "../bench.h"

#include <holdfast/bit_array.h>

typedef hf_bit_array bits;

#define CONTENDER "holdfast"
#define ADD(b, value) bench_require(hf_bit_array_add(&b, value) != HF_NONE)
#define FOR_EACH(it, b) HF_BIT_ARRAY_FOR_EACH (it, &b)
#define INDEX(it) it.index
#define COUNT(b) hf_bit_array_count(&b)
#define FREE(b) hf_bit_array_free(&b)
#include "workloads.h"
