/* Scalars. */
#define VARIANT 1, scalar
#define HF_SCALAR
#include "targets/heap/operations.h"
