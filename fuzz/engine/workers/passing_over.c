#define _DEFAULT_SOURCE

#include "engine/workers/passing_over.h"

#include "engine/workers/children.h"
#include "engine/drivers/leaks.h"
#include "engine/drivers/session.h"
#include "engine/workers/worker.h"
#include "engine/gaps.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_LIMIT_MS = 256, LEAST_LIMIT_MS = 4, SQUARED_SIZE_FOR_A_MS = 20000, MOST_MS = 3000 };
enum { TICK_MS = 2, CLOCK_TO_WORK = 16, SIZE_CLASSES = 4 };

/* What is known of one operation's processor time, in containers of about one size. */
typedef struct timing {
    long slowest_ms; /* of the calls that returned */
    unsigned stops;
} timing;

static const hf_fuzz_target *target;
static hf_errand *errand;

static struct {
    pid_t process; /* or 0 */
    int channel;
    long call_ms; /* the processor time that its call had used when it was last looked at */
} worker;

static const char *name_of_call(unsigned number)
{
    if (number >= HF_CREATING)
        return number == HF_CREATING ? "create" : "destroy";
    const hf_fuzz_operation *operation = target->operations->by_number[number];
    return operation ? operation->name : "";
}

void hf_passing_over_open(const hf_fuzz_target *of, size_t counter_count)
{
    hf_call_counts *counts =
        hf_shared_file("HF_FUZZ_PASS_OVER", HF_COUNTED_CALLS * sizeof *counts, NULL);
    if (!counts)
        return;
    target = of;
    errand = hf_shared_memory(sizeof *errand + counter_count);
    errand->counts = counts;
    errand->counter_count = counter_count;
    for (unsigned number = 0; number < HF_COUNTED_CALLS; number++)
        snprintf(counts[number].name, sizeof counts->name, "%s", name_of_call(number));
    hf_novelty_open(counter_count);
    hf_situations_open();
    hf_leaks_watch();
    /* Its first call loads a library, which a crashed worker should not have to do. */
    backtrace((void *[1]){NULL}, 1);
}

static void start_worker(uint8_t *counters)
{
    int ends[2];
    pid_t engine = getpid();
    fflush(NULL);
    worker.process = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (worker.process < 0)
        hf_fuzz_give_up("cannot start a worker: %s", strerror(errno));
    if (worker.process > 0) {
        close(ends[1]);
        worker.channel = ends[0];
        errand->is_spoilt = false;
        return;
    }
    /* The signal that stops the engine's group must not pass for the failure of a trace. */
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != engine)
        _exit(0);
    close(ends[0]);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    hf_work(target, errand, counters, ends[1]);
}

