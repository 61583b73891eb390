/* The sparse array's struct and its companion types. */

#include "../core/bytewise.h"

typedef HF_T hf_element;
#ifndef HF_IS_TABLE
HF_ASSERT_BYTEWISE(hf_element element);
#endif
typedef bool (*hf_predicate)(const hf_element *element, void *context);

/* An allocated slot holds an element, and a free one its neighbours in the free list. */
typedef union hf_cell {
    hf_element held;
    struct {
        int32_t prev, next; /* HF_NONE at either end */
    } link;
    HF_BYTEWISE_MEMBERS(hf_cell);
} hf_cell;

typedef struct hf_sparse {
    hf_cell *cells;
    uint64_t *words; /* a set bit for each allocated slot; every other bit is clear */
    int32_t end;     /* slots that are allocated or in the free list */
    int32_t max;
    int32_t max_words; /* enough for `max` slots, or more if a growth failed half way */
    int32_t num_free;
    int32_t first_free; /* meaningful only while num_free is not 0 */
#ifdef HF_ALLOCATOR
    const hf_allocator *allocator; /* null for the default heap */
#define HF_SPARSE_ALLOCATOR(s) (s)->allocator
#else
#define HF_SPARSE_ALLOCATOR(s) ((void)(s), (const hf_allocator *)NULL)
#endif
} hf_sparse;
