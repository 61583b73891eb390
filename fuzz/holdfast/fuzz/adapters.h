/* The kinds of adapter. Include <holdfast/fuzz.h>, not this file.

   Each defines the program's one target: HF_FUZZ_MAP(name) = {.create = create, ...};
   Every function takes what `create` gave first, and an operation left null is not run. A call that
   adds returns whether it succeeded, not whether the element was new. docs/adapters.md says more. */
#ifndef HF_FUZZ_ADAPTERS_H
#define HF_FUZZ_ADAPTERS_H

#include "adapters/bytes.h"  /* HF_FUZZ_BYTES */
#include "adapters/lists.h"  /* HF_FUZZ_SEQUENCE, _QUEUE, _HEAP, _BITS and _POOL */
#include "adapters/tables.h" /* HF_FUZZ_SET, _MAP, _MULTIMAP and _CACHE */

#endif
