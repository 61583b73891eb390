#include "engine/triage/sites.h"

#include <string.h>

/* Every allocation may pass through one xmalloc, so its caller says more. */
static bool wraps_allocator(const char *function)
{
    return strstr(function, "alloc") || strstr(function, "Alloc") || strstr(function, "strdup") ||
           strstr(function, "operator new");
}

static const hf_frame *allocation_site(const hf_chain *chain)
{
    for (size_t i = 0; i < chain->count; i++)
        if (!wraps_allocator(chain->frames[i]->function) && !hf_is_private(chain->frames[i]))
            return chain->frames[i];
    return chain->count > 0 ? chain->frames[chain->count - 1] : NULL;
}

static void locate_leak(hf_trial *trial)
{
    for (size_t i = 0; i < trial->leak_count && !trial->symptom.site; i++) {
        hf_chain chain = hf_chain_of(&trial->leaks[i]);
        trial->symptom.site = allocation_site(&chain);
    }
}

/* Each function once, so that the depth of a recursion makes no difference. */
static void name_callers(hf_symptom *symptom, const hf_chain *chain, size_t site)
{
    for (size_t i = site + 1; i < chain->count; i++) {
        size_t first = site, length = strlen(symptom->callers);
        while (strcmp(chain->frames[first]->function, chain->frames[i]->function) != 0)
            first++;
        if (first == i)
            snprintf(symptom->callers + length, sizeof symptom->callers - length, "%s%s",
                     length > 0 ? "\t" : "", chain->frames[i]->function);
    }
}

void hf_locate_failure(hf_trial *trial)
{
    locate_leak(trial);
    hf_chain chain = hf_chain_of(&trial->stack);
    if (chain.count == 0)
        return;
    size_t site = 0;
    while (site < chain.count && hf_is_private(chain.frames[site]))
        site++;
    site %= chain.count;
    const hf_frame *frame = chain.frames[site];
    bool is_crash = trial->file[0] == '\0';
    if (is_crash) {
        HF_SET_TEXT(trial->file, "%s", frame->file);
        trial->line = frame->line;
    }
    /* When the harness's own reading fails, the operation before it says more than the reader. */
    if (trial->is_checking)
        return;
    if (is_crash)
        HF_SET_TEXT(trial->symptom.function, "%s", frame->function);
    trial->symptom.site = frame;
    name_callers(&trial->symptom, &chain, site);
}

void hf_print_allocations(FILE *out, const hf_trial *trial)
{
    const hf_frame *sites[HF_TRIAL_MAX_LEAKS] = {0};
    for (size_t i = 0; i < trial->leak_count; i++) {
        hf_chain chain = hf_chain_of(&trial->leaks[i]);
        sites[i] = allocation_site(&chain);
        size_t first = 0;
        while (first < i && !hf_same_line(sites[first], sites[i]))
            first++;
        for (size_t k = 0; k < chain.count && first == i; k++)
            fprintf(out, "%s\t%s\t%d%c", chain.frames[k]->function, chain.frames[k]->file,
                    chain.frames[k]->line, k + 1 < chain.count ? '\t' : '\n');
    }
}
