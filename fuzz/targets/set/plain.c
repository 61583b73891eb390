/* Numbers, with the built-in hash. */
#include "targets/shared/table/hashes.h"

#define HF_NAME subject
#define HF_T uint32_t
#define HF_SCALAR
#include <holdfast/set.h>

#define VARIANT 1, plain
#define OWNS 0
#include "targets/set/operations.h"
