/* Each container in the zoo is correct as it stands. Compile it with -DFAULT=NAME to plant one of the
   faults that its enum lists, or with -DFAULT=ONE,OTHER to plant up to four.
   shortest/FILE-name.ops is the shortest trace known to show one of them. */
#ifndef ZOO_FAULT_H
#define ZOO_FAULT_H

#include <holdfast/fuzz.h>

#include <assert.h>
#include <string.h>

#ifndef FAULT
#define FAULT (-1)
#endif

#define IS(planted, fault) ((int)(planted) == (int)(fault))
#define IS_ONE_OF(fault, a, b, c, d, ...) \
    (IS(a, fault) | IS(b, fault) | IS(c, fault) | IS(d, fault))
#define IS_AMONG(fault, ...) IS_ONE_OF(fault, __VA_ARGS__, -2, -3, -4, -5)
#define HAS(fault) IS_AMONG(fault, FAULT)

#endif
