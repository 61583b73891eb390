/* Elements that are moved as structs are. */
#define VARIANT 0, plain
#include "targets/sort/operations.h"
