/* Checks the sparse array's parameters. */

#include "../core/strays.h"

#include "../core/parameters.h"

#ifdef HF_ELEMENT_OK
#define HF_SPARSE_PARAMETERS_OK

/* A short name for the struct. No variable can hide a tag. */
#define hf_sparse struct HF_NAME
#endif
