/* Injected failure: refusing the k-th allocation or clone of an operation. */
#include "engine/gaps.h"

#include <stdio.h>

static struct injection {
    hf_faults planned;
    int64_t requests[HF_RESOURCES];
    hf_fuzz_refusals refused;
    bool allowed, was_bypassed;
} now;

void hf_faults_begin_operation(const hf_faults *faults)
{
    now = (struct injection){.planned = *faults};
    hf_totals->planned_failures += faults->count[HF_ALLOCATIONS];
}

/* A reproducer counts down from the start of each call, so it is given what is left to come. */
static void write_plan(bool is_starting)
{
    static const char *const macros[] = {
        [HF_ALLOCATIONS] = "FAIL_ALLOC", [HF_CLONES] = "FAIL_CLONE"};
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++) {
        char list[HF_MAX_FAULTS * 24] = ", 0";
        size_t length = 0;
        for (unsigned i = 0; is_starting && i < now.planned.count[resource]; i++) {
            long long k = now.planned.at[resource][i] - now.requests[resource];
            if (k > 0)
                length += (size_t)snprintf(list + length, sizeof list - length, ", %lld", k);
        }
        if (now.planned.count[resource] > 0)
            hf_fuzz_write("%s(%s);", macros[resource], list + 2);
    }
}

void hf_fuzz_begin_failures(void)
{
    HF_FUZZ_IF_WRITING(write_plan(true));
    now.refused = (hf_fuzz_refusals){0};
    now.allowed = true;
}

hf_fuzz_refusals hf_fuzz_end_failures(void)
{
    HF_FUZZ_IF_WRITING(write_plan(false));
    now.allowed = false;
    /* Not sooner, since the report of a crash allocates too. */
    hf_totals->bypasses += now.was_bypassed;
    return now.refused;
}

bool hf_faults_are_allowed(void)
{
    return now.allowed;
}

void hf_faults_note_bypass(void)
{
    now.was_bypassed |= now.allowed;
}

static bool is_due(hf_resource resource)
{
    if (!now.allowed)
        return false;
    now.requests[resource]++;
    hf_totals->requests[resource]++;
    for (unsigned i = 0; i < now.planned.count[resource]; i++)
        if (now.planned.at[resource][i] == now.requests[resource]) {
            hf_totals->refusals[resource]++;
            return true;
        }
    return false;
}

size_t hf_largest_request;

bool hf_faults_refuse_allocation(size_t new_size, bool grows)
{
    if (new_size > hf_largest_request)
        hf_largest_request = new_size;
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
