/* What the engine reads from a target's definition. */
#ifndef HF_ENGINE_TARGET_H
#define HF_ENGINE_TARGET_H

#include "engine/tracking.h"

/* The target's settings and then the items', numbered together. Traces do not store slots. */
enum { HF_SETTING_SLOTS = HF_FUZZ_MAX_SETTINGS + HF_ITEM_SETTINGS };

/* Null if the target has no such setting. */
const hf_fuzz_setting *hf_setting_at(const hf_fuzz_target *target, unsigned slot);
unsigned hf_slot_of(const hf_fuzz_target *target, const hf_fuzz_setting *setting);
unsigned hf_value_count(const hf_fuzz_setting *setting);
unsigned hf_argument_count(const hf_fuzz_operation *operation);

/* All that the mutator knows of a target. It is plain bytes, because AFL++ runs the mutator in
   its own process, which cannot load instrumented code. */
typedef struct hf_shape {
    uint8_t operation_count;
    uint8_t numbers[HF_FUZZ_MAX_OPERATIONS];
    uint8_t argument_counts[HF_FUZZ_MAX_OPERATIONS]; /* by number */
    uint8_t has_runs;
    uint8_t repeated[256]; /* by code: for a run, 1 more than the number of its operation */
    uint8_t value_counts[HF_SETTING_SLOTS];
    uint8_t fails[HF_RESOURCES];
    /* By code: if not 0, a mutant holds fewer records than this. It steers round known faults. */
    uint16_t bounds[256];
} hf_shape;

hf_shape hf_shape_of(const hf_fuzz_target *target);

/* Gives up, naming the field, if a definition leaves it null. */
#define HF_REQUIRE_FIELD(name, definition, field) \
    hf_require_field(name, #field, (definition)->field != NULL)
void hf_require_field(const char *target, const char *field, bool present);

#endif
