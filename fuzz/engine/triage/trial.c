#define _GNU_SOURCE

#include "engine/triage/trial.h"

#include "engine/triage/frames.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The child catches a busy loop itself, by processor time. These limits are by the clock. */
enum { TICK_MS = 4, KNOWN_HANG_MS = 100, STEP_MS = 10 * 1000, TRACE_MS = 60 * 1000 };
/* This one is by processor time. Shrinking a hang meets it hundreds of times. */
enum { HASTY_CALL_MS = 12 };
enum { MEMORY_MIB = 1024, FILE_BYTES = 1 << 24 };
/* A pipe holds at most 1 MiB, unless root has raised that limit. */
enum { CHUNK_BYTES = 1 << 16, CHUNKS_IN_PIPE = 16 };

static hf_trial *trial;

/* The end of what the child printed. The rest is dropped as it arrives. */
static char tail[400];
static size_t tail_length;

void *hf_shared_memory(size_t size)
{
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        hf_fuzz_give_up("cannot map %zu bytes: %s", size, strerror(errno));
    return memory;
}

static void prepare(void)
{
    if (!trial) {
        trial = hf_shared_memory(sizeof *trial + HF_TRIAL_MAX_STEPS * sizeof *trial->steps);
        /* Its first call loads a library, which a crashed child should not have to do. */
        backtrace(trial->frames, 1);
    }
    tail_length = 0;
    memset(trial, 0, sizeof *trial);
    fflush(NULL);
}

static void confine(int output)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_BYTES, FILE_BYTES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
}

static long resident_mib(pid_t child)
{
    char text[128];
    HF_SET_TEXT(text, "/proc/%d/statm", (int)child);
    FILE *file = fopen(text, "r");
    if (!file)
        return 0;
    const char *resident = fgets(text, sizeof text, file) ? strchr(text, ' ') : NULL;
    fclose(file);
    return resident ? strtol(resident, NULL, 10) * sysconf(_SC_PAGESIZE) >> 20 : 0;
}

static void blame(const char *kind, const char *check)
{
    trial->verdict = HF_FAILED;
    HF_SET_TEXT(trial->symptom.kind, "%s", kind);
    HF_SET_TEXT(trial->symptom.check, "%s", check);
}

typedef enum ending { BY_ITSELF, STUCK, TOO_LARGE } ending;

static long milliseconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Takes what waits in the pipe, up to a chunk. Returns whether there was any. */
static bool read_output(int output)
{
    static char chunk[sizeof tail + CHUNK_BYTES];
    ssize_t count = read(output, chunk + tail_length, CHUNK_BYTES);
    if (count <= 0)
        return false;
    memcpy(chunk, tail, tail_length);
    size_t length = tail_length + (size_t)count;
    tail_length = length < sizeof tail ? length : sizeof tail - 1;
    memcpy(tail, chunk + length - tail_length, tail_length);
    return true;
}

/* Reads the child's output for one tick, unless it ends first, which closes the pipe `alive`. */
static bool ends_within_tick(int alive, int output)
{
    struct pollfd pipes[] = {{.fd = alive, .events = POLLIN}, {.fd = output, .events = POLLIN}};
    long end = milliseconds(CLOCK_MONOTONIC) + TICK_MS;
    for (long left = TICK_MS; left > 0; left = end - milliseconds(CLOCK_MONOTONIC)) {
        if (poll(pipes, 2, (int)left) <= 0)
            continue;
        if (pipes[0].revents)
            return true;
        read_output(output);
    }
    return false;
}

static ending watch(pid_t child, int alive, int output, hf_trial_options options)
{
    clockid_t work = 0;
    bool is_hasty = options.is_hasty && clock_getcpuclockid(child, &work) == 0;
    size_t call = SIZE_MAX;
    long start = milliseconds(CLOCK_MONOTONIC), call_start = 0, work_before = 0;
    while (!ends_within_tick(alive, output)) {
        long now = milliseconds(CLOCK_MONOTONIC), worked = is_hasty ? milliseconds(work) : 0;
        if (call != trial->call_count) {
            call = trial->call_count;
            call_start = now;
            work_before = worked;
        }
        if (resident_mib(child) > MEMORY_MIB)
            return TOO_LARGE;
        bool is_suspect = options.hangs && strcmp(options.hangs, trial->symptom.operation) == 0;
        if (now - call_start >= (is_suspect ? KNOWN_HANG_MS : STEP_MS) || now - start >= TRACE_MS ||
            worked - work_before >= (trial->is_checking ? KNOWN_HANG_MS : HASTY_CALL_MS))
            return STUCK;
    }
    return BY_ITSELF;
}

