#include "engine/runner.h"

#include "engine/arguments.h"
#include "engine/code.h"
#include "engine/gaps.h"
#include "engine/handles.h"
#include "engine/runs.h"
#include "engine/show.h"

/* While fuzzing, about this many elements are compared for each step. */
enum { CHECK_BUDGET = 32 };

/* Where a failure would be. */
static struct {
    hf_run_options options;
    const char *operation;
    size_t step;
    void *state;
    hf_faults faults;
    uint64_t sizes;
    size_t unchecked; /* steps since the whole state was compared */
    bool is_cut_short;
} now = {.operation = "create"};

void *hf_running_state(void)
{
    return now.state;
}

uint64_t hf_sizes_reached(void)
{
    return now.sizes;
}

bool hf_run_was_cut_short(void)
{
    return now.is_cut_short;
}

static void on_failure(hf_fuzz_kind kind, const char *check, const char *file, int line,
                       const char *message)
{
    hf_failure failure = {kind, check, now.operation, now.step, file, line, ""};
    snprintf(failure.message, sizeof failure.message, "%s", message);
    if (now.options.on_failure)
        now.options.on_failure(&failure);
    hf_print_failure(stderr, &failure);
}

static void on_comparison(hf_comparison comparison)
{
    HF_FUZZ_IF_WRITING(hf_code_expect(comparison));
    if (hf_showing)
        hf_show_result(comparison.check, comparison.actual, comparison.what == HF_ITEMS);
}

static void on_try(bool is_beginning)
{
    hf_code_refuse(is_beginning ? &now.faults : NULL);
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
    return step->operation && hf_resolve_step(step, record->operands, now.state);
}

static void require_fit(const hf_fuzz_target *target, const hf_record *record, size_t index)
{
    char cause[256];
    const hf_fuzz_operation *operation =
        record->code < HF_FUZZ_MAX_OPERATIONS ? target->operations->by_number[record->code] : NULL;
    if (operation && hf_misfits(operation, record->operands, now.state, cause, sizeof cause))
        now.options.on_misfit(index, cause);
}

/* `step` is null for creating and destroying. */
HF_COPIES_STRUCTS static void begin(const hf_fuzz_target *target, const char *operation,
                                    const hf_step *step)
{
    now.operation = operation;
    if (now.options.on_begin)
        now.options.on_begin(operation);
    now.faults = step ? step->faults : (hf_faults){0};
    hf_totals->planned_failures += now.faults.count[HF_ALLOCATIONS];
    hf_items_begin_operation();
    hf_faults_begin_operation(&now.faults, &hf_totals->faults);
    HF_FUZZ_IF_WRITING(
        hf_code_begin_step(!target->claims || (step && step->operation->number >= HF_ADDED_RULES)));
}

unsigned hf_size_bucket(size_t size)
{
    unsigned bucket = 0;
    for (; size >= 8; size /= 2)
        bucket += 4;
    bucket += (unsigned)size;
    return bucket < HF_SIZE_BUCKETS ? bucket : HF_SIZE_BUCKETS - 1;
}

static bool may_call(const hf_step *step)
{
    now.is_cut_short = now.options.allows_call && !now.options.allows_call(step);
    return !now.is_cut_short;
}

/* Returns the size that it leaves. */
static size_t call(const hf_fuzz_target *target, const hf_step *step)
{
    hf_totals->calls[step->operation->number]++;
    begin(target, step->operation->name, step);
    hf_call(step, now.state);
    if (target->check_quickly)
        target->check_quickly(now.state);
    size_t size = target->size(now.state);
    now.sizes |= (uint64_t)1 << hf_size_bucket(size);
    return size;
}

