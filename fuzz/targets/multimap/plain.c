/* Numbers, with the built-in hash. */
#include "instances/table/hashes.h"

#define HF_NAME subject
#define HF_KEY uint32_t
#define HF_VALUE uint32_t
#define HF_SCALAR
#define HF_VALUE_SCALAR
#include <holdfast/multimap.h>

#include "instances/pairs/variables.h"

#define INSTANCE table_plain
#define OWNS 0
#define FUNCTIONS "targets/multimap/functions.h"
#include "instances/table/bind.h"
