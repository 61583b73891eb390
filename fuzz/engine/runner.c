#include "engine/runner.h"

#include "engine/code.h"
#include "engine/gaps.h"
#include "engine/runs.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

/* While fuzzing, about this many elements are compared for each step. */
enum { CHECK_BUDGET = 32 };

/* Where a failure would be. */
static struct {
    hf_run_options options;
    const char *operation;
    size_t step;
    void *state;
    uint64_t sizes;
    size_t unchecked; /* steps since the whole state was compared */
} now = {.operation = "create"};

void *hf_running_state(void)
{
    return now.state;
}

void hf_fuzz_fail(hf_fuzz_kind kind, const char *check, const char *file, int line,
                  const char *format, ...)
{
    hf_in_trace = false; /* Reporting it may allocate. */
    hf_failure failure = {kind, check, now.operation, now.step, file, line, ""};
    va_list values;
    va_start(values, format);
    vsnprintf(failure.message, sizeof failure.message, format, values);
    va_end(values);
    if (now.options.on_failure)
        now.options.on_failure(&failure);
    hf_print_failure(stderr, &failure);
    abort();
}

/* A record for a setting or a value that is not assigned does nothing. */
static void apply_setting(const hf_fuzz_target *target, const hf_record *record, unsigned *values)
{
    bool of_items = record->code == HF_CODE_ITEM_SETTING;
    int64_t which = record->operands[0].offset;
    int64_t value = record->operands[1].offset;
    if (which < 0 || which >= (of_items ? HF_ITEM_SETTINGS : HF_FUZZ_MAX_SETTINGS))
        return;
    unsigned slot = (unsigned)which + (of_items ? HF_FUZZ_MAX_SETTINGS : 0);
    if (0 <= value && value < hf_value_count(hf_setting_at(target, slot)))
        values[slot] = (unsigned)value;
}

static void read_settings(const hf_fuzz_target *target, hf_bytes trace, unsigned *values)
{
    for (hf_record record; hf_read_record(&trace, &record);)
        if (record.code == HF_CODE_SETTING || record.code == HF_CODE_ITEM_SETTING)
            apply_setting(target, &record, values);
    for (unsigned slot = 0; slot < HF_SETTING_SLOTS; slot++)
        if (values[slot] != 0 && now.options.on_setting)
            now.options.on_setting(hf_setting_at(target, slot), values[slot]);
}

static void plan_fault(hf_faults *faults, hf_resource resource, int64_t k)
{
    if (k >= 1 && faults->count[resource] < HF_MAX_FAULTS)
        faults->at[resource][faults->count[resource]++] = k;
}

/* Gives the step's operation its arguments. Returns whether it can run now. */
static bool resolve(hf_step *step, const hf_operand *operands)
{
    const hf_fuzz_operation *operation = step->operation;
    if (!operation || (operation->ready && !operation->ready(now.state)))
        return false;
    for (unsigned i = 0, count = hf_argument_count(operation); i < count; i++) {
        hf_fuzz_range range = operation->arguments[i]->range(now.state, step->arguments);
        if (range.low > range.high)
            return false;
        step->arguments[i] = hf_resolve(operands[i], range);
    }
    return true;
}

/* Adds `record` to `step`. Returns whether that made it an operation which can run now. */
static bool decode(const hf_fuzz_target *target, const hf_record *record, hf_step *step)
{
    if (record->code == HF_CODE_FAIL_ALLOC && target->fails_allocations)
        plan_fault(&step->faults, HF_ALLOCATIONS, record->operands[0].offset);
    if (record->code == HF_CODE_FAIL_CLONE && target->fails_clones)
        plan_fault(&step->faults, HF_CLONES, record->operands[0].offset);
    if (record->code >= HF_FUZZ_MAX_OPERATIONS)
        return false;
    step->operation = target->operations->by_number[record->code];
    return resolve(step, record->operands);
}

/* Says why an operation's record cannot run just as it stands, or returns false. */
static bool misfits(const hf_fuzz_operation *operation, const hf_record *record, char *cause,
                    size_t size)
{
    int64_t values[HF_FUZZ_MAX_ARGUMENTS] = {0};
    if (operation->ready && !operation->ready(now.state))
        return snprintf(cause, size, "%s cannot run here: the state or the settings rule it out",
                        operation->name);
    for (unsigned i = 0; i < hf_argument_count(operation); i++) {
        hf_fuzz_range range = operation->arguments[i]->range(now.state, values);
        values[i] = record->operands[i].offset;
        if (range.low <= range.high && hf_range_holds(range, values[i]))
            continue;
        char legal[128] = "no value is legal here";
        if (range.low <= range.high)
            snprintf(legal, sizeof legal,
                     range.far_low > range.high && hf_range_holds(range, range.far_low)
                         ? "expected %" PRId64 " to %" PRId64 ", or %" PRId64 " to %" PRId64
                         : "expected %" PRId64 " to %" PRId64,
                     range.low, range.high, range.far_low, range.far_high);
        return snprintf(cause, size, "%s: %s %" PRId64 " is out of range: %s", operation->name,
                        operation->arguments[i]->name, values[i], legal);
    }
    return false;
}

