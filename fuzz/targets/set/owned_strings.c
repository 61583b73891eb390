/* Keys that the table copies and frees, through an allocator. */
#include "targets/shared/table/hashes.h"

#define HF_NAME subject
#define HF_OWNED_STRING
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/set.h>

#define HAS_VALUES 0
#define KEEPS_DUPLICATES 0
#define HAS_ALLOCATOR 1
#include "targets/shared/table/strings.h"
