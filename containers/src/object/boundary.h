/* All that WP cannot model, and so all that is trusted: the lock, the memory of objects, classes
 * and names, and callbacks. No function here decides which object lives. */

#include "boundary/lock.h"
#include "boundary/blocks.h"
#include "boundary/texts.h"
#include "boundary/classes.h"
#include "boundary/bodies.h"
#include "boundary/references.h"
#include "boundary/callbacks.h"
