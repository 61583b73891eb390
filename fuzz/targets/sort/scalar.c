/* Scalars, for which the short sorts have code of their own. */
#define VARIANT 1, scalar
#define HF_SCALAR
#include "targets/sort/operations.h"
