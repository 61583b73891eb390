/* Numbers, with the built-in hash. */
#include "targets/shared/table/hashes.h"

#define HF_NAME subject
#define HF_KEY uint32_t
#define HF_VALUE uint32_t
#define HF_SCALAR
#define HF_VALUE_SCALAR
#define HF_DEFAULT 9
#include <holdfast/map.h>

#define VARIANT 1, plain
#define OWNS 0
#include "targets/map/operations.h"
