/* Unsigned integers of 64 bits, under the built-in order. */
#define VARIANT 7, uint64
#define HF_T uint64_t
#include "targets/sort/integers.h"
