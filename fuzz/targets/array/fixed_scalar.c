/* Scalars that never leave the struct, moved by the proved loops. */
#include <stdint.h>

typedef int32_t element;
#include "targets/array/elements/number.h"

#define VARIANT 9, fixed_scalar
#define HF_SCALAR
#define HF_FIXED 70
#define HF_PLAIN_C
#include "targets/array/variant.h"
