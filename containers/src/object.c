/* The object registry. It is one unit, so that the collector's steps can be inlined. */
#include <holdfast/object.h>

#include "object/state.h"
#ifdef __FRAMAC__
#include "object/sieve.acsl"
#include "object/state.acsl"
#include "object/mark.acsl"
#endif

/* The workings. */
#include "object/boundary.h" /* all that is trusted: locks, users' memory, callbacks */
#include "object/records.h"  /* reading the table */
#include "object/sieve.h"    /* where the objects of a class or an outer may be */
#include "object/table.h"    /* the only code that changes the table */
#include "object/names.h"    /* choosing and claiming a name */
#include "object/build.h"    /* making an object and its subobjects */
#include "object/mark.h"     /* finding what is reachable */
#include "object/queues.h"   /* the order in which the condemned are dealt with */
#include "object/holds.h"    /* which of them a callback may still read */
#include "object/purge.h"    /* beginning, finishing and freeing them */

/* The operations. */
#include "object/lookup.h"  /* find_object, iteration, weak handles */
#include "object/new.h"     /* new_object, default_object, rename */
#include "object/pins.h"    /* roots, pending kill, the permanent pool */
#include "object/collect.h" /* collect, purge, why_alive */
#include "object/life.h"    /* create, destroy */
