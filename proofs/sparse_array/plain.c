/* Integers of the type of a link, with an allocator. */
#include <stdint.h>

#define HF_NAME array
#define HF_T int32_t
#define HF_SCALAR
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/sparse_array.h>
