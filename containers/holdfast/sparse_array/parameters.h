/* Checks the sparse array's parameters. */

#include "../core/parameters.h"

#if !defined(HF_ELEMENT_OK)
/* The error is already given. */
#elif defined(HF_INLINE)
#error "HF_INLINE is not an option of a sparse array"
#elif defined(HF_FIXED)
#error "HF_FIXED is not an option of a sparse array"
#elif defined(HF_INDEX_64)
#error "HF_INDEX_64 is not an option of a sparse array"
#elif defined(HF_LIMIT)
#error "HF_LIMIT is not an option of a sparse array"
#elif defined(HF_GROWTH)
#error "HF_GROWTH is not an option of a sparse array"
#else
#define HF_SPARSE_PARAMETERS_OK

/* A short name for the struct. */
#define hf_sparse HF_NAME
#endif
