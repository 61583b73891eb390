/* The three templates that a table's functions are built on, each under a prefix of its own: the
 * key's hooks, the value's, and the sparse array. Their functions are static in every instance. */

#undef HF_PREFIX
#define HF_PREFIX hf_key
#define HF_PART_IS_KEY
#include "part.h"
#undef HF_PART_IS_KEY
#undef HF_PREFIX
#define HF_PREFIX HF_NAME
#include "hash.h"

#ifdef HF_TABLE_PAIRS
#undef HF_STRING
#ifdef HF_VALUE_DROP
#define HF_DROP HF_VALUE_DROP
#endif
#ifdef HF_VALUE_CLONE
#define HF_CLONE HF_VALUE_CLONE
#endif
#ifdef HF_VALUE_EQUAL
#define HF_EQUAL HF_VALUE_EQUAL
#endif
#ifdef HF_VALUE_LESS
#define HF_LESS HF_VALUE_LESS
#endif
#ifdef HF_VALUE_EQUAL_SPEC
#define HF_EQUAL_SPEC HF_VALUE_EQUAL_SPEC
#else
#define HF_EQUAL_SPEC HF_EQUAL
#endif
#ifdef HF_VALUE_LESS_SPEC
#define HF_LESS_SPEC HF_VALUE_LESS_SPEC
#else
#define HF_LESS_SPEC HF_LESS
#endif
#undef HF_PREFIX
#define HF_PREFIX hf_value
#include "part.h"
#undef HF_PREFIX
#define HF_PREFIX HF_NAME
#endif

#include "element.h"

#define HF_COMPARABLE_SPEC(x) HF_PASTE(HF_NAME, _key_comparable)(HF_PASTE(HF_NAME, _key_of)(x))
#ifdef HF_TABLE_OWNS
#define HF_DROP HF_PASTE(HF_NAME, _drop_element_)
#ifdef HF_TABLE_COPIES
#define HF_CLONE(copy, original) HF_PASTE(HF_NAME, _clone_element_)(copy, original, hf_with)
#endif
#endif
#ifdef HF_TABLE_CHAINS
#undef HF_NO_SORT
#define HF_NO_SORT
#endif
#undef HF_PREFIX
#define HF_PREFIX hf_sparse
#undef HF_PUBLIC
#define HF_PUBLIC static inline
#include "../sparse_array/contents.h"
#undef HF_PUBLIC
#define HF_PUBLIC HF_LINKAGE
#undef HF_PREFIX
#define HF_PREFIX HF_NAME

typedef HF_SLOTS(cell_) hf_cell;
