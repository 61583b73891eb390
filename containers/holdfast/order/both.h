/* Gives a container its ordered functions twice: the _by forms, which call a comparator, and those
 * with HF_LESS compiled in, if it exists. It undefines its parameters:
 *
 *     HF_ORDERED_FUNCTIONS   the file that has those functions
 *     HF_BASE(name)          the names that do not depend on the order; HF_BASE(element) is the
 *                            type that is moved
 *     HF_ORDER_KEY(x)        the container's element in one of those, as an lvalue
 *     HF_ORDER_KEY_SPEC(x)   its twin in ACSL */

/* Whether x goes before y. */
typedef bool (*HF_FN(comparator))(const hf_element *x, const hf_element *y, void *context);

#undef HF_FN
#define HF_FN HF_BASE
#include "moves.h"

#define HF_ORDER(name) HF_PASTE(HF_PREFIX, _given_##name)
#include "core.h"
#include HF_ORDERED_FUNCTIONS
#include "undefine.h"

#ifdef HF_LESS
#define HF_ORDER(name) HF_PASTE(HF_PREFIX, _less_##name)
#define HF_ORDER_LESS(x, y) HF_LESS(HF_ORDER_KEY(x), HF_ORDER_KEY(y))
#define HF_ORDER_LESS_SPEC(x, y) HF_LESS_SPEC(HF_ORDER_KEY_SPEC(x), HF_ORDER_KEY_SPEC(y))
#include "core.h"
#include HF_ORDERED_FUNCTIONS
#include "undefine.h"
#endif

#undef HF_ORDERED_FUNCTIONS
#undef HF_BASE
#undef HF_ORDER_KEY
#undef HF_ORDER_KEY_SPEC
