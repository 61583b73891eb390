/* No heap, and so no buffer for a stable sort. */
#define VARIANT 3, fixed
#define HF_FIXED 70
#include "targets/sort/operations.h"
