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
static hf_trial_options asked;

/* Enters in the trial what has run since the last time. */
static void list_blocks(void)
{
    if (!asked.lists_blocks)
        return;
    if (!trial->is_checking)
        hf_blocks_add(trial->call_blocks, hf_blocks_counted());
    hf_blocks_add(trial->step_blocks, hf_blocks_counted());
    hf_blocks_add(trial->trace_blocks, hf_blocks_counted());
    hf_blocks_clear(hf_blocks_counted());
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
        trial->stack.count = backtrace(trial->stack.frames, HF_STACK_DEPTH);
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
    trial->leak_count = hf_leaks_find(failure->check, trial->leaks, HF_TRIAL_MAX_LEAKS);
    /* These are checked as the container calls the harness, and the others once it has returned. */
    bool has_stack = failure->kind == HF_FUZZ_OWNERSHIP || failure->kind == HF_FUZZ_ALLOCATOR;
    fail(hf_kind_name(failure->kind), failure->check, has_stack);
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
    list_blocks();
    if (asked.lists_blocks) {
        hf_blocks_clear(trial->call_blocks);
        hf_blocks_clear(trial->step_blocks);
    }
}

static void on_begin(const char *operation)
{
    HF_SET_TEXT(trial->symptom.operation, "%s", operation);
    trial->call_count++;
    trial->is_checking = false;
}

static void on_returned(void)
{
    list_blocks();
    trial->is_checking = true;
    trial->steps[trial->step_count - 1].size_after = target->size(hf_running_state());
}

static void on_checked(void)
{
    list_blocks();
    if (asked.on_step_passed)
        asked.on_step_passed(trial);
    if (asked.lists_blocks)
        hf_blocks_clear(trial->step_blocks);
}

static void run(hf_bytes trace, const hf_run_options *watching)
{
    trial->step_count = 0;
    memset(trial->settings, 0, sizeof trial->settings);
    if (asked.lists_blocks) {
        hf_blocks_clear(hf_blocks_counted());
        hf_blocks_clear(trial->call_blocks);
        hf_blocks_clear(trial->step_blocks);
        hf_blocks_clear(trial->trace_blocks);
    }
    hf_session_run(trace, watching);
    list_blocks();
    if (asked.on_trace_passed)
        asked.on_trace_passed(trial);
}

void hf_witness(const hf_fuzz_target *of, hf_bytes trace, hf_trial_options options, hf_trial *into)
{
    static const int signals[] = {SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    target = of;
    trial = into;
    asked = options;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    hf_run_options watching = {.check_every_step = true,
                               .skips_drain = options.skips_drain,
                               .on_setting = on_setting,
                               .on_step = on_step,
                               .on_begin = on_begin,
                               .on_returned = on_returned,
                               .on_checked = on_checked,
                               .on_failure = on_failure,
                               .on_misfit = options.is_exact ? on_misfit : NULL,
                               .code = options.code};
    if (!options.next_trace)
        run(trace, &watching);
    while (options.next_trace && options.next_trace(&trace))
        run(trace, &watching);
    end(HF_PASSED);
}
