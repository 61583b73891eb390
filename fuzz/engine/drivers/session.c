#define _XOPEN_SOURCE 700

#include "engine/drivers/session.h"

#include "engine/gaps.h"
#include "engine/drivers/leaks.h"
#include "engine/drivers/loading.h"
#include "engine/sharing.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

/* Processor time, so that a busy machine does not make a hang. */
enum { HANG_SECONDS = 3 };

static hf_fuzz_target target;
static hf_run_options observer;
static volatile sig_atomic_t running, seconds_in_step;

/* Leaks are counted here, trace by trace: LeakSanitizer is silent under AFL++ and needs ptrace. */
const char *__asan_default_options(void)
{
    return "detect_leaks=0:allocator_may_return_null=1:max_allocation_size_mb=65:handle_abort=1";
}

static void count_second(int signal_number)
{
    (void)signal_number;
    /* Printing is not safe in a handler, but the process is about to abort. */
    if (running && ++seconds_in_step > HANG_SECONDS)
        HF_FUZZ_FAIL(HF_FUZZ_HANG, "ends", "expected it to end, got %d seconds of work and no end",
                     HANG_SECONDS);
}

/* A timer does not survive AFL++'s fork, so it starts with a process's first trace. */
static void start_watchdog(void)
{
    static bool started;
    if (started)
        return;
    started = true;
    struct sigaction action = {.sa_handler = count_second, .sa_flags = SA_RESTART};
    struct itimerval each_second = {.it_interval = {.tv_sec = 1}, .it_value = {.tv_sec = 1}};
    if (sigaction(SIGPROF, &action, NULL) != 0 || setitimer(ITIMER_PROF, &each_second, NULL) != 0)
        hf_fuzz_give_up("cannot start the timer that catches hangs: %s", strerror(errno));
}

const hf_fuzz_target *hf_session_open(void)
{
    target = hf_load_target();
    hf_totals = hf_shared_file("HF_FUZZ_TALLY", sizeof *hf_totals, hf_totals);
    /* A build without a sanitizer has no hooks, and then misses only leaks from malloc. */
    hf_watch_malloc(hf_fuzz_shares_heap_);
    return &target;
}

static void begin_call(const char *operation)
{
    seconds_in_step = 0;
    if (observer.on_begin)
        observer.on_begin(operation);
}

static void count_step(const hf_step *step)
{
    hf_totals->operations++;
    if (observer.on_step)
        observer.on_step(step);
}

/* Returns how many more blocks malloc holds afterwards. */
static long run_watched(hf_bytes trace, const hf_run_options *options, uint64_t *sizes)
{
    hf_run_options counted = observer = options ? *options : (hf_run_options){0};
    counted.on_begin = begin_call;
    counted.on_step = count_step;
    hf_leaks_forget();
    long before = hf_fuzz_malloc_count();
    seconds_in_step = 0;
    running = hf_in_trace = true;
    *sizes = hf_run(&target, trace, &counted);
    running = hf_in_trace = false;
    return hf_fuzz_malloc_count() - before;
}

uint64_t hf_session_run(hf_bytes trace, const hf_run_options *options)
{
    start_watchdog();
    hf_totals->traces++;
    uint64_t sizes = 0;
    if (run_watched(trace, options, &sizes) <= 0 || hf_run_was_cut_short())
        return sizes;
    /* A cache that fills on first use is no leak. A leak comes back when the trace runs again. */
    uint64_t operations = hf_totals->operations;
    hf_run_options again = {.check_every_step = observer.check_every_step,
                            .skips_drain = observer.skips_drain,
                            .on_begin = observer.on_begin,
                            .on_failure = observer.on_failure};
    long leaked = run_watched(trace, &again, &sizes);
    hf_totals->operations = operations;
    if (leaked > 0)
        HF_FUZZ_FAIL(HF_FUZZ_LEAK, "leaked_malloc",
                     "expected every block from malloc to be freed, got %ld left", leaked);
    return sizes;
}
