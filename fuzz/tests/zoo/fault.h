/* Each container in the zoo is correct as it stands. Compile it with -DFAULT=NAME to plant one of the
   faults that its enum lists. shortest/FILE-name.ops is the shortest trace known to show that one. */
#ifndef ZOO_FAULT_H
#define ZOO_FAULT_H

#include <holdfast/fuzz.h>

#include <assert.h>
#include <string.h>

#ifndef FAULT
#define FAULT (-1)
#endif

#define HAS(fault) ((int)(FAULT) == (int)(fault))

#endif
