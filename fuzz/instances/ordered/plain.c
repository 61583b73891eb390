/* Elements that are moved as structs are. */
#define INSTANCE ordered_plain
#include "instances/ordered/bind.h"
