/* The array's struct and its companion types. */

#if !defined(HF_WITH_BODIES) && (defined(HF_FIXED) || defined(HF_INLINE))
#undef HF_PART_TYPE
#define HF_PART_TYPE HF_INSIDE_TYPE
#endif

HF_PART_TYPE(hf_element, "HF_T", HF_T); /* the type must be declared before the template */
#ifdef HF_WITH_BODIES
HF_ASSERT_BYTEWISE(hf_element element);
#endif
typedef HF_ARRAY_INDEX hf_index;
typedef bool (*hf_predicate)(const hf_element *element, void *context);
#ifdef HF_KEY
HF_TYPEDEF(HF_FN(key), HF_KEY);
#else
typedef hf_element HF_FN(key);
#endif

#if defined(HF_FIXED) || defined(HF_INLINE)
HF_STATIC_ASSERT(HF_ARRAY_INSIDE > 0, "HF_INLINE or HF_FIXED must be at least 1");
#endif
HF_STATIC_ASSERT(HF_ARRAY_INSIDE <= HF_ARRAY_CEILING && HF_ARRAY_CEILING <= HF_ARRAY_INDEX_MAX,
                 "HF_LIMIT or HF_FIXED must be at least HF_INLINE, and fit the index type");

#if defined(HF_INLINE)
#define HF_ARRAY_BLOCK(a) (a)->heap
#elif !defined(HF_FIXED)
#define HF_ARRAY_BLOCK(a) (a)->data
#endif

#ifdef HF_ALLOCATOR
#define HF_ARRAY_ALLOCATOR(a) (a)->allocator
#else
#define HF_ARRAY_ALLOCATOR(a) ((void)(a), (const hf_allocator *)NULL)
#endif

#ifdef HF_WITH_STRUCT
/* It never points into itself, so it may be moved bytewise. */
typedef struct HF_NAME {
#if defined(HF_FIXED)
    hf_index num;
#elif defined(HF_INLINE)
    hf_element *heap; /* null while the elements are inside */
    hf_index num;
    hf_index max; /* of `heap`, so 0 while the elements are inside */
#else
    hf_element *data;
    hf_index num;
    hf_index max;
#endif

#ifdef HF_ALLOCATOR
    const hf_allocator *allocator; /* null for the default heap */
#endif

#if defined(HF_FIXED) || defined(HF_INLINE)
    hf_element inside[HF_ARRAY_INSIDE];
#endif
} HF_NAME; /* nothing else may have this name: if something does, change HF_NAME */
#endif

#ifdef HF_WITH_BODIES
/* The element whose bytes are all zero. */
/* NOLINTNEXTLINE(misc-misplaced-const): an element may be a pointer */
static const hf_element HF_FN(zero_) = HF_ALL_ZERO;
#endif
