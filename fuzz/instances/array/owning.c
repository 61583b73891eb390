/* Elements that are dropped and cloned, with a key and a default that owns something. */
#define INSTANCE owning
#define ELEMENT owner
#define HF_EQUAL(a, b) (owner_value((a).item) == owner_value((b).item))
#define HF_DROP(p) owner_drop(p)
#define HF_CLONE(dst, src) owner_clone(dst, src)
#define HF_DEFAULT owner_wrap(hf_item_new(ARRAY_DEFAULT_VALUE))
#define HF_KEY value_key
#define HF_HAS_KEY(element, key) (owner_value((element).item) == (key).value)
#include "instances/array/bind.h"
