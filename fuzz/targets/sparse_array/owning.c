/* Items that are cloned and dropped, with an allocator. */
#define VARIANT 1, owning
#define HF_T hf_item
#define HF_DROP(p) hf_item_drop(*(p))
#define HF_CLONE(copy, original) hf_item_try_clone(copy, *(original))
#define HF_ALLOCATOR
#include "targets/sparse_array/variant.h"
