/* Over-aligned elements that start in the struct and spill to an allocator. */
#define INSTANCE inline_aligned
#define ELEMENT wide
#define HF_INLINE 3
#define HF_ALLOCATOR
#include "instances/array/bind.h"
