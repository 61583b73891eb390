/* Scalars, for which the short sorts have code of their own. */
#define INSTANCE ordered_scalar
#define HF_SCALAR
#include "instances/ordered/bind.h"
