/* Looping over the elements of a sparse array, or of a table that is built on one. */
#ifndef HF_SPARSE_ARRAY_FOR_EACH_H
#define HF_SPARSE_ARRAY_FOR_EACH_H

#include "../bit_array/cursor_type.h"

/* Loops the cursor `it` over the elements of `s`, a pointer to a container of type `name`, which is
 * evaluated at each step. The body may add and remove: each step goes to the next higher index or id
 * that has an element then. */
#define HF_SPARSE_FOR_EACH(name, it, s) \
    for (hf_bit_cursor it = name##_first(s, 0); (it).index != HF_NONE; (it) = name##_next(s, it))
#define HF_SET_FOR_EACH HF_SPARSE_FOR_EACH
#define HF_MAP_FOR_EACH HF_SPARSE_FOR_EACH
#define HF_MULTIMAP_FOR_EACH HF_SPARSE_FOR_EACH

#endif
