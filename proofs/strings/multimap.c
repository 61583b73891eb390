/* A multimap that owns its keys. */
#include <stdint.h>

#define HF_NAME table
#define HF_OWNED_STRING
#define HF_VALUE int32_t
#define HF_VALUE_SCALAR
#include <holdfast/multimap.h>
