/* The table's types. Three templates are included on the way, each under a prefix of its own: the
 * key's hooks, the value's, and the sparse array. */

#include "../core/bytewise.h"

#ifdef HF_TABLE_PAIRS
typedef HF_KEY hf_key;
typedef HF_VALUE hf_value;
HF_ASSERT_BYTEWISE(hf_key key; hf_value value);
#else
typedef HF_T hf_key;
HF_ASSERT_BYTEWISE(hf_key key);
#endif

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

typedef struct {
    hf_key key;
    hf_value value;
#ifdef HF_TABLE_CHAINS
    int32_t earlier_; /* the key's previous pair; in its first, -1 minus its last */
    int32_t later_;   /* its next pair, or HF_NONE */
#endif
} HF_FN(pair);
typedef HF_FN(pair) hf_element;
#else
typedef hf_key hf_element;
#endif

#include "element.h"

#undef HF_T
#define HF_T HF_PASTE(HF_NAME, _element)
#define HF_COMPARABLE_SPEC(x) HF_PASTE(HF_NAME, _key_comparable)(HF_PASTE(HF_NAME, _key_of)(x))
#ifdef HF_TABLE_OWNS
#define HF_DROP HF_PASTE(HF_NAME, _drop_element_)
#ifdef HF_TABLE_COPIES
#define HF_CLONE HF_PASTE(HF_NAME, _clone_element_)
#endif
#endif
#ifdef HF_TABLE_CHAINS
#undef HF_NO_SORT
#define HF_NO_SORT
#endif
#undef HF_PREFIX
#define HF_PREFIX hf_sparse
#include "../sparse_array/contents.h"
#undef HF_PREFIX
#define HF_PREFIX HF_NAME

typedef HF_SLOTS(cell_) hf_cell;

typedef struct hf_table {
    hf_sparse slots;
    uint8_t *groups;
    int64_t num_groups; /* those in use: enough for every slot, allocated or free */
    int64_t max_groups; /* those of the block */
    int64_t patience;   /* overflow flags that may yet be set before the index is rebuilt */
    int64_t secret;     /* a copy of the hashes', once there are groups: it is quicker to read */
} hf_table;
