/* A set that owns its keys, with an allocator. */
#define HF_NAME table
#define HF_OWNED_STRING
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/set.h>
