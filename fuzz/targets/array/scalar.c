/* The plainest array. */
#include <stdint.h>

typedef int32_t element;
#include "targets/array/elements/number.h"

#define VARIANT 0, scalar
#define HF_SCALAR
#include "targets/array/variant.h"