/* A failed assert says why in its last line, and so does hf_fuzz_give_up. */
static const char *last_line(void)
{
    while (tail_length > 0 && tail[tail_length - 1] == '\n')
        tail_length--;
    tail[tail_length] = '\0';
    for (size_t i = 0; i < tail_length; i++)
        if (tail[i] == '\0')
            tail[i] = '\n';
    const char *start = strrchr(tail, '\n');
    return start ? start + 1 : tail;
}

static void explain_silent_end(ending how, int status)
{
    const char *gave_up = strstr(last_line(), HF_GAVE_UP_PREFIX);
    if (how == STUCK) {
        blame("hang", "ends");
        HF_SET_TEXT(trial->message, "expected it to end, got no end within the time limit");
    } else if (how == TOO_LARGE) {
        blame("out_of_memory", "limit");
        HF_SET_TEXT(trial->message, "expected at most %d MiB in use, got more", MEMORY_MIB);
    } else if (WIFSIGNALED(status)) {
        blame("crash", "signal");
        HF_SET_TEXT(trial->message, "expected no signal, got signal %d", WTERMSIG(status));
    } else if (WEXITSTATUS(status) == 2 && gave_up) {
        trial->verdict = HF_GAVE_UP;
        HF_SET_TEXT(trial->message, "%s", gave_up + strlen(HF_GAVE_UP_PREFIX));
    } else {
        blame("crash", "exit");
        HF_SET_TEXT(trial->message, "expected it to return, got an exit with status %d",
                    WEXITSTATUS(status));
    }
}

static void explain_abort(void)
{
    /* assert starts with the program's name, which says nothing here. Before that name there may
       be output that had no end of line. */
    const char *said = last_line(), *name = strstr(said, program_invocation_short_name);
    size_t length = strlen(program_invocation_short_name);
    if (name && name[length] == ':')
        said = name + length + strspn(name + length, ": ");
    HF_SET_TEXT(trial->message, "expected it to return, got an abort%s%s", *said ? ": " : "", said);
}

/* When the harness's own reading crashes, the operation before it says more than the reader does. */
static void locate_crash(void)
{
    const hf_frame *frame = hf_top_container_frame(trial->frames, trial->frame_count);
    if (!frame)
        return;
    HF_SET_TEXT(trial->file, "%s", frame->file);
    trial->line = frame->line;
    if (!trial->is_checking)
        HF_SET_TEXT(trial->symptom.function, "%s", frame->function);
}

const hf_trial *hf_try(const hf_fuzz_target *target, hf_bytes trace, hf_trial_options options)
{
    prepare();
    int alive[2], output[2], status = 0;
    bool has_pipes =
        pipe(alive) == 0 && pipe(output) == 0 && fcntl(output[0], F_SETFL, O_NONBLOCK) == 0;
    pid_t child = has_pipes ? fork() : -1;
    if (child < 0)
        hf_fuzz_give_up("cannot start a child: %s", strerror(errno));
    if (child == 0) {
        confine(output[1]);
        hf_witness(target, trace, options, trial);
    }
    close(alive[1]);
    ending how = watch(child, alive[0], output[0], options);
    close(alive[0]);
    if (how != BY_ITSELF)
        kill(child, SIGKILL);
    waitpid(child, &status, 0);
    for (int i = 0; i < CHUNKS_IN_PIPE; i++)
        if (!read_output(output[0]))
            break;
    close(output[0]);
    close(output[1]);

    if (trial->verdict == HF_UNFINISHED)
        explain_silent_end(how, status);
    if (trial->verdict == HF_FAILED && trial->message[0] == '\0')
        explain_abort();
    locate_crash();
    return trial;
}

bool hf_same_symptom(const hf_symptom *a, const hf_symptom *b)
{
    return strcmp(a->kind, b->kind) == 0 && strcmp(a->check, b->check) == 0 &&
           strcmp(a->function, b->function) == 0 &&
           (a->function[0] != '\0' || strcmp(a->operation, b->operation) == 0);
}
