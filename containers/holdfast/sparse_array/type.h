/* The sparse array's struct and its companion types. The sets and maps include this too, under a
 * longer prefix. */

/* A short name for the union in each of the slots. */
#define hf_cell HF_FN(cell_)

#ifdef HF_IS_TABLE
typedef HF_PASTE(HF_NAME, _element) hf_element;
#else
HF_PART_TYPE(hf_element, "HF_T", HF_T); /* the type must be declared before the template */
#ifdef HF_WITH_BODIES
HF_ASSERT_BYTEWISE(hf_element element);
#endif
#endif
typedef bool (*hf_predicate)(const hf_element *element, void *context);

#ifdef HF_WITH_BODIES
/* An allocated slot holds an element, and a free one its neighbours in the free list. */
typedef union hf_cell {
    hf_element held;
    struct {
        int32_t prev, next; /* HF_NONE at either end */
    } link;
    HF_BYTEWISE_MEMBERS(hf_cell);
} hf_cell;
#define HF_SPARSE_CELL hf_cell
#else
/* Only the implementation can define it, as it needs the element complete. */
#define HF_SPARSE_CELL union hf_cell
#endif

#ifdef HF_WITH_STRUCT
typedef struct HF_PREFIX {
    HF_SPARSE_CELL *cells;
    uint64_t *words; /* a set bit for each allocated slot; every other bit is clear */
    int32_t end;     /* slots that are allocated or in the free list */
    int32_t max;
    int32_t max_words; /* enough for `max` slots, or more if a growth failed half way */
    int32_t num_free;
    int32_t first_free; /* meaningful only while num_free is not 0 */
#ifdef HF_ALLOCATOR
    const hf_allocator *allocator; /* null for the default heap */
#endif
} HF_PREFIX; /* nothing else may have this name: if something does, change HF_NAME */
#endif

#ifdef HF_ALLOCATOR
#define HF_SPARSE_ALLOCATOR(s) (s)->allocator
#else
#define HF_SPARSE_ALLOCATOR(s) ((void)(s), (const hf_allocator *)NULL)
#endif
