#define _DEFAULT_SOURCE

#include "engine/workers/worker.h"

#include "engine/workers/children.h"
#include "engine/drivers/leaks.h"
#include "engine/drivers/session.h"

#include <execinfo.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

__attribute__((weak)) const char *__asan_get_report_description(void);
__attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)(void));

/* A trace that is left half way keeps its memory, so a worker outlives only so many. */
enum { MOST_FAILURES = 1000, MOST_GROWTH_KIB = 128 * 1024, LEAKS_TOLD_APART = 8 };

bool hf_is_worker;

static const hf_fuzz_target *target;
static hf_errand *errand;
static uint8_t *engine_counters;
static pid_t process;
static pthread_t main_thread;
static jmp_buf next_trace;
static uint64_t settings; /* a hash of them */
static bool is_in_trace, is_destroying;
static bool was_called[HF_COUNTED_CALLS]; /* by this trace */

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hf_hash_in(hash, (unsigned char)*text);
    return hash;
}

/* It ignores order and repeats, so the depth of a recursion makes no difference. */
static uint64_t hash_stack(const hf_stack *stack)
{
    uint64_t sum = 0;
    for (int i = 0; i < stack->count; i++) {
        int first = 0;
        while (stack->frames[first] != stack->frames[i])
            first++;
        sum += first == i ? hf_hash_in(0, (uintptr_t)stack->frames[i]) : 0;
    }
    return sum;
}

static uint64_t hash_own_stack(void)
{
    hf_stack stack = {0};
    stack.count = backtrace(stack.frames, HF_STACK_DEPTH / 2);
    return hash_stack(&stack);
}

/* The newest tells one leak from another, and the count shows an older one beside it. */
static uint64_t hash_leaks(const char *check)
{
    static hf_stack stacks[LEAKS_TOLD_APART];
    size_t count = hf_leaks_find(check, stacks, LEAKS_TOLD_APART);
    return count == 0 ? 0 : hf_hash_in(hash_stack(&stacks[0]), count);
}

static void note_failure(hf_ending ending, const char *check, uint64_t place)
{
    if (errand->ending == HF_ENDED_UNSEEN) {
        errand->ending = ending;
        errand->is_undefined = strncmp(check, HF_UBSAN, strlen(HF_UBSAN)) == 0;
        errand->sizes = hf_sizes_reached();
        errand->signature.check = hash_text(1, check);
        errand->signature.place = hf_hash_in(errand->signature.check, place);
    }
    hf_copy_counters(errand->counters, engine_counters, errand->counter_count);
}

/* Returns false if this is no worker. A child that the container has forked may end as it likes. */
static bool note_crash(const char *check)
{
    if (!hf_is_worker || getpid() != process)
        return false;
    hf_in_trace = false;
    /* Unwinding a damaged stack may crash again. The first failure stands. */
    if (errand->ending == HF_ENDED_UNSEEN) {
        note_failure(HF_ENDED_FAILING, check, 0);
        errand->signature.place = hf_hash_in(errand->signature.place, hash_own_stack());
    }
    return true;
}

_Noreturn static void leave_trace(void)
{
    if (errand->dies_of_any_failure || !is_in_trace || getpid() != process ||
        !pthread_equal(pthread_self(), main_thread))
        _exit(1);
    is_in_trace = false;
    hf_allocates_for_itself = false;
    _longjmp(next_trace, 1);
}

void hf_worker_abandon_trace(const char *check)
{
    if (note_crash(check))
        leave_trace();
}

/* A sanitizer's own report would take far longer than the trace. */
static void die_of(const char *check)
{
    if (note_crash(check))
        _exit(1);
}

void __asan_on_error(void)
{
    die_of(__asan_get_report_description());
}

void __ubsan_on_report(void)
{
    die_of(HF_UBSAN "other");
}

static void on_death(void)
{
    die_of("death");
}

static void on_signal(int number)
{
    hf_worker_abandon_trace(number == SIGABRT ? "abort" : "signal");
    _exit(1);
}

static void end_call(void)
{
    if (errand->situation) {
        hf_situation_note_pass(errand->situation);
        errand->counts[errand->operation].passed++;
    }
    errand->situation = NULL;
}

