/* What the drivers for Eva share. Any allocation may fail, and each driver then stops early.
 * -DUSE_AFTER_FREE and -DUNINITIALISED plant a fault, to show that the analysis can see one. */
#include <stdbool.h>

/* Storing a value here is a read of it. */
static volatile int sink;

/* If `holds` may be false, this is an alarm. */
#define EXPECT(holds) (sink = 1 / (int)(holds))
