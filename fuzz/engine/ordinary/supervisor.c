/* The first process of an ordinary target's libFuzzer program. It never reaches main.

   HF_FUZZ_SUPERVISE has three numbers: the milliseconds of processor time after which an execution is
   stopped, those that hold once a few have been, and 1 if the empty input is known to fail.

   It saves inputs in the working directory, as failed-N or slow-N. What ends the program is saved as
   crash-N, timeout-N or oom-N. Only those that failed or crashed are sure to be faults. */
#define _DEFAULT_SOURCE

#include "engine/ordinary/supervision.h"
#include "engine/workers/children.h"
#include "runtime/runtime.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 10, REPORT_MS = 3000, MEMORY_MIB = 2048, PATIENT_STOPS = 3, SAVED_STOPS = 8 };
/* An execution that sleeps gets this many times its limit, by the clock. */
enum { SLEEPING = 3 };
enum { LIBFUZZER_INTERRUPTED = 72 };

typedef enum ending { BY_ITSELF, TOO_SLOW, TOO_LARGE } ending;

static hf_ordinary_tally unshared_totals;
hf_ordinary_tally *hf_ordinary_totals = &unshared_totals;
hf_supervision *hf_supervised;

static void save(const char *prefix)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%" PRIu64, prefix, (uint64_t)hf_supervised->execution);
    FILE *file = fopen("saving", "wb");
    size_t size = hf_supervised->size;
    if (!file || fwrite(hf_supervised->input, 1, size, file) != size || fclose(file) != 0 ||
        rename("saving", name) != 0)
        hf_fuzz_give_up("cannot save %s: %s", name, strerror(errno));
}

static ending watch(const sigset_t *children, long limit_ms, int *status)
{
    hf_supervision *shared = hf_supervised;
    ending how = BY_ITSELF;
    uint64_t execution = 0;
    hf_usage before = {0};
    for (pid_t ended = 0; ended != shared->runner; ended = waitpid(-1, status, WNOHANG)) {
        if (ended < 0)
            hf_fuzz_give_up("cannot wait for libFuzzer: %s", strerror(errno));
        struct timespec tick = {.tv_nsec = TICK_MS * 1000000L};
        if (ended > 0 || sigtimedwait(children, NULL, &tick) > 0 || how != BY_ITSELF)
            continue;
        hf_usage now = hf_usage_of(shared->runner);
        if (!shared->is_running || execution != shared->execution) {
            execution = shared->execution;
            before = now;
        }
        long allowed_ms = limit_ms + (shared->has_signature ? REPORT_MS : 0);
        if (now.resident_mib > MEMORY_MIB)
            how = TOO_LARGE;
        else if (now.work_ms - before.work_ms >= allowed_ms ||
                 now.clock_ms - before.clock_ms >= SLEEPING * allowed_ms)
            how = TOO_SLOW;
        if (how != BY_ITSELF)
            kill(shared->runner, SIGKILL);
    }
    return how;
}

_Noreturn static void end(const char *saved_as, int status)
{
    if (saved_as)
        save(saved_as);
    if (hf_supervised->spare > 0 && kill(hf_supervised->spare, SIGKILL) == 0)
        waitpid(hf_supervised->spare, NULL, 0);
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

/* Saves what the runner died of. Returns only if the spare can go on. */
static void record(ending how, int status)
{
    hf_supervision *shared = hf_supervised;
    bool was_interrupted = WIFEXITED(status) && WEXITSTATUS(status) == LIBFUZZER_INTERRUPTED;
    if (shared->execution == 0 || was_interrupted || (status == 0 && !shared->is_running))
        end(NULL, status);
    /* The spare would be nearly as large. Another's SIGKILL most likely means the same. */
    if (how == TOO_LARGE ||
        (how == BY_ITSELF && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL))
        end("oom", status);
    /* libFuzzer finds a leak between two executions, and the spare would leak again. */
    bool can_go_on = shared->is_running && shared->spare > 0;
    if (how == TOO_SLOW) {
        hf_ordinary_totals->stopped++;
        if (!can_go_on)
            end("timeout", status);
        if (hf_ordinary_totals->stopped <= SAVED_STOPS)
            save("slow");
        return;
    }
    hf_ordinary_totals->failed++;
    if (!can_go_on)
        end("crash", status);
    if (!shared->has_signature)
        hf_enter_signature((uint64_t)status);
    if (!shared->is_repeat)
        save("failed");
}

_Noreturn static void supervise(const sigset_t *children, long patient_ms, long hasty_ms)
{
    hf_supervision *shared = hf_supervised;
    for (;;) {
        int status = 0;
        long limit_ms = hf_ordinary_totals->stopped < PATIENT_STOPS ? patient_ms : hasty_ms;
        ending how = watch(children, limit_ms, &status);
        record(how, status);
        shared->left_out = shared->execution;
        shared->is_running = shared->has_signature = false;
        shared->runner = shared->spare;
        shared->spare = 0;
        sem_post(&shared->wake);
    }
}

/* It comes before the user's constructors, which may start threads. */
__attribute__((constructor(101))) static void start(void)
{
    hf_ordinary_totals = hf_shared_file("HF_FUZZ_TALLY", sizeof unshared_totals, &unshared_totals);
    if (!getenv("HF_FUZZ_REPORTS"))
        return;
    hf_supervision *shared = hf_supervised = hf_shared_memory(sizeof *shared);
    char *settings = getenv("HF_FUZZ_SUPERVISE");
    if (!settings)
        return;
    long patient_ms = strtol(settings, &settings, 10), hasty_ms = strtol(settings, &settings, 10);
    shared->leaves_out_empty = strtol(settings, NULL, 10) != 0;

    sigset_t children, before;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_BLOCK, &children, &before);
    /* A spare outlives its parent, and so becomes this process's child. */
    bool is_ready = sem_init(&shared->wake, 1, 0) == 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
    pid_t runner = is_ready ? fork() : -1;
    if (runner < 0)
        hf_fuzz_give_up("cannot start libFuzzer: %s", strerror(errno));
    shared->runner = runner > 0 ? runner : getpid();
    if (runner > 0)
        supervise(&children, patient_ms, hasty_ms);
    sigprocmask(SIG_SETMASK, &before, NULL);
}
