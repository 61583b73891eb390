/* Putting the program's target together. */
#ifndef HF_DRIVERS_LOADING_H
#define HF_DRIVERS_LOADING_H

#include "engine/target.h"

/* The definition's operations, the program's rules, its variants' and all their runs, as one target.
   Call it once. */
hf_fuzz_target hf_load_target(void);

#endif
