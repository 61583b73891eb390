/* The `multimap` target. operations.h has the rest. */
#include <holdfast/fuzz.h>

HF_FUZZ_TARGET(multimap) = {
    .settings = {&hf_fuzz_variants},
    .fails_allocations = true,
    .fails_clones = true,
    .hashes_items = true,
};
