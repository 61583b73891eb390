/* Settings, steps and failures as people read them. */
#include "engine/runner.h"
#include "engine/text.h"

#include <inttypes.h>

const char *const hf_fault_names[] = {[HF_ALLOCATIONS] = "fail_alloc", [HF_CLONES] = "fail_clone"};

const char *hf_kind_name(hf_fuzz_kind kind)
{
    static const char *const kinds[] = {
        [HF_FUZZ_MISMATCH] = "mismatch",   [HF_FUZZ_OWNERSHIP] = "ownership",
        [HF_FUZZ_LEAK] = "leak",           [HF_FUZZ_ALLOCATOR] = "allocator",
        [HF_FUZZ_INVARIANT] = "invariant", [HF_FUZZ_FAILED_CHECK] = "failed_check",
        [HF_FUZZ_HANG] = "hang",
    };
    return kinds[kind];
}

void hf_print_header(FILE *out, const hf_fuzz_target *target)
{
    fprintf(out, HF_TEXT_MAGIC " %d %s\n", HF_TRACE_VERSION, target->name);
}

void hf_print_setting(FILE *out, const hf_fuzz_setting *setting, unsigned value)
{
    fprintf(out, "%s %s\n", setting->name, setting->values[value]);
}

void hf_print_faults(FILE *out, const hf_faults *faults)
{
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        for (unsigned i = 0; i < faults->count[resource]; i++)
            fprintf(out, "%s %" PRId64 "\n", hf_fault_names[resource], faults->at[resource][i]);
}

int hf_print_operation(FILE *out, const hf_step *step)
{
    int length = fprintf(out, "%s", step->operation->name);
    for (unsigned i = 0; i < hf_argument_count(step->operation); i++)
        length += fprintf(out, " %" PRId64, step->arguments[i]);
    return length;
}

void hf_print_step(FILE *out, const hf_step *step)
{
    hf_print_faults(out, &step->faults);
    hf_print_operation(out, step);
    fputc('\n', out);
}

void hf_print_failure(FILE *out, const hf_failure *failure)
{
    fprintf(out, "holdfast: %s (%s) in %s, step %zu\n  %s\n  checked at %s:%d\n",
            hf_kind_name(failure->kind), failure->check, failure->operation, failure->step,
            failure->message, failure->file, failure->line);
}