static void require_fit(const hf_fuzz_target *target, const hf_record *record, size_t index)
{
    char cause[256];
    const hf_fuzz_operation *operation =
        record->code < HF_FUZZ_MAX_OPERATIONS ? target->operations->by_number[record->code] : NULL;
    if (operation && misfits(operation, record, cause, sizeof cause))
        now.options.on_misfit(index, cause);
}

/* `step` is null for creating and destroying. */
static void begin(const char *operation, const hf_step *step)
{
    static const hf_faults no_faults;
    now.operation = operation;
    if (now.options.on_begin)
        now.options.on_begin(operation);
    hf_items_begin_operation();
    hf_faults_begin_operation(step ? &step->faults : &no_faults);
    HF_FUZZ_IF_WRITING(hf_code_begin_step(operation, step));
}

/* One bucket for each size below 8, then four for each doubling. */
static uint64_t size_bucket(size_t size)
{
    size_t bucket = 0;
    for (; size >= 8; size /= 2)
        bucket += 4;
    bucket += size;
    return (uint64_t)1 << (bucket < HF_SIZE_BUCKETS ? bucket : HF_SIZE_BUCKETS - 1);
}

static void call(const hf_fuzz_target *target, const hf_step *step)
{
    hf_totals->calls[step->operation->number]++;
    begin(step->operation->name, step);
    step->operation->run(now.state, step->arguments);
    now.sizes |= size_bucket(target->size(now.state));
}

static void call_repeatedly(const hf_fuzz_target *target, const hf_step *run)
{
    for (int64_t index = 0; index < run->arguments[HF_RUN_COUNT]; index++) {
        hf_step step = hf_call_in_run(run, index);
        hf_operand operands[HF_FUZZ_MAX_ARGUMENTS];
        for (unsigned i = 0; i < HF_FUZZ_MAX_ARGUMENTS; i++)
            operands[i] = (hf_operand){HF_ANCHOR_EXACT, step.arguments[i]};
        if (!resolve(&step, operands))
            return;
        call(target, &step);
    }
}

static void check(const hf_fuzz_target *target)
{
    if (hf_heap_check_guards)
        hf_heap_check_guards();
    hf_totals->readings += target->size(now.state) > 0;
    target->check(now.state);
}

static void run_step(const hf_fuzz_target *target, const hf_step *step)
{
    now.step++;
    if (now.options.on_step)
        now.options.on_step(step);
    (step->operation->repeats ? call_repeatedly : call)(target, step);
    if (now.options.on_returned)
        now.options.on_returned();

    now.unchecked += (size_t)hf_calls_in_step(step);
    if (now.options.check_every_step || target->size(now.state) <= now.unchecked * CHECK_BUDGET) {
        check(target);
        now.unchecked = 0;
        if (now.options.on_checked)
            now.options.on_checked();
    }
}

/* Leaves the container as the trace does, and returns its size. */
static size_t run_steps(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options)
{
    unsigned settings[HF_SETTING_SLOTS] = {0};
    now.options = *options;
    now.step = now.unchecked = 0;
    now.state = NULL;
    hf_code_start(options->code);
    read_settings(target, trace, settings);
    hf_items_reset(settings + HF_FUZZ_MAX_SETTINGS);
    hf_memory_reset();
    begin("create", NULL);
    now.state = target->create(settings);
    check(target);

    size_t index = 0;
    hf_step step = {0};
    for (hf_record record; hf_read_record(&trace, &record); index++) {
        if (now.options.on_misfit)
            require_fit(target, &record, index);
        if (!decode(target, &record, &step))
            continue;
        run_step(target, &step);
        step = (hf_step){0};
    }
    if (now.unchecked > 0)
        check(target);
    return target->size(now.state);
}

static void finish(const hf_fuzz_target *target)
{
    void *state = now.state;
    now.state = NULL;
    begin("destroy", NULL);
    target->destroy(state);
    HF_FUZZ_EXPECT_LIVE_COUNT(0);
    hf_memory_expect_none();
}

/* Destroying what the trace leaves, and draining it, each find faults that the other hides. Fuzzing
   chooses one by the trace's length. Replay does both, and so runs the trace a second time. */
uint64_t hf_run(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options)
{
    hf_read_header(&trace);
    now.sizes = 0;
    size_t left = run_steps(target, trace, options);
    bool may_drain = target->drain && left > 0 && !options->skips_drain;
    if (may_drain && options->check_every_step) {
        finish(target);
        run_steps(target, trace,
                  &(hf_run_options){.on_begin = options->on_begin,
                                    .on_failure = options->on_failure,
                                    .code = options->code});
        now.options = *options;
    }
    if (may_drain && (options->check_every_step || trace.size % 2 == 1))
        run_step(target, &(hf_step){.operation = target->drain, .arguments = {(int64_t)left}});
    finish(target);
    return now.sizes;
}
