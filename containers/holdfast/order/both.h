/* Gives a container its ordered functions twice: the _by forms, which call a comparator, and those
 * with HF_LESS compiled in, if it exists. HF_ORDERED_FUNCTIONS names the file that has them. */

#define HF_ORDER(name) HF_PASTE(HF_NAME, _given_##name)
#include "core.h"
#include HF_ORDERED_FUNCTIONS
#include "undefine.h"

#ifdef HF_LESS
#define HF_ORDER(name) HF_PASTE(HF_NAME, _less_##name)
#define HF_ORDER_LESS HF_LESS
#define HF_ORDER_LESS_SPEC HF_LESS_SPEC
#ifdef HF_COMPARABLE_SPEC
#define HF_ORDER_COMPARABLE HF_COMPARABLE_SPEC
#endif
#include "core.h"
#include HF_ORDERED_FUNCTIONS
#include "undefine.h"
#endif

#undef HF_ORDERED_FUNCTIONS
