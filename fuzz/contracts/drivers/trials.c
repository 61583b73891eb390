#define _GNU_SOURCE

#include "contracts/drivers/trials.h"

#include "engine/sharing.h"
#include "runtime/runtime.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FRAMES = 24, HANG_SECONDS = 1, STEPS_OF_A_HANG = 100000000, DIED = 1 };

void __sanitizer_set_death_callback(void (*callback)(void));
__attribute__((weak)) const char *__asan_get_report_description(void);
__attribute__((weak)) void __ubsan_get_current_report_data(const char **kind, const char **message,
                                                           const char **file, unsigned *line,
                                                           unsigned *column, char **address);

hf_failures *hf_failures_seen;

static bool is_child;
static volatile sig_atomic_t has_moved_on;
static void (*hang_handler)(void);

static uint64_t mixed(uint64_t hash, uint64_t more)
{
    return (hash ^ more) * UINT64_C(0x9E3779B97F4A7C15) + (hash >> 29);
}

static void enter(uint64_t signature)
{
    if (hf_failures_seen->count == 0)
        hf_failures_seen->may_have_missed = !hf_checks_everything();
    if (hf_failures_seen->count < HF_MOST_FAILURES)
        hf_failures_seen->signatures[hf_failures_seen->count++] = signature;
}

/* A precondition is another fault at each call that breaks it. */
static void on_failure(int fault, const hf_function *within)
{
    void *caller = NULL;
    hf_innermost_call(&caller);
    bool is_callers = fault >= 0 && hf_contract_plan.clauses[fault].kind == HF_CLAUSE_REQUIRES;
    enter(mixed(mixed((uintptr_t)within, (uint64_t)fault), is_callers ? (uintptr_t)caller : 0));
}

/* It goes by the stack within the user's innermost function, whoever called that. */
static void die(uint64_t kind)
{
    if (!is_child)
        return;
    void *frames[FRAMES], *caller = NULL;
    hf_innermost_call(&caller);
    for (int i = 0, count = backtrace(frames, FRAMES); i < count && frames[i] != caller; i++)
        kind = hf_call_depth() > 0 ? mixed(kind, (uintptr_t)frames[i]) : kind;
    enter(kind);
    is_child = false;
    hf_failures_seen->steps = hf_checker.steps;
    hf_note_death();
    _exit(DIED);
}

void __asan_on_error(void)
{
    die((uintptr_t)__asan_get_report_description());
}

/* An operation that overflows upwards and downwards has two goals, and so two failures. */
void __ubsan_on_report(void)
{
    const char *kind = NULL, *message = NULL, *file = NULL;
    unsigned line = 0, column = 0;
    char *address = NULL;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    bool is_overflow = strcmp(kind, "signed-integer-overflow") == 0;
    die(is_overflow ? 2 * (strstr(message, ": -") != NULL) + (strstr(message, "* -") != NULL) : 0);
}

static void on_death(void)
{
    die(0);
}

static void on_timer(int signal_number)
{
    (void)signal_number;
    if (!has_moved_on)
        hang_handler();
    has_moved_on = false;
}

void hf_watch_for_hangs(void (*on_hang)(void))
{
    struct itimerval timer = {{HANG_SECONDS, 0}, {HANG_SECONDS, 0}};
    hang_handler = on_hang;
    has_moved_on = true;
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_timer, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_VIRTUAL, &timer, NULL);
}

void hf_start_trial(void)
{
    has_moved_on = true;
    hf_failures_seen->count = 0;
    hf_checker.steps = 0;
}

void hf_prepare_trials(void)
{
    void *frame = NULL;
    backtrace(&frame, 1); /* Its first call loads a library. */
    hf_failures_seen = hf_shared_memory(sizeof *hf_failures_seen);
    hf_script_so_far = hf_shared_memory(sizeof *hf_script_so_far);
    hf_checker.is_quiet = true;
    hf_checker.on_failure = on_failure;
    __sanitizer_set_death_callback(on_death);
}

static void give_up_run(void)
{
    hf_note_abandoned("it goes on for too long");
    hf_failures_seen->steps = STEPS_OF_A_HANG;
    _exit(DIED);
}

bool hf_in_child(void (*work)(void *), void *context)
{
    int status = 0;
    hf_failures_seen->count = 0;
    hf_failures_seen->steps = hf_checker.steps = 0;
    pid_t child = _Fork(); /* In fork, MemorySanitizer takes and gives back a million locks. */
    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        is_child = true;
        hf_watch_for_hangs(give_up_run);
        work(context);
        hf_failures_seen->steps = hf_checker.steps;
        _exit(0);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0)
        hf_fuzz_give_up("cannot run a child: %s", strerror(errno));
    /* The build under AddressSanitizer has every crash too, and tells it better. */
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL && !HF_UNDER_MSAN)
        enter((uint64_t)status);
    return status == 0;
}
