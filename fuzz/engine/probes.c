#include "engine/probes.h"

#include "engine/mutator.h"
#include "engine/runs.h"

enum { REPEATS = 300, MUTANTS = 100 };

static uint8_t bytes[(REPEATS + 2 + HF_FUZZ_MAX_OPERATIONS) * HF_RECORD_MAX_SIZE];
_Static_assert(sizeof bytes >= HF_MUTANT_MAX_SIZE, "a mutant must fit");

/* Gives every argument the same operand, except that a run's keys all differ. */
static size_t append(size_t size, const hf_shape *shape, uint8_t number, hf_operand operand)
{
    hf_record record = {.code = number, .count = shape->argument_counts[number]};
    for (unsigned i = 0; i < record.count; i++) {
        bool is_fixed = shape->repeated[number] && i != HF_RUN_COUNT;
        record.operands[i] = is_fixed ? (hf_operand){HF_ANCHOR_EXACT, 1} : operand;
    }
    return size + hf_write_record(&record, bytes + size);
}

/* One operation takes the container as far as it can, and then each of them runs on the result. */
static hf_bytes pushing(const hf_shape *shape, uint8_t number)
{
    size_t size = 0;
    for (int64_t i = 0; i < REPEATS && !shape->repeated[number]; i++)
        size = append(size, shape, number, (hf_operand){HF_ANCHOR_EXACT, i});
    size = append(size, shape, number, (hf_operand){HF_ANCHOR_HIGH, 0});
    size = append(size, shape, number, (hf_operand){HF_ANCHOR_FAR_HIGH, 0});
    for (unsigned i = 0; i < shape->operation_count; i++)
        size = append(size, shape, shape->numbers[i], (hf_operand){HF_ANCHOR_EXACT, 1});
    return (hf_bytes){bytes, size};
}

void hf_for_each_probe(const hf_shape *shape, void (*take)(hf_bytes trace))
{
    for (unsigned i = 0; i < shape->operation_count; i++)
        take(pushing(shape, shape->numbers[i]));
    /* These mix the operations, and vary the settings. */
    hf_bytes mutant = {bytes, 0};
    for (uint64_t seed = 1; seed <= MUTANTS; seed++) {
        mutant.size = hf_mutate(shape, seed, mutant, (hf_bytes){0}, bytes, HF_MUTANT_MAX_SIZE);
        take(mutant);
    }
}
