/* Over-aligned elements on the library's own heap. */
#include "targets/array/elements/wide.h"

#define VARIANT 3, aligned
#define HF_EQUAL(a, b) (value_of(a) == value_of(b))
#define HF_INDEX_64
#define REAL_HEAP
#include "targets/array/variant.h"
