/* The table's struct and its companion types. */

#if defined(HF_DECLARE_PAIR) && !defined(HF_WITH_BODIES)
#undef HF_PART_TYPE
#define HF_PART_TYPE HF_INSIDE_TYPE
#endif

#ifdef HF_TABLE_PAIRS
HF_KEY_TYPE(hf_key, "HF_KEY", HF_KEY);        /* the type must be declared before the template */
HF_PART_TYPE(hf_value, "HF_VALUE", HF_VALUE); /* the type must be declared before the template */
#ifdef HF_WITH_BODIES
HF_ASSERT_BYTEWISE(hf_key key; hf_value value);
#endif

typedef struct HF_FN(pair) HF_FN(pair);
#ifdef HF_TABLE_WITH_PAIR
struct HF_FN(pair) {
    hf_key key;
    hf_value value;
#ifdef HF_TABLE_CHAINS
    int32_t earlier_; /* the key's previous pair; in its first, -1 minus its last */
    int32_t later_;   /* its next pair, or HF_NONE */
#endif
};
#endif
typedef HF_FN(pair) hf_element;
#else
HF_KEY_TYPE(hf_key, "HF_T", HF_T); /* the type must be declared before the template */
#ifdef HF_WITH_BODIES
HF_ASSERT_BYTEWISE(hf_key key);
#endif
typedef hf_key hf_element;
#endif

#undef HF_PREFIX
#define HF_PREFIX hf_sparse
#include "../sparse_array/type.h"
#undef HF_PREFIX
#define HF_PREFIX HF_NAME

#ifdef HF_WITH_STRUCT
typedef struct HF_NAME {
    hf_sparse slots;
    struct hf_index_byte *groups;
    int64_t num_groups; /* those in use: enough for every slot, allocated or free */
    int64_t max_groups; /* those of the block */
    int64_t patience;   /* overflow flags that may yet be set before the index is rebuilt */
    int64_t secret;     /* a copy of the hashes', once there are groups: it is quicker to read */
} HF_NAME;              /* nothing else may have this name: if something does, change HF_NAME */
#endif
