/* Elements that never leave the struct. */
#define VARIANT 3, fixed
#define HF_FIXED 70
#include "targets/heap/operations.h"
