/* Signed integers of 32 bits, under the built-in order. */
#define VARIANT 4, int32
#define HF_T int32_t
#include "targets/sort/integers.h"
