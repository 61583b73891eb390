/* Elements that point at items, on the default heap, under an unknown comparator. */
#include "../handle.h"

#define HF_NAME array
#define HF_T handle
#define HF_COMPARABLE_SPEC is_comparable
#include <holdfast/array.h>
