#include "engine/workers/novelty.h"

#include "engine/workers/children.h"

enum { PLACES = 1 << 16, CHECKS = 64 };

typedef struct known_place {
    uint64_t place, count;
    size_t least_size;
} known_place;

static size_t count;
static known_place *places;
/* For each counter, a bit for each check that a trace which reached it has failed. One that passes
   sets them all. */
static uint64_t *seen;
static uint64_t *checks;

void hf_novelty_open(size_t counter_count)
{
    count = counter_count;
    places = hf_shared_memory(PLACES * sizeof *places);
    seen = hf_shared_memory((count + 1) * sizeof *seen);
    checks = hf_shared_memory(CHECKS * sizeof *checks);
}

static uint64_t bit_of(uint64_t check)
{
    unsigned index = 0;
    while (index + 1 < CHECKS && checks[index] != 0 && checks[index] != check)
        index++;
    checks[index] = check;
    return (uint64_t)1 << index;
}

/* Returns whether any counter that was reached lacks one of `bits`. */
HF_READS_COUNTERS static bool lacks(const uint8_t *counters, uint64_t bits, bool sets_them)
{
    uint64_t lacking = 0;
    for (size_t i = 0; (i = hf_next_counted(counters, i, count)) < count; i++) {
        lacking |= bits & ~seen[i];
        seen[i] |= sets_them ? bits : 0;
    }
    return lacking != 0;
}

void hf_novelty_note_pass(const uint8_t *counters)
{
    lacks(counters, UINT64_MAX, true);
}

/* A place that another has pushed out counts as new again. */
static known_place *entry_for(uint64_t place)
{
    known_place *entry = &places[place % PLACES];
    if (entry->place != place)
        *entry = (known_place){.place = place, .least_size = SIZE_MAX};
    return entry;
}

bool hf_novelty_of_failure(hf_signature signature, size_t trace_size, const uint8_t *counters)
{
    const known_place *known = entry_for(signature.place);
    bool is_power_of_8 = (known->count & (known->count - 1)) == 0 && known->count % 7 == 1;
    return is_power_of_8 || trace_size < known->least_size / 4 ||
           lacks(counters, bit_of(signature.check), false);
}

void hf_novelty_note_failure(hf_signature signature, size_t trace_size, const uint8_t *counters)
{
    known_place *known = entry_for(signature.place);
    known->count++;
    if (trace_size < known->least_size / 4)
        known->least_size = trace_size;
    lacks(counters, bit_of(signature.check), true);
}
