/* 64-bit indices, where a count's size in bytes can overflow; removal never shrinks. */
#include <stdint.h>

typedef int64_t element;
#include "targets/array/elements/number.h"

#define VARIANT 10, index_64
#define HF_SCALAR
#define HF_INDEX_64
#define HF_KEEP_SLACK
#include "targets/array/variant.h"
