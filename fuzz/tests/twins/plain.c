/* The twins, which are what the proofs read. */
#ifndef HF_PLAIN_C
#define HF_PLAIN_C
#endif
#include "tests/twins/leaves.h"
#include "tests/twins/sort_leaves.h"

const leaves plain_leaves = THESE_LEAVES;
const sort_leaves plain_sort_leaves = THESE_SORT_LEAVES;
