/* Owning elements that never leave the struct. */
#include "targets/array/elements/owner.h"

#define VARIANT 8, fixed_owning
#define HF_DROP(p) drop_element(p)
#define HF_CLONE(dst, src) clone_element(dst, src)
#define HF_DEFAULT wrap(hf_item_new(DEFAULT_VALUE))
#define HF_FIXED 12
#include "targets/array/variant.h"
