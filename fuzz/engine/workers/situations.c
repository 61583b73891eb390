#include "engine/workers/situations.h"

#include "engine/workers/children.h"

enum { PLACES = 1 << 20, RISK_OF_A_DEATH = 16 };
/* Debts are counted in traces, so that a seed means the same on a busy machine. */
enum { COST_OF_A_DEATH = 24, COST_OF_A_MS = 6, CREDIT = 1000 };

static struct {
    long debts[2]; /* of the operations, and of destroying */
    hf_situation table[PLACES];
    hf_situation destroying[HF_SIZE_BUCKETS];
} * known;

void hf_situations_open(void)
{
    known = hf_shared_memory(sizeof *known);
    for (unsigned bucket = 0; bucket < HF_SIZE_BUCKETS; bucket++)
        known->destroying[bucket].is_destroying = true;
}

hf_situation *hf_situation_of(const hf_step *call, size_t size, uint64_t settings)
{
    uint64_t marks = call->at_top;
    for (unsigned i = 0; i < HF_FUZZ_MAX_ARGUMENTS && call->operation->arguments[i]; i++)
        marks = 2 * marks + (call->arguments[i] == 0);
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        marks = 2 * marks + (call->faults.count[resource] > 0);
    uint64_t place = (marks * HF_SIZE_BUCKETS + hf_size_bucket(size)) * HF_FUZZ_MAX_OPERATIONS;
    return &known->table[hf_hash_in(settings, place + call->operation->number) % PLACES];
}

hf_situation *hf_situation_of_destroying(size_t size)
{
    return &known->destroying[hf_size_bucket(size)];
}

bool hf_situation_must_wait(const hf_situation *situation)
{
    return situation->risk > 0 && known->debts[situation->is_destroying] > CREDIT;
}

void hf_situations_note_trace(void)
{
    for (size_t i = 0; i < sizeof known->debts / sizeof *known->debts; i++)
        known->debts[i] -= known->debts[i] > 0;
}

void hf_situation_note_pass(hf_situation *situation)
{
    situation->risk -= situation->risk > 0;
}

void hf_situation_note_death(hf_situation *situation, long lost_ms)
{
    if (situation->risk <= UINT8_MAX - RISK_OF_A_DEATH)
        situation->risk += RISK_OF_A_DEATH;
    /* A debt without a limit might keep a risky call waiting for the rest of the campaign. */
    long *debt = &known->debts[situation->is_destroying];
    *debt += COST_OF_A_DEATH + COST_OF_A_MS * lost_ms;
    *debt = *debt < 2L * CREDIT ? *debt : 2L * CREDIT;
}
