/* Gives a table the steps of sorting.h, with the comparison of its keys or of its values compiled
 * in. It takes that file's parameters, and undefines these too:
 *
 *     HF_BY_PART(name)      the names of that part's hooks
 *     HF_PART_OF(element)   that part of an element, as an lvalue */

#undef HF_PREFIX
#define HF_PREFIX hf_sparse
#include "../sparse_array/ordering.h"
#define HF_ORDER_LESS(x, y) \
    HF_BY_PART(less_)(&HF_PART_OF(HF_ORDER_KEY(x)), &HF_PART_OF(HF_ORDER_KEY(y)))
#define HF_ORDER_LESS_SPEC(x, y) \
    HF_BY_PART(is_less_)(HF_PART_OF(HF_ORDER_KEY_SPEC(x)), HF_PART_OF(HF_ORDER_KEY_SPEC(y)))
#include "../order/core.h"
#include "../sparse_array/sort_cells.h"
#undef HF_PREFIX
#define HF_PREFIX HF_NAME

#include "sorting.h"

#include "../order/undefine.h"
#undef HF_BASE
#undef HF_ORDER_KEY
#undef HF_ORDER_KEY_SPEC
#undef HF_BY_PART
#undef HF_PART_OF
