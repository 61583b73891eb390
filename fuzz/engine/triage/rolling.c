#include "engine/triage/rolling.h"

#include "engine/runs.h"

#include <string.h>

enum { MOST_KEPT = 8 };

bool hf_unroll_runs(void)
{
    bool improved = false;
    for (size_t i = 0; i < hf_best.count && !hf_draft_prefers_runs(); i++) {
        hf_step run = hf_best.steps[i].step;
        if (!run.operation->repeats)
            continue;
        size_t calls = (size_t)hf_calls_in_step(&run);
        hf_draft *draft = hf_draft_copy();
        memmove(draft->steps + i + calls, draft->steps + i + 1,
                (draft->count - i - 1) * sizeof *draft->steps);
        draft->count += calls - 1;
        for (size_t k = 0; k < calls; k++)
            draft->steps[i + k] = (hf_trial_step){.step = hf_call_in_run(&run, (int64_t)k)};
        improved |= hf_draft_improves(draft);
    }
    return improved;
}

/* Tries `run` in place of `count` steps, with equal, rising and falling values, and as they began. */
static bool roll_up(size_t start, size_t count, const hf_fuzz_operation *run, int64_t calls)
{
    hf_step first = hf_best.steps[start].step;
    int64_t strides[] = {0, 1, -1, first.operation->repeats ? first.arguments[HF_RUN_STRIDE] : 0};
    if (first.operation->repeats)
        first = hf_call_in_run(&first, 0);
    for (size_t i = 0; i < sizeof strides / sizeof *strides; i++) {
        hf_step step = hf_run_from(run, &first, calls, strides[i]);
        step.faults = hf_best.steps[start + count - 1].step.faults;
        hf_draft *draft = hf_draft_without(start, count - 1);
        draft->steps[start] = (hf_trial_step){.step = step};
        if (hf_draft_improves(draft))
            return true;
    }
    return false;
}

static bool belongs_to(const hf_fuzz_operation *run, size_t index)
{
    const hf_fuzz_operation *operation = hf_best.steps[index].step.operation;
    return operation == run || operation == run->repeats;
}

static bool roll_up_neighbours(const hf_fuzz_operation *run)
{
    for (size_t start = 0, end = 0; start < hf_best.count; start = end + 1) {
        int64_t calls = 0;
        for (end = start; end < hf_best.count && belongs_to(run, end); end++)
            calls += hf_calls_in_step(&hf_best.steps[end].step);
        if (end - start > 1 && roll_up(start, end - start, run, calls))
            return true;
    }
    return false;
}

/* The first steps may serve only to reach a size. */
static bool roll_up_opening(const hf_fuzz_operation *run)
{
    for (size_t kept = 1; kept <= MOST_KEPT && kept + 2 <= hf_best.count; kept++) {
        size_t count = hf_best.count - kept;
        if (roll_up(0, count, run, (int64_t)hf_best.steps[count - 1].size_after))
            return true;
    }
    return false;
}

static bool is_in_best(const hf_fuzz_operation *run)
{
    for (size_t i = 0; i < hf_best.count; i++)
        if (belongs_to(run, i))
            return true;
    return false;
}

bool hf_roll_up_calls(const hf_fuzz_target *target)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS && hf_draft_prefers_runs();
         number++) {
        const hf_fuzz_operation *run = target->operations->by_number[number];
        if (!run || !run->repeats || (hf_is_bounded_run(target, run) && !is_in_best(run)))
            continue;
        if (roll_up_neighbours(run) || roll_up_opening(run))
            return true;
    }
    return false;
}
