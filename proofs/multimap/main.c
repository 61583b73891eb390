/* Owning keys and values on the default heap, with every hook uninterpreted. */
#define KEYED_PAIRS
#include "../keyed.h"

#include <holdfast/multimap.h>

#include "../hooks.h"
