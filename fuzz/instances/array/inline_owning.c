/* Owning elements that start in the struct. */
#define INSTANCE inline_owning
#define ELEMENT owner
#define HF_EQUAL(a, b) (owner_value((a).item) == owner_value((b).item))
#define HF_DROP(p) owner_drop(p)
#define HF_CLONE(dst, src) owner_clone(dst, src)
#define HF_DEFAULT owner_wrap(hf_item_new(ARRAY_DEFAULT_VALUE))
#define HF_INLINE 4
#include "instances/array/bind.h"
