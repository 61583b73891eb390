/* Owning elements that start in the struct. */
#include "targets/array/elements/owner.h"

#define VARIANT 6, inline_owning
#define HF_EQUAL(a, b) (value_of(a) == value_of(b))
#define HF_DROP(p) drop_element(p)
#define HF_CLONE(dst, src) clone_element(dst, src)
#define HF_DEFAULT wrap(hf_item_new(DEFAULT_VALUE))
#define HF_INLINE 4
#include "targets/array/variant.h"
