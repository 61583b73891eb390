/* Integers under their own order. */
#include <stdint.h>

#define HF_NAME array
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>