static void on_failure(const hf_failure *failure)
{
    bool is_leak = is_destroying && failure->kind == HF_FUZZ_LEAK;
    uint64_t place = is_leak ? hash_leaks(failure->check) : hash_own_stack();
    /* Only now, since looking for the leak may crash on what `destroy` has done. */
    if (is_leak)
        end_call();
    note_failure(is_leak ? HF_ENDED_LEAKING : HF_ENDED_FAILING, failure->check, place);
    /* This one comes from the handler of a timer, in the middle of anything. */
    if (failure->kind == HF_FUZZ_HANG)
        _exit(1);
    leave_trace();
}

/* Returns false if the call must wait. */
static bool begin_call(unsigned operation, hf_situation *situation)
{
    if (hf_situation_must_wait(situation)) {
        errand->counts[operation].skipped++;
        return false;
    }
    errand->counts[operation].traces += !was_called[operation];
    was_called[operation] = true;
    errand->operation = operation;
    errand->situation = situation;
    return true;
}

static bool allows_call(const hf_step *call)
{
    end_call();
    errand->size = target->size(hf_running_state());
    if (begin_call(call->operation->number, hf_situation_of(call, errand->size, settings)))
        return true;
    errand->ending = HF_ENDED_EARLY;
    return false;
}

/* If `destroy` must wait, the container is abandoned and this does not return. */
static void begin_destroying(void)
{
    end_call();
    if (begin_call(HF_DESTROYING, hf_situation_of_destroying(errand->size)))
        return;
    if (errand->ending == HF_ENDED_UNSEEN)
        errand->ending = HF_ENDED_UNDESTROYED;
    errand->sizes = hf_sizes_reached();
    hf_copy_counters(errand->counters, engine_counters, errand->counter_count);
    hf_in_trace = false;
    leave_trace();
}

static void on_setting(const hf_fuzz_setting *setting, unsigned value)
{
    settings = hf_hash_in(hash_text(settings, setting->name), value);
}

static void on_begin(const char *operation)
{
    errand->calls_begun++;
    is_destroying = !hf_running_state() && strcmp(operation, "destroy") == 0;
    /* A trace that seems to leak runs twice, and the second run must be whole. */
    if (is_destroying && !was_called[HF_DESTROYING])
        begin_destroying();
}

/* The engine's own handlers would save the trace, and report the whole run as failed. */
static void take_over_endings(void)
{
    static const int failures[] = {SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    static const int others[] = {SIGALRM, SIGINT, SIGTERM, SIGXFSZ, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < sizeof failures / sizeof *failures; i++)
        sigaction(failures[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_NODEFER},
                  NULL);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        signal(others[i], SIG_DFL);
    if (__sanitizer_set_death_callback)
        __sanitizer_set_death_callback(on_death);
    atexit(on_death);
}

static long peak_kib(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* Returns false if it was left half way. */
static bool run_trace(void)
{
    static const hf_run_options options = {.on_setting = on_setting,
                                           .allows_call = allows_call,
                                           .on_begin = on_begin,
                                           .on_failure = on_failure};
    hf_copy_counters(engine_counters, NULL, errand->counter_count);
    settings = 0;
    memset(was_called, 0, sizeof was_called);
    if (_setjmp(next_trace) != 0)
        return false;
    is_in_trace = true;
    errand->sizes = hf_session_run((hf_bytes){errand->trace, errand->trace_size}, &options);
    is_in_trace = false;
    end_call();
    hf_copy_counters(errand->counters, engine_counters, errand->counter_count);
    if (errand->ending == HF_ENDED_UNSEEN)
        errand->ending = HF_ENDED_WELL;
    return true;
}

void hf_work(const hf_fuzz_target *of, hf_errand *shared, uint8_t *counters, int channel)
{
    target = of;
    errand = shared;
    hf_is_worker = true;
    engine_counters = counters;
    process = getpid();
    main_thread = pthread_self();
    take_over_endings();
    long most_kib = peak_kib() + MOST_GROWTH_KIB;
    char byte = 0;
    for (int failures = 0; read(channel, &byte, 1) == 1;) {
        if (!run_trace()) {
            errand->is_spoilt = true;
            if (++failures == MOST_FAILURES || peak_kib() > most_kib)
                break;
        }
        errand->worker_lives = true;
        if (write(channel, &byte, 1) != 1)
            break;
    }
    _exit(0);
}
