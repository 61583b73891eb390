/* Settings, steps and failures as people read them. */
#include "engine/runner.h"

#include <inttypes.h>

void hf_print_setting(FILE *out, const hf_fuzz_setting *setting, unsigned value)
{
    fprintf(out, "%s %s\n", setting->name, setting->values[value]);
}

void hf_print_step(FILE *out, const hf_step *step)
{
    static const char *const faults[] = {
        [HF_ALLOCATIONS] = "fail_alloc", [HF_CLONES] = "fail_clone"};
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        for (unsigned i = 0; i < step->faults.count[resource]; i++)
            fprintf(out, "%s %" PRId64 "\n", faults[resource], step->faults.at[resource][i]);
    fputs(step->operation->name, out);
    for (unsigned i = 0; i < hf_argument_count(step->operation); i++)
        fprintf(out, " %" PRId64, step->arguments[i]);
    fputc('\n', out);
}

void hf_print_failure(FILE *out, const hf_failure *failure)
{
    static const char *const kinds[] = {
        [HF_FUZZ_MISMATCH] = "mismatch",   [HF_FUZZ_OWNERSHIP] = "ownership",
        [HF_FUZZ_LEAK] = "leak",           [HF_FUZZ_ALLOCATOR] = "allocator",
        [HF_FUZZ_INVARIANT] = "invariant", [HF_FUZZ_FAILED_CHECK] = "failed_check",
        [HF_FUZZ_HANG] = "hang",
    };
    fprintf(out, "holdfast: %s (%s) in %s, step %zu\n  %s\n  checked at %s:%d\n",
            kinds[failure->kind], failure->check, failure->operation, failure->step,
            failure->message, failure->file, failure->line);
}
