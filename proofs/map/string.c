/* Borrowed C strings for keys. */
#include <stdint.h>

#define HF_NAME table
#define HF_KEY const char *
#define HF_VALUE int32_t
#define HF_STRING
#include <holdfast/map.h>
