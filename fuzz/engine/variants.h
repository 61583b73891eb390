/* The engine's side of holdfast/fuzz/variant.h. */
#ifndef HF_ENGINE_VARIANTS_H
#define HF_ENGINE_VARIANTS_H

#include "engine/target.h"

bool hf_has_variants(void);

/* Makes `target` pass each call on to the variant that a trace chooses. Adds one form of each of their
   rules to `operations`, where it stands for all. */
void hf_adopt_variants(hf_fuzz_target *target, hf_fuzz_operations *operations);

/* The running variant's form of an operation, or null if it has none. */
const hf_fuzz_operation *hf_in_variant(const hf_fuzz_operation *operation);

#endif
