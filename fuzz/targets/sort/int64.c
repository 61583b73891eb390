/* Signed integers of 64 bits, under the built-in order. */
#define VARIANT 6, int64
#define HF_T int64_t
#include "targets/sort/integers.h"
