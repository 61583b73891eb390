/* Owning elements that start in the struct, with an allocator that rounds. */
#define VARIANT 2, owning
#define HF_DROP(p) hf_item_drop(*(p))
#define HF_INLINE 4
#define HF_ALLOCATOR
#include "targets/heap/operations.h"
