/* Elements on the default heap, under an unknown comparator. */
#include "../item.h"

#define HF_NAME array
#define HF_T item
#define HF_COMPARABLE_SPEC is_comparable
#include <holdfast/array.h>
