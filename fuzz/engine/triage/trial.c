#define _GNU_SOURCE

#include "engine/triage/trial.h"

#include "engine/triage/sites.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The child catches a busy loop itself, by processor time. These limits are by the clock. */
enum { TICK_MS = 4, KNOWN_HANG_MS = 100, STEP_MS = 10 * 1000, TRACE_MS = 60 * 1000 };
/* This one is by processor time. Shrinking a hang meets it hundreds of times. */
enum { HASTY_CALL_MS = 12 };
enum { FILE_BYTES = 1 << 24 };
/* A pipe holds at most 1 MiB, unless root has raised that limit. */
enum { CHUNK_BYTES = 1 << 16, CHUNKS_IN_PIPE = 16 };

static hf_trial *trial;

/* The end of what the child printed. The rest is dropped as it arrives. */
static char tail[400];
static size_t tail_length;

static struct {
    char names[HF_FUZZ_MAX_OPERATIONS][HF_NAME_SIZE];
    size_t count;
} hung;

static void prepare(void)
{
    static hf_blocks blocks[3];
    if (!trial) {
        trial = hf_shared_memory(sizeof *trial + HF_TRIAL_MAX_STEPS * sizeof *trial->steps);
        for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
            blocks[i] = hf_blocks_new();
        /* Its first call loads a library, which a crashed child should not have to do. */
        backtrace(trial->stack.frames, 1);
        hf_leaks_watch();
    }
    tail_length = 0;
    memset(trial, 0, sizeof *trial);
    trial->call_blocks = blocks[0];
    trial->step_blocks = blocks[1];
    trial->trace_blocks = blocks[2];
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

static void blame(const char *kind, const char *check)
{
    trial->verdict = HF_FAILED;
    HF_SET_TEXT(trial->symptom.kind, "%s", kind);
    HF_SET_TEXT(trial->symptom.check, "%s", check);
}

typedef enum ending { BY_ITSELF, STUCK, TOO_LARGE } ending;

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
    long end = hf_clock_ms() + TICK_MS;
    for (long left = TICK_MS; left > 0; left = end - hf_clock_ms()) {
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
    size_t call = SIZE_MAX;
    long start = hf_clock_ms();
    hf_usage before = {0};
    while (!ends_within_tick(alive, output)) {
        hf_usage now = hf_usage_of(child);
        if (call != trial->call_count) {
            call = trial->call_count;
            before = now;
        }
        if (now.resident_mib > HF_MEMORY_MIB)
            return TOO_LARGE;
        bool is_suspect = options.hangs && options.hangs(trial->symptom.operation);
        long worked = options.is_hasty ? now.work_ms - before.work_ms : 0;
        if (now.clock_ms - before.clock_ms >= (is_suspect ? KNOWN_HANG_MS : STEP_MS) ||
            now.clock_ms - start >= TRACE_MS ||
            worked >= (trial->is_checking ? KNOWN_HANG_MS : HASTY_CALL_MS))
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
        HF_SET_TEXT(trial->message, "expected at most %d MiB in use, got more", HF_MEMORY_MIB);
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

bool hf_has_hung(const char *operation)
{
    char word[HF_NAME_SIZE + 2];
    HF_SET_TEXT(word, " %s ", operation);
    const char *given = getenv("HF_FUZZ_HANGS");
    if (given && strstr(given, word))
        return true;
    for (size_t i = 0; i < hung.count; i++)
        if (strcmp(hung.names[i], operation) == 0)
            return true;
    return false;
}

/* Where it was stopped is a matter of chance, so its blocks say nothing. */
static void note_hang(hf_trial_options options)
{
    hf_blocks_clear(trial->step_blocks);
    hf_blocks_clear(trial->trace_blocks);
    if (!options.is_hasty && !hf_has_hung(trial->symptom.operation) &&
        hung.count < HF_FUZZ_MAX_OPERATIONS)
        memcpy(hung.names[hung.count++], trial->symptom.operation, HF_NAME_SIZE);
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
    if (strcmp(trial->symptom.kind, "hang") == 0)
        note_hang(options);
    hf_locate_failure(trial);
    return trial;
}

bool hf_same_symptom(const hf_symptom *a, const hf_symptom *b)
{
    return strcmp(a->kind, b->kind) == 0 && strcmp(a->check, b->check) == 0 &&
           strcmp(a->function, b->function) == 0 && hf_same_line(a->site, b->site) &&
           strcmp(a->callers, b->callers) == 0 &&
           (a->function[0] != '\0' || strcmp(a->operation, b->operation) == 0);
}

bool hf_fails_outside_steps(const hf_trial *failed)
{
    return failed->step_count == 0 || strcmp(failed->symptom.operation, "destroy") == 0;
}

hf_blocks hf_blocks_of_failure(const hf_trial *failed)
{
    return hf_fails_outside_steps(failed) ? failed->trace_blocks : failed->step_blocks;
}
