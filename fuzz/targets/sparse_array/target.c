/* The `sparse_array` target. variant.h has the rest. */
#include <holdfast/fuzz.h>

HF_FUZZ_TARGET(sparse_array) = {
    .settings = {&hf_fuzz_variants},
    .fails_allocations = true,
    .fails_clones = true,
};
