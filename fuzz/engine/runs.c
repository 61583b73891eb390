#include "engine/runs.h"

HF_FUZZ_ARGUMENT(hf_run_count, "count")
{
    return hf_fuzz_between(1, HF_LONGEST_RUN);
}

HF_FUZZ_ARGUMENT(hf_run_stride, "stride")
{
    return (hf_fuzz_range){.low = INT16_MIN, .high = INT16_MAX, .mark = 0};
}

/* A call that adds or removes one element is usually quick. But so does one that builds the container
   anew, a size larger each time, so neither its size nor its items can be free. */
size_t hf_work_of_call(size_t before, size_t after, size_t items)
{
    enum { SHARE_FOR_ONE_ELEMENT = 1024, FREE_ITEMS = 16 };
    size_t larger = after > before ? after : before;
    bool is_by_one = after == before + 1 || after + 1 == before;
    return (is_by_one ? larger / SHARE_FOR_ONE_ELEMENT : larger) + (items > FREE_ITEMS ? items : 0);
}

const hf_fuzz_operation *hf_run_of(const hf_fuzz_operation *operation, unsigned number)
{
    static struct {
        hf_fuzz_operation operation;
        char name[128];
    } runs[HF_FUZZ_MAX_OPERATIONS];
    snprintf(runs[number].name, sizeof runs[number].name, "%s_run", operation->name);
    hf_fuzz_operation *run = &runs[number].operation;
    *run = (hf_fuzz_operation){.name = runs[number].name,
                               .number = number,
                               .arguments = {&hf_run_count, &hf_run_stride},
                               .repeats = operation};
    for (unsigned i = HF_RUN_ARGUMENTS; i < HF_FUZZ_MAX_ARGUMENTS; i++)
        run->arguments[i] = operation->arguments[i - HF_RUN_ARGUMENTS];
    return run;
}

HF_COPIES_STRUCTS hf_step hf_call_in_run(const hf_step *run, int64_t index)
{
    hf_step call = {.operation = run->operation->repeats};
    for (unsigned i = 0; i < hf_argument_count(call.operation); i++)
        call.arguments[i] = hf_to_signed((uint64_t)run->arguments[HF_RUN_ARGUMENTS + i] +
                                         (uint64_t)(index * run->arguments[HF_RUN_STRIDE]));
    if (index == run->arguments[HF_RUN_COUNT] - 1)
        call.faults = run->faults;
    return call;
}

const hf_fuzz_operation *hf_run_among(const hf_fuzz_target *target,
                                      const hf_fuzz_operation *operation)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++) {
        const hf_fuzz_operation *run = target->operations->by_number[number];
        if (run && run->repeats && run->repeats->number == operation->number)
            return run;
    }
    return NULL;
}

hf_step hf_run_from(const hf_fuzz_operation *run, const hf_step *first, int64_t count,
                    int64_t stride)
{
    hf_step step = {.operation = run, .arguments = {count, stride}};
    for (unsigned i = HF_RUN_ARGUMENTS; i < hf_argument_count(run); i++)
        step.arguments[i] = first->arguments[i - HF_RUN_ARGUMENTS];
    return step;
}

int64_t hf_calls_in_step(const hf_step *step)
{
    return step->operation->repeats ? step->arguments[HF_RUN_COUNT] : 1;
}
