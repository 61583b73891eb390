/* Checks the array's parameters, and derives from them what the other files ask. */

#define HF_IS_ARRAY
#include "../core/strays.h"

#include "../core/parameters.h"

#if !defined(HF_ELEMENT_OK)
/* The error is already given. */
#elif defined(HF_KEY) && !defined(HF_HAS_KEY)
#error "HF_HAS_KEY is missing: HF_KEY needs it"
#elif defined(HF_HAS_KEY) && !defined(HF_KEY)
#error "HF_KEY is missing: HF_HAS_KEY needs it"
#elif defined(HF_FIXED) && defined(HF_INLINE)
#error "HF_FIXED conflicts with HF_INLINE: define one"
#elif defined(HF_FIXED) && defined(HF_ALLOCATOR)
#error "HF_FIXED conflicts with HF_ALLOCATOR: a fixed array never allocates"
#elif defined(HF_FIXED) && defined(HF_GROWTH)
#error "HF_FIXED conflicts with HF_GROWTH: a fixed array never grows"
#elif defined(HF_FIXED) && defined(HF_LIMIT)
#error "HF_FIXED conflicts with HF_LIMIT: a fixed array's size is its limit"
#else
#define HF_ARRAY_PARAMETERS_OK

#define hf_index HF_FN(index)

#if defined(HF_CLONE) || !defined(HF_DROP)
#define HF_ARRAY_COPIES
#endif

#ifndef HF_GROWTH
#define HF_GROWTH hf_grow_ue5
#endif

/* Elements that the struct itself can hold. */
#if defined(HF_FIXED)
#define HF_ARRAY_INSIDE (HF_FIXED)
#elif defined(HF_INLINE)
#define HF_ARRAY_INSIDE (HF_INLINE)
#else
#define HF_ARRAY_INSIDE 0
#endif

#ifdef HF_INDEX_64
#define HF_ARRAY_INDEX int64_t
#define HF_ARRAY_INDEX_MAX INT64_MAX
#else
#define HF_ARRAY_INDEX int32_t
#define HF_ARRAY_INDEX_MAX INT32_MAX
#endif

/* The most elements that the parameters allow, before their size in bytes is considered. */
#if defined(HF_FIXED)
#define HF_ARRAY_CEILING (HF_FIXED)
#elif defined(HF_LIMIT)
#define HF_ARRAY_CEILING (HF_LIMIT)
#else
#define HF_ARRAY_CEILING HF_ARRAY_INDEX_MAX
#endif

/* A hook's text serves as its ACSL too, unless a twin is given. */
#if defined(HF_HAS_KEY) && !defined(HF_HAS_KEY_SPEC)
#define HF_HAS_KEY_SPEC HF_HAS_KEY
#endif
#if defined(HF_DEFAULT) && !defined(HF_DEFAULT_SPEC)
#define HF_DEFAULT_SPEC HF_DEFAULT
#endif
#ifndef HF_GROWTH_SPEC
#define HF_GROWTH_SPEC HF_GROWTH
#endif

#endif
