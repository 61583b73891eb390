/* The parameters that shape an instance's struct, which its declaration and its implementation must
 * share: as a number for the compiler to compare, and as a text for the linker. */

#ifdef HF_ALLOCATOR
#define HF_LAYOUT_ALLOCATOR "_with_HF_ALLOCATOR"
#else
#define HF_LAYOUT_ALLOCATOR ""
#endif

#ifdef HF_INDEX_64
#define HF_LAYOUT_INDEX "_with_HF_INDEX_64"
#else
#define HF_LAYOUT_INDEX ""
#endif

#if defined(HF_INLINE)
#define HF_LAYOUT_INSIDE "_with_HF_INLINE"
#define HF_LAYOUT_COUNT (int)(HF_INLINE)
#elif defined(HF_FIXED)
#define HF_LAYOUT_INSIDE "_with_HF_FIXED"
#define HF_LAYOUT_COUNT (int)(HF_FIXED)
#else
#define HF_LAYOUT_INSIDE ""
#define HF_LAYOUT_COUNT 0
#endif

#if defined(HF_IS_ARRAY)
#define HF_LAYOUT_TEMPLATE 0
#elif !defined(HF_IS_TABLE)
#define HF_LAYOUT_TEMPLATE 1
#elif !defined(HF_TABLE_PAIRS)
#define HF_LAYOUT_TEMPLATE 2
#elif !defined(HF_DECLARE_PAIR)
#define HF_LAYOUT_TEMPLATE (3 + HF_LAYOUT_CHAINS)
#else
#define HF_LAYOUT_TEMPLATE (5 + HF_LAYOUT_CHAINS)
#endif

#ifdef HF_TABLE_CHAINS
#define HF_LAYOUT_CHAINS 1
#else
#define HF_LAYOUT_CHAINS 0
#endif

#define HF_LAYOUT_SUFFIX HF_LAYOUT_ALLOCATOR HF_LAYOUT_INDEX HF_LAYOUT_INSIDE

/* Each text is in a digit of its own, by its length. */
#define HF_LAYOUT                                                                                  \
    (int)(HF_LAYOUT_TEMPLATE + 32 * sizeof(HF_LAYOUT_ALLOCATOR) + 1024 * sizeof(HF_LAYOUT_INDEX) + \
          32768 * sizeof(HF_LAYOUT_INSIDE))
