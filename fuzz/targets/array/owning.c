/* Elements that are dropped and cloned, with a key and a default that owns something. */
#include "targets/array/elements/owner.h"

/* A type of its own, which cannot pass for an element. */
typedef struct value_key {
    uint32_t value;
} value_key;

#define KEY_OF(element) ((value_key){value_of(element)})

#define VARIANT 1, owning
#define HF_EQUAL(a, b) (value_of(a) == value_of(b))
#define HF_DROP(p) drop_element(p)
#define HF_CLONE(dst, src) clone_element(dst, src)
#define HF_DEFAULT wrap(hf_item_new(DEFAULT_VALUE))
#define HF_KEY value_key
#define HF_HAS_KEY(element, key) (value_of(element) == (key).value)
#include "targets/array/variant.h"
