/* Elements on the default heap, under an unknown HF_LESS and an unknown comparator. */
#include "../ordered.h"

#define HF_NAME array
#define HF_T item
#include <holdfast/array.h>
