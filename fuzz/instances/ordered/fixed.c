/* No heap, and so no buffer for a stable sort. */
#define INSTANCE ordered_fixed
#define HF_FIXED 70
#include "instances/ordered/bind.h"
