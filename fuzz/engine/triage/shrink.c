/* The edits that are tried, in turn, until none helps. An edit may change what later steps mean, so
   each loop reads hf_best afresh. */
#include "engine/triage/shrink.h"

#include "engine/triage/rolling.h"
#include "engine/triage/search.h"

#include <string.h>

/* Edits that cost many trials for each step wait until a trace is this short. */
enum {
    NEAR_ENOUGH = 3,
    SHORT_TRACE = 8,
    PAIRED_TRACE = 16,
    LONG_TRACE = 32,
    SMALL_VALUES = 4,
    PLAIN_OPERATIONS = 8
};

static const hf_fuzz_target *target;

static bool improves_either_way(hf_draft *draft)
{
    if (hf_draft_improves(draft))
        return true;
    draft->keeps_tops = true;
    return hf_draft_improves(draft);
}

static const hf_fuzz_operation *first_operation(void)
{
    unsigned number = 0;
    while (!target->operations->by_number[number])
        number++;
    return target->operations->by_number[number];
}

/* A long trace is mostly filler. Once that is all alike, most edits of it are the same trial. */
static bool make_runs_plain(size_t length)
{
    bool improved = false;
    for (size_t start = 0; start + 1 < hf_best.count; start += length) {
        hf_draft *draft = hf_draft_copy();
        for (size_t i = start; i < start + length && i + 1 < draft->count; i++)
            draft->steps[i] = (hf_trial_step){.step.operation = first_operation()};
        improved |= improves_either_way(draft);
    }
    return improved;
}

static bool remove_runs(void)
{
    bool improved = false;
    for (size_t length = hf_best.count; length > 0; length = length > 4 ? length / 2 : length - 1) {
        if (hf_best.count > LONG_TRACE && !hf_draft_is_out_of_time())
            improved |= make_runs_plain(length);
        size_t stride = hf_best.count <= SHORT_TRACE ? 1 : length;
        for (size_t start = 0; start < hf_best.count && !hf_draft_is_out_of_time();) {
            /* A run stops short of the failing step, unless that is all it holds. */
            size_t left = hf_best.count - start;
            size_t count = length < left ? length : left > 1 ? left - 1 : 1;
            if (improves_either_way(hf_draft_without(start, count)))
                improved = true;
            else
                start += stride;
        }
    }
    return improved;
}

/* Such as an addition and the removal that undoes it. */
static bool remove_a_pair(void)
{
    for (size_t second = 2; second < hf_best.count && hf_best.count <= PAIRED_TRACE; second++)
        for (size_t first = 0; first + 1 < second; first++) {
            hf_draft *draft = hf_draft_without(second, 1);
            draft->count--;
            memmove(draft->steps + first, draft->steps + first + 1,
                    (draft->count - first) * sizeof *draft->steps);
            if (improves_either_way(draft))
                return true;
        }
    return false;
}

static bool remove_faults(void)
{
    bool improved = false;
    for (size_t i = 0; i < hf_best.count; i++)
        for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
            for (unsigned k = HF_MAX_FAULTS; k-- > 0;) {
                if (i >= hf_best.count || k >= hf_best.steps[i].step.faults.count[resource])
                    continue;
                hf_draft *draft = hf_draft_copy();
                hf_faults *faults = &draft->steps[i].step.faults;
                faults->at[resource][k] = faults->at[resource][--faults->count[resource]];
                improved |= hf_draft_improves(draft);
            }
    return improved;
}

/* A step's numbers are its arguments and then its faults' counts. Null if it has no such one. */
enum { NUMBERS = HF_FUZZ_MAX_ARGUMENTS + HF_RESOURCES * HF_MAX_FAULTS };

static int64_t *number_in(hf_draft *draft, size_t place)
{
    if (place / NUMBERS >= draft->count)
        return NULL;
    hf_step *step = &draft->steps[place / NUMBERS].step;
    size_t which = place % NUMBERS;
    if (which < HF_FUZZ_MAX_ARGUMENTS)
        return which < hf_argument_count(step->operation) ? &step->arguments[which] : NULL;
    which -= HF_FUZZ_MAX_ARGUMENTS;
    size_t resource = which / HF_MAX_FAULTS, k = which % HF_MAX_FAULTS;
    return k < step->faults.count[resource] ? &step->faults.at[resource][k] : NULL;
}

static int64_t value_at(size_t place)
{
    const int64_t *number = number_in(&hf_best, place);
    return number ? *number : 0;
}

