/* Fuzz a container against a model: describe it with an adapter, or with operations of your own.
   Compile with -Ifuzz, as C11 or C++. docs/fuzzing.md is the manual. */
#ifndef HF_FUZZ_H
#define HF_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "fuzz/items.h"    /* elements that know when they are dropped */
#include "fuzz/memory.h"   /* tracked allocation and injected failure */
#include "fuzz/checks.h"   /* reporting a failure */
#include "fuzz/code.h"     /* writing a reproducer */
#include "fuzz/show.h"     /* showing the state */
#include "fuzz/target.h"   /* custom operations */
#include "fuzz/adapters.h" /* describing a container by its functions */

#ifdef __cplusplus
}
#endif

#endif
