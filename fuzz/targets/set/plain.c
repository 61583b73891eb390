/* Numbers, with the built-in hash. */
#include "instances/table/hashes.h"

#define HF_NAME subject
#define HF_T uint32_t
#define HF_SCALAR
#include <holdfast/set.h>

#define INSTANCE table_plain
#define OWNS 0
#define FUNCTIONS "targets/set/functions.h"
#include "instances/table/bind.h"
