/* Owning elements with an allocator for each array, moved by the proved loops. */
#define INSTANCE allocator
#define ELEMENT owner
#define HF_EQUAL(a, b) (owner_value((a).item) == owner_value((b).item))
#define HF_DROP(p) owner_drop(p)
#define HF_CLONE(dst, src) owner_clone(dst, src)
#define HF_ALLOCATOR
#define HF_PLAIN_C
#include "instances/array/bind.h"
