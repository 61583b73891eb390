/* The array's functions that need an order. order/both.h includes this once for each. */
#ifdef __FRAMAC__
#include "ordered.acsl"
#endif

#include "heap.h"
#include "sort.h"
