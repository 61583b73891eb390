/* The twins, which are what the proofs read. */
#ifndef HF_PLAIN_C
#define HF_PLAIN_C
#endif
#include "tests/twins/leaves.h"

const leaves plain_leaves = THESE_LEAVES;
