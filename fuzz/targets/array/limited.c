/* Bytes under a limit low enough for growth and rounding to meet it. */
#include <stdint.h>

typedef uint8_t element;
#include "targets/array/elements/number.h"

#define VARIANT 11, limited
#define HF_SCALAR
#define HF_DEFAULT DEFAULT_VALUE
#define HF_LIMIT 230
#define HF_ALLOCATOR
#include "targets/array/variant.h"
