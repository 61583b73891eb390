/* Integers of the type of the array's own fields, with a limit, the older growth rule, and no
 * shrinking. */
#include <stdint.h>

#define HF_NAME array
#define HF_T int32_t
#define HF_SCALAR
#define HF_LIMIT 1000
#define HF_GROWTH hf_grow_ue4
#define HF_KEEP_SLACK
#define HF_NO_SORT
#include <holdfast/array.h>
