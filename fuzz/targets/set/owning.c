/* Items that are cloned and dropped, with the trace's hash and an allocator. */
#include "targets/shared/table/hashes.h"

#define HF_NAME subject
#define HF_T hf_item
#define HF_EQUAL hf_item_equal
#define HF_HASH(x) (unmixed(hf_item_hash(x)) ^ hf_hash_secret())
#define HF_LESS(x, y) (hf_item_compare(x, y) < 0)
#define HF_DROP(p) hf_item_drop(*(p))
#define HF_CLONE(copy, original) hf_item_try_clone(copy, *(original))
#define HF_ALLOCATOR
#include <holdfast/set.h>

#define VARIANT 0, owning
#define OWNS 1
#include "targets/set/operations.h"
