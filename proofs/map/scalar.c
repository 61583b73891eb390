/* Integers of the type of a link, with the built-in hash, a default and an allocator. */
#include <stdint.h>

#define HF_NAME table
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_VALUE_SCALAR
#define HF_DEFAULT ((int32_t)7)
#define HF_ALLOCATOR
#include <holdfast/map.h>