static void call_repeatedly(const hf_fuzz_target *target, const hf_step *run)
{
    bool is_bounded = hf_is_bounded_run(target, run->operation);
    size_t before = target->size(now.state), work = 0;
    for (int64_t index = 0; index < run->arguments[HF_RUN_COUNT] && work < HF_RUN_WORK; index++) {
        hf_step step = hf_call_in_run(run, index);
        hf_operand operands[HF_FUZZ_MAX_ARGUMENTS];
        for (unsigned i = 0; i < HF_FUZZ_MAX_ARGUMENTS; i++)
            operands[i] = (hf_operand){HF_ANCHOR_EXACT, step.arguments[i]};
        if (!hf_resolve_step(&step, operands, now.state) || !may_call(&step))
            return;
        size_t after = call(target, &step);
        if (is_bounded)
            work += hf_work_of_call(before, after, hf_items_fresh_count());
        before = after;
    }
}

static void check(const hf_fuzz_target *target)
{
    hf_fuzz_check_guards();
    hf_totals->readings += target->size(now.state) > 0;
    target->check(now.state);
}

static void run_step(const hf_fuzz_target *target, const hf_step *step)
{
    now.step++;
    if (now.options.on_step)
        now.options.on_step(step);
    if (step->operation->repeats)
        call_repeatedly(target, step);
    else if (may_call(step))
        call(target, step);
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

static void use_item_settings(const unsigned *values)
{
    static const char *const hashes[] = {"GOOD", "CONSTANT", "IDENTITY", "FEW_BITS", "TABLE_END"};
    static const char *const comparisons[] = {"UNIT", "DIFFERENCE", "EXTREME"};
    unsigned hash = values[HF_SETTING_HASH], comparison = values[HF_SETTING_COMPARE];
    hf_item_use_hash((hf_item_hashing)hash);
    hf_item_use_comparison((hf_item_comparing)comparison);
    if (hash > 0)
        HF_FUZZ_WRITE("hf_item_use_hash(HF_ITEM_HASH_%s);", hashes[hash]);
    if (comparison > 0)
        HF_FUZZ_WRITE("hf_item_use_comparison(HF_ITEM_COMPARE_%s);", comparisons[comparison]);
}

/* Leaves the container as the trace does, and returns its size. */
static size_t run_steps(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options)
{
    unsigned settings[HF_SETTING_SLOTS] = {0};
    now.options = *options;
    now.step = now.unchecked = 0;
    now.state = NULL;
    now.is_cut_short = false;
    hf_code_start(options->code);
    hf_observer =
        (hf_observers){.on_comparison = hf_fuzz_writing || hf_showing ? on_comparison : NULL,
                       .on_try = hf_fuzz_writing ? on_try : NULL,
                       .on_failure = on_failure};
    read_settings(target, trace, settings);
    use_item_settings(settings + HF_FUZZ_MAX_SETTINGS);
    hf_items_reset();
    hf_memory_reset();
    hf_handles_reset();
    begin(target, "create", NULL);
    HF_FUZZ_IF_WRITING(hf_code_begin_create(target->create, settings));
    now.state = target->create(settings);
    HF_FUZZ_IF_WRITING(hf_code_end_create(now.state));
    check(target);

    size_t index = 0;
    hf_step step = {0};
    for (hf_record record; !now.is_cut_short && hf_read_record(&trace, &record); index++) {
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
    begin(target, "destroy", NULL);
    target->destroy(state);
    HF_FUZZ_EXPECT_LIVE_COUNT(0);
    size_t blocks = HF_FUZZ_QUERY(hf_fuzz_block_count());
    on_comparison((hf_comparison){"leaked_block", "", HF_NUMBERS, 0, (int64_t)blocks});
    if (blocks > 0)
        HF_FUZZ_FAIL(HF_FUZZ_LEAK, "leaked_block",
                     "expected every block to be freed, got %zu left, one of %zu bytes", blocks,
                     hf_memory_oldest_size());
}

/* Destroying what the trace leaves, and draining it, each find faults that the other hides. Fuzzing
   chooses one by the trace's length. Replay does both, and so runs the trace a second time. */
uint64_t hf_run(const hf_fuzz_target *target, hf_bytes trace, const hf_run_options *options)
{
    hf_read_header(&trace);
    now.sizes = 0;
    size_t left = run_steps(target, trace, options);
    bool may_drain = target->drain && left > 0 && !options->skips_drain && !now.is_cut_short;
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
