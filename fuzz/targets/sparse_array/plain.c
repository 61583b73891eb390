/* Numbers, which are smaller than a slot's links. */
#define INSTANCE sparse_plain
#define ELEMENT uint32_t
#include "targets/sparse_array/bind.h"