/* With `all`, every number that equals this one changes with it, as a key and its search must. */
static bool set_number(size_t place, int64_t value, bool all)
{
    int64_t old = value_at(place);
    if (old == 0)
        return false;
    hf_draft *draft = hf_draft_copy();
    for (size_t other = 0; all && other < draft->count * NUMBERS; other++)
        if (value_at(other) == old)
            *number_in(draft, other) = value;
    *number_in(draft, place) = value;
    draft->steps[place / NUMBERS].step.at_top = 0;
    return improves_either_way(draft);
}

static bool lower_number(size_t place, bool all)
{
    for (int64_t small = 0; small < SMALL_VALUES; small++)
        if ((value_at(place) > small || value_at(place) < -small) && set_number(place, small, all))
            return true;
    /* The steps halve, as in a binary search, but need not find a single threshold. */
    bool improved = false;
    for (int64_t step = value_at(place) / 2; step != 0 && !hf_draft_is_out_of_time();) {
        int64_t value = value_at(place);
        if ((step > 0 ? value >= step : value <= step) && set_number(place, value - step, all))
            improved = true;
        else
            step /= 2;
    }
    /* A fault may need a multiple, or one more than a power of two. */
    for (int64_t small = SMALL_VALUES; small < value_at(place) && small <= 33; small++)
        improved |= hf_best.count <= SHORT_TRACE && set_number(place, small, all);
    return improved;
}

static bool lower_numbers(void)
{
    bool improved = false;
    for (size_t place = 0; place < hf_best.count * NUMBERS; place++) {
        improved |= lower_number(place, false);
        improved |= value_at(place) != 0 && lower_number(place, true);
    }
    return improved;
}

static bool lower_settings(void)
{
    bool improved = false;
    for (unsigned slot = 0; slot < HF_SETTING_SLOTS; slot++)
        for (unsigned value = 0; value < hf_best.settings[slot]; value++) {
            hf_draft *draft = hf_draft_copy();
            draft->settings[slot] = value;
            improved |= improves_either_way(draft);
        }
    return improved;
}

/* Tries one call of each operation below `limit` in place of `count` steps. Each argument is the
   size that they left, which its range wraps if it is an index. */
static bool replace_run(size_t start, size_t count, unsigned limit)
{
    for (unsigned number = 0; number < limit; number++) {
        hf_trial_step last = hf_best.steps[start + count - 1];
        last.step.operation = target->operations->by_number[number];
        if (!last.step.operation || hf_is_bounded_run(target, last.step.operation))
            continue;
        hf_draft *draft = hf_draft_without(start, count - 1);
        draft->steps[start] = last;
        if (count == 1 && hf_draft_improves(draft))
            return true;
        for (unsigned i = 0; i < HF_FUZZ_MAX_ARGUMENTS; i++)
            draft->steps[start].step.arguments[i] = (int64_t)last.size_after;
        if (hf_draft_improves(draft))
            return true;
    }
    return false;
}

/* Many steps often serve only to reach a size, which one can do. */
static bool merge_steps(void)
{
    for (size_t kept = 1; kept <= 3 && kept + 2 <= hf_best.count; kept++)
        if (replace_run(0, hf_best.count - kept, HF_FUZZ_MAX_OPERATIONS))
            return true;
    return false;
}

/* A target numbers its plainest operations first. */
static bool simplify_steps(void)
{
    bool improved = false;
    for (size_t i = 0; i < hf_best.count && hf_best.count <= LONG_TRACE; i++) {
        unsigned number = hf_best.steps[i].step.operation->number;
        improved |= replace_run(i, 1, number < PLAIN_OPERATIONS ? number : PLAIN_OPERATIONS);
    }
    return improved;
}

/* A trace of runs that no edit brings down to a few steps is hard to read, and seldom the shortest. */
static int64_t patience(void)
{
    return hf_draft_prefers_runs() && hf_best.count > 2 * (size_t)NEAR_ENOUGH ? 8 : 1;
}

hf_bytes hf_shrink(const hf_fuzz_target *of, const hf_trial *failed, hf_blocks avoided)
{
    target = of;
    hf_draft_begin(target, failed, avoided);
    /* Each trial of a large container is slow, and a small one often fails as well. */
    while (hf_best.count > 0 && hf_shape_of(target).has_runs && hf_draft_prefers_runs() &&
           hf_search_shorter(target, 1))
        continue;
    for (bool improved = true; improved && !hf_draft_is_out_of_time();) {
        improved = remove_runs();
        improved |= remove_faults();
        while (hf_roll_up_calls(target))
            improved = true;
        improved |= lower_numbers();
        improved |= hf_unroll_runs();
        improved |= lower_settings();
        improved = improved || simplify_steps() || remove_a_pair() || merge_steps();
        if (!improved && hf_best.count > NEAR_ENOUGH)
            improved = hf_search_shorter(target, patience());
    }
    return hf_draft_encode(&hf_best);
}
