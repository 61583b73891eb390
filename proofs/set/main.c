/* Owning elements on the default heap, with every hook uninterpreted. */
#include "../keyed.h"

#include <holdfast/set.h>

#include "../hooks.h"
