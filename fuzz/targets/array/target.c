/* The `array` target: every public function of <holdfast/array.h> against its model. Each variant is
   a file that ends with variant.h, and between them they use every template parameter. */
#include "targets/shared/heap.h"

static const hf_fuzz_setting allocator_setting = {"allocator", allocator_names};

HF_FUZZ_TARGET(array) = {
    .settings = {&hf_fuzz_variants, &allocator_setting},
    .fails_allocations = true,
    .fails_clones = true,
};