static void stop_worker(void)
{
    if (worker.process == 0)
        return;
    kill(worker.process, SIGKILL);
    while (waitpid(worker.process, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(worker.channel);
    worker.process = 0;
}

static unsigned size_class(void)
{
    size_t size = errand->size;
    return (unsigned)((size > 32) + (size > 256) + (size > 1024));
}

static timing *timing_of_call(void)
{
    static timing timings[HF_COUNTED_CALLS][SIZE_CLASSES];
    return &timings[errand->operation][size_class()];
}

/* Far less than makes a hang, and less each time that such a call is stopped. Triage gives what was
   stopped the full time. A large container may be quadratic to compare. */
static long limit_ms(const timing *known)
{
    size_t size = errand->size < UINT16_MAX ? errand->size : UINT16_MAX;
    long first = FIRST_LIMIT_MS + (long)(size * size / SQUARED_SIZE_FOR_A_MS);
    long limit = LEAST_LIMIT_MS + 2 * known->slowest_ms;
    limit += known->stops < 8 ? first >> 2 * known->stops : 0;
    return limit < MOST_MS ? limit : MOST_MS;
}

static void note_return(timing *known)
{
    if (known && worker.call_ms > known->slowest_ms)
        known->slowest_ms = worker.call_ms;
    worker.call_ms = 0;
}

/* Returns false if a call takes too long, or too much memory, before the worker answers or dies. */
static bool await_worker(void)
{
    struct pollfd channel = {.fd = worker.channel, .events = POLLIN};
    uint64_t call = 0;
    timing *known = NULL;
    hf_usage before = {0};
    while (poll(&channel, 1, TICK_MS) <= 0) {
        hf_usage now = hf_usage_of(worker.process);
        if (!known || call != errand->calls_begun) {
            note_return(known);
            call = errand->calls_begun;
            known = timing_of_call();
            before = now;
        }
        worker.call_ms = now.work_ms - before.work_ms;
        long limit = limit_ms(known), waited = now.clock_ms - before.clock_ms;
        if (worker.call_ms > limit || waited > CLOCK_TO_WORK * limit || waited > MOST_MS ||
            now.resident_mib > HF_MEMORY_MIB) {
            known->stops++;
            return false;
        }
    }
    note_return(known);
    char byte = 0;
    errand->worker_lives &= recv(worker.channel, &byte, 1, 0) == 1;
    return true;
}

static void run_errand(uint8_t *counters)
{
    if (worker.process == 0)
        start_worker(counters);
    errand->ending = HF_ENDED_UNSEEN;
    errand->worker_lives = false;
    errand->situation = NULL;
    errand->is_undefined = false;
    errand->operation = HF_CREATING;
    errand->size = 0;
    send(worker.channel, "", 1, MSG_NOSIGNAL);
    bool is_in_time = await_worker();
    if (!is_in_time || !errand->worker_lives)
        stop_worker();
    if (errand->ending == HF_ENDED_UNSEEN) {
        errand->ending = is_in_time ? HF_ENDED_FAILING : HF_ENDED_SLOW;
        errand->signature = (hf_signature){errand->ending, errand->ending};
        errand->sizes = 0;
        memset(errand->counters, 0, errand->counter_count);
    }
    /* A large container is compared only now and then, so the last call may not be at fault. */
    errand->signature.place =
        hf_hash_in(hf_hash_in(errand->signature.place, errand->operation), size_class() > 0);
}

static bool has_failed(void)
{
    return errand->ending != HF_ENDED_WELL && errand->ending != HF_ENDED_EARLY &&
           errand->ending != HF_ENDED_UNDESTROYED;
}

/* Whatever `destroy` then did. It may leak or crash in every trace, and the engine would then have
   none to build on. */
static bool has_passed_every_step(void)
{
    if (errand->ending == HF_ENDED_FAILING)
        return errand->operation == HF_DESTROYING;
    return errand->ending != HF_ENDED_EARLY && errand->ending != HF_ENDED_SLOW;
}

static bool is_novel(void)
{
    return hf_novelty_of_failure(errand->signature, errand->trace_size, errand->counters);
}

static void save(void)
{
    static const char temporary[] = ".saving";
    char name[64];
    snprintf(name, sizeof name, "%s-%" PRIu64, errand->ending == HF_ENDED_SLOW ? "slow" : "failed",
             hf_totals->traces);
    FILE *file = fopen(temporary, "wb");
    if (!file || fwrite(errand->trace, 1, errand->trace_size, file) != errand->trace_size ||
        fclose(file) != 0 || rename(temporary, name) != 0)
        hf_fuzz_give_up("cannot save a failing trace: %s", strerror(errno));
}

static void note_failure(void)
{
    hf_call_counts *counts = &errand->counts[errand->operation];
    ++*(errand->ending == HF_ENDED_SLOW ? &counts->stopped : &counts->failed);
    counts->undefined += errand->is_undefined;
    if (is_novel())
        save();
    hf_novelty_note_failure(errand->signature, errand->trace_size, errand->counters);
}

uint64_t hf_passing_over_run(hf_bytes trace, uint8_t *counters)
{
    if (!errand || trace.size > sizeof errand->trace)
        return hf_session_run(trace, NULL);
    memcpy(errand->trace, trace.data, errand->trace_size = trace.size);
    hf_situations_note_trace();
    bool may_be_spoilt = worker.process != 0 && errand->is_spoilt;
    run_errand(counters);
    /* A trace that was left half way may be the cause, through the container's static variables. */
    if (has_failed() && may_be_spoilt && is_novel()) {
        bool was_failing = errand->ending == HF_ENDED_FAILING;
        bool was_in_step = !has_passed_every_step();
        stop_worker();
        run_errand(counters);
        bool is_destroyed = errand->ending == HF_ENDED_WELL || errand->ending == HF_ENDED_LEAKING;
        errand->dies_of_any_failure |=
            was_failing && (was_in_step ? has_passed_every_step() : is_destroyed);
    }
    if (errand->situation && worker.process == 0)
        hf_situation_note_death(errand->situation, worker.call_ms);
    if (has_failed())
        note_failure();
    if (errand->ending == HF_ENDED_WELL)
        hf_novelty_note_pass(errand->counters);
    if (!has_passed_every_step()) {
        hf_copy_counters(counters, NULL, errand->counter_count);
        return 0;
    }
    hf_copy_counters(counters, errand->counters, errand->counter_count);
    return errand->sizes;
}
