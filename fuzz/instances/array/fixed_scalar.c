/* Scalars that never leave the struct, moved by the proved loops. */
#define INSTANCE fixed_scalar
#define ELEMENT int32
#define HF_SCALAR
#define HF_FIXED 70
#define HF_PLAIN_C
#include "instances/array/bind.h"
