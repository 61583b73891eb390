/* Scalars on the library's own heap, as most programs have them. */
#include <stdint.h>

typedef int32_t element;
#include "targets/array/elements/number.h"

#define VARIANT 12, real_heap
#define HF_SCALAR
#define REAL_HEAP
#include "targets/array/variant.h"
