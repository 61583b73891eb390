/* Numbers, which are smaller than a slot's links. */
#define VARIANT 0, plain
#define HF_T uint32_t
#include "targets/sparse_array/variant.h"
