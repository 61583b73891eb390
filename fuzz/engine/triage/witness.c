/* Inside a trial's child: records each step, and ends the process at the first sign of a failure.
   A sanitizer's own report would take far longer than the trace. */
#define _XOPEN_SOURCE 700

#include "engine/drivers/session.h"
#include "engine/triage/trial.h"

#include <execinfo.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

__attribute__((weak)) const char *__asan_get_report_description(void);
__attribute__((weak)) int __asan_get_report_access_type(void);
__attribute__((weak)) size_t __asan_get_report_access_size(void);
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

static const hf_fuzz_target *target;
static hf_trial *trial;
static bool lists_blocks;

/* libFuzzer's instrumentation: a counter for each block, and its address and flags. */
static struct {
    uint8_t *counters;
    size_t count;
    char *const *table;
} coverage;

void __sanitizer_cov_8bit_counters_init(uint8_t *start, const uint8_t *end)
{
    coverage.counters = start;
    coverage.count = (size_t)(end - start);
}

void __sanitizer_cov_pcs_init(char *const *start, char *const *end)
{
    (void)end;
    coverage.table = start;
}

static void list_blocks(void)
{
    if (!lists_blocks || trial->is_checking)
        return;
    trial->block_count = 0;
    for (size_t i = 0; i < coverage.count && trial->block_count < HF_TRIAL_MAX_BLOCKS; i++)
        if (coverage.counters[i] > 0)
            trial->blocks[trial->block_count++] = coverage.table[2 * i];
}

_Noreturn static void end(hf_verdict verdict)
{
    trial->verdict = verdict;
    trial->largest_request = hf_largest_request;
    _exit(0);
}

_Noreturn static void fail(const char *kind, const char *check, bool has_stack)
{
    /* Unwinding a damaged stack may crash again. The first failure stands. */
    if (trial->verdict == HF_FAILED)
        end(HF_FAILED);
    trial->verdict = HF_FAILED;
    HF_SET_TEXT(trial->symptom.kind, "%s", kind);
    HF_SET_TEXT(trial->symptom.check, "%s", check);
    list_blocks();
    if (has_stack)
        trial->frame_count = backtrace(trial->frames, HF_TRIAL_MAX_FRAMES);
    end(HF_FAILED);
}

void __asan_on_error(void)
{
    if (!trial)
        return;
    const char *error = __asan_get_report_description();
    char access[64] = "";
    if (__asan_get_report_access_size() > 0)
        HF_SET_TEXT(access, " (%s of size %zu)", __asan_get_report_access_type() ? "WRITE" : "READ",
                    __asan_get_report_access_size());
    HF_SET_TEXT(trial->message, "expected no memory error, got %s%s", error, access);
    fail("asan", error, true);
}

void hf_on_msan_error(const char *error)
{
    if (!trial)
        return;
    HF_SET_TEXT(trial->message, "expected %s, got %s",
                strstr(error, "uninitialized") ? "a value that was set" : "no memory error", error);
    fail("msan", error, true);
}

void __ubsan_on_report(void)
{
    if (!trial)
        return;
    const char *kind = NULL, *message = NULL, *file = NULL;
    unsigned line = 0, column = 0;
    char *address = NULL;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    HF_SET_TEXT(trial->message, "expected defined behaviour, got: %s", message);
    fail("ubsan", kind, true);
}

static void on_signal(int number)
{
    if (number == SIGABRT)
        fail("failed_check", "abort", true);
    const char *name = number == SIGFPE ? "SIGFPE" : number == SIGILL ? "SIGILL" : "SIGTRAP";
    HF_SET_TEXT(trial->message, "expected no signal, got %s", name);
    fail("crash", name, true);
}

static void on_failure(const hf_failure *failure)
{
    HF_SET_TEXT(trial->message, "%s", failure->message);
    HF_SET_TEXT(trial->file, "%s", failure->file);
    trial->line = failure->line;
    fail(hf_kind_name(failure->kind), failure->check, false);
}

static void on_misfit(size_t record, const char *cause)
{
    trial->misfit_record = record;
    HF_SET_TEXT(trial->message, "%s", cause);
    end(HF_MISFIT);
}

static void on_setting(const hf_fuzz_setting *setting, unsigned value)
{
    trial->settings[hf_slot_of(target, setting)] = value;
}

static void on_step(const hf_step *step)
{
    trial->steps[trial->step_count++] = (hf_trial_step){.step = *step};
}

static void on_begin(const char *operation)
{
    HF_SET_TEXT(trial->symptom.operation, "%s", operation);
    trial->call_count++;
    trial->is_checking = false;
    if (lists_blocks)
        memset(coverage.counters, 0, coverage.count);
}

static void on_returned(void)
{
    list_blocks();
    trial->is_checking = true;
    trial->steps[trial->step_count - 1].size_after = target->size(hf_running_state());
}

void hf_witness(const hf_fuzz_target *of, hf_bytes trace, hf_trial_options options, hf_trial *into)
{
    static const int signals[] = {SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    target = of;
    trial = into;
    lists_blocks = options.lists_blocks && coverage.table;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    hf_run_options watching = {.check_every_step = true,
                               .skips_drain = options.skips_drain,
                               .on_setting = on_setting,
                               .on_step = on_step,
                               .on_begin = on_begin,
                               .on_returned = on_returned,
                               .on_failure = on_failure,
                               .on_misfit = options.is_exact ? on_misfit : NULL,
                               .code = options.code};
    if (!options.next_trace)
        hf_session_run(trace, &watching);
    while (options.next_trace && options.next_trace(&trace)) {
        trial->step_count = 0;
        memset(trial->settings, 0, sizeof trial->settings);
        hf_session_run(trace, &watching);
    }
    end(HF_PASSED);
}
