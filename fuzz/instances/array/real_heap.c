/* Scalars on the library's own heap, as most programs have them. */
#define INSTANCE real_heap
#define ELEMENT int32
#define HF_SCALAR
#define REAL_HEAP
#include "instances/array/bind.h"
