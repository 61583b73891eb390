/* Unsigned integers of 32 bits, under the built-in order. */
#define VARIANT 5, uint32
#define HF_T uint32_t
#include "targets/sort/integers.h"
