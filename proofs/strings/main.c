/* A map that owns its keys, on the default heap. */
#include <stdint.h>

#define HF_NAME table
#define HF_OWNED_STRING
#define HF_VALUE int32_t
#define HF_NO_SORT
#include <holdfast/map.h>
