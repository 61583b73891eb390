/* Bytes under a limit low enough for growth and rounding to meet it. */
#define INSTANCE limited
#define ELEMENT byte
#define HF_SCALAR
#define HF_DEFAULT ARRAY_DEFAULT_VALUE
#define HF_LIMIT 230
#define HF_ALLOCATOR
#include "instances/array/bind.h"
