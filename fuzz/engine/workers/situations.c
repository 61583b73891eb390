#include "engine/workers/situations.h"

#include "engine/workers/children.h"

enum { PLACES = 1 << 16, DEATHS_BEFORE_SKIPPING = 3, MOST_SKIPPED = 64 };

static hf_situation *table;

void hf_situations_open(void)
{
    table = hf_shared_memory(PLACES * sizeof *table);
}

hf_situation *hf_situation_of(const hf_step *call, size_t size)
{
    uint64_t hash = hf_hash_in(call->operation->number, hf_size_bucket(size));
    hash = hf_hash_in(hash, call->at_top);
    for (unsigned i = 0; i < HF_FUZZ_MAX_ARGUMENTS && call->operation->arguments[i]; i++)
        hash = hf_hash_in(hash, call->arguments[i] == 0);
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        hash = hf_hash_in(hash, call->faults.count[resource] > 0);
    return &table[hash % PLACES];
}

bool hf_situation_is_due(hf_situation *situation)
{
    if (situation->deaths < DEATHS_BEFORE_SKIPPING || situation->skipped >= situation->deaths) {
        situation->skipped = 0;
        return true;
    }
    situation->skipped++;
    return false;
}

void hf_situation_note(hf_situation *situation, bool has_died)
{
    if (!has_died)
        situation->deaths = 0;
    else if (situation->deaths < MOST_SKIPPED)
        situation->deaths += 1 + situation->deaths / 2;
}
