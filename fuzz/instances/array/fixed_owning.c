/* Owning elements that never leave the struct. */
#define INSTANCE fixed_owning
#define ELEMENT owner
#define HF_DROP(p) owner_drop(p)
#define HF_CLONE(dst, src) owner_clone(dst, src)
#define HF_DEFAULT owner_wrap(hf_item_new(ARRAY_DEFAULT_VALUE))
#define HF_FIXED 12
#include "instances/array/bind.h"
