/* Injected failure: refusing the k-th allocation or clone of an operation. */
#include "engine/tracking.h"

static struct injection {
    hf_faults planned;
    int64_t requests[HF_RESOURCES];
    hf_fuzz_refusals refused;
    bool allowed;
} now;

void hf_faults_begin_operation(const hf_faults *faults)
{
    now = (struct injection){.planned = *faults};
}

void hf_fuzz_begin_failures(void)
{
    now.refused = (hf_fuzz_refusals){0};
    now.allowed = true;
}

hf_fuzz_refusals hf_fuzz_end_failures(void)
{
    now.allowed = false;
    return now.refused;
}

static bool is_due(hf_resource resource)
{
    if (!now.allowed)
        return false;
    now.requests[resource]++;
    for (unsigned i = 0; i < now.planned.count[resource]; i++)
        if (now.planned.at[resource][i] == now.requests[resource])
            return true;
    return false;
}

bool hf_faults_refuse_allocation(size_t new_size, bool grows)
{
    if (!is_due(HF_ALLOCATIONS) && new_size <= HF_FUZZ_LARGEST_BLOCK)
        return false;
    if (grows)
        now.refused.growths++;
    else
        now.refused.shrinks++;
    return true;
}

bool hf_faults_refuse_clone(void)
{
    if (!is_due(HF_CLONES))
        return false;
    now.refused.clones++;
    return true;
}
