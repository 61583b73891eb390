/* Owning elements with an allocator for each array, moved by the proved loops. */
#include "targets/array/elements/owner.h"

#define VARIANT 5, allocator
#define HF_EQUAL(a, b) (value_of(a) == value_of(b))
#define HF_DROP(p) drop_element(p)
#define HF_CLONE(dst, src) clone_element(dst, src)
#define HF_ALLOCATOR
#define HF_PLAIN_C
#include "targets/array/variant.h"
