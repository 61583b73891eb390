/* The `sort` target. operations.h and integers.h have the rest. */
#include "targets/shared/ordered/episodes.h"
#include "targets/shared/ordered/settings.h"

HF_FUZZ_TARGET(sort) = {
    .settings = {&hf_fuzz_variants, &order_setting, &form_setting},
    .fails_allocations = true,
};
