/* Over-aligned elements that start in the struct and spill to an allocator. */
#include "targets/array/elements/wide.h"

#define VARIANT 7, inline_aligned
#define HF_INLINE 3
#define HF_ALLOCATOR
#include "targets/array/variant.h"
