/* The program that AFL++ runs, in persistent mode with its input in shared memory.

   AFL++'s own driver for libFuzzer targets runs a dummy input before it starts; a container that
   failed on that one would look like a broken tool, not a finding. This file calls AFL++'s run-time
   library directly, so any C compiler can build it. */
#define _DEFAULT_SOURCE

#include "engine/workers/passing_over.h"
#include "engine/drivers/session.h"
#include "engine/sharing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

int __afl_sharedmem_fuzzing = 1;
extern unsigned char *__afl_fuzz_ptr;
extern unsigned *__afl_fuzz_len;
extern uint8_t *__afl_area_ptr;
extern uint32_t __afl_final_loc;
void __afl_manual_init(void);
int __afl_persistent_loop(unsigned count);
void __sanitizer_cov_trace_pc_guard_init(uint32_t *start, uint32_t *stop);
void __sanitizer_cov_trace_pc_guard(uint32_t *guard);

/* afl-fuzz looks for these in the program's file. */
static const char *volatile signatures[] = {"##SIG_AFL_PERSISTENT##", "##SIG_AFL_DEFER_FORKSRV##"};

enum { TRACES_PER_PROCESS = 100000 };

static pid_t fork_server;
static volatile bool *is_in_trace; /* shared between the fork server and its child */

pid_t __real_waitpid(pid_t child, int *status, int options);

/* To afl-fuzz only a signal is a crash. The program is linked with --wrap=waitpid, so that its fork
   server reports an abort for a child that exits within a trace, by whatever means and status. */
pid_t __wrap_waitpid(pid_t child, int *status, int options)
{
    pid_t ended = __real_waitpid(child, status, options);
    if (ended <= 0 || getpid() != fork_server || WIFSTOPPED(*status))
        return ended;
    if (WIFEXITED(*status) && *is_in_trace)
        *status = W_EXITCODE(0, SIGABRT);
    *is_in_trace = false;
    return ended;
}

static void watch_children(void)
{
    is_in_trace = hf_shared_memory(sizeof *is_in_trace);
    fork_server = getpid();
}

int main(void)
{
    /* Registered like a module's edges, the size buckets get places of their own in the map. The
       last is always hit: afl-fuzz would not start on an input that covers nothing. */
    static uint32_t size_guards[HF_SIZE_BUCKETS + 1];
    __sanitizer_cov_trace_pc_guard_init(size_guards, size_guards + HF_SIZE_BUCKETS + 1);
    (void)signatures[0];
    hf_passing_over_open(hf_session_open(), (size_t)__afl_final_loc + 1);
    watch_children();

    __afl_manual_init();
    if (!__afl_fuzz_ptr)
        hf_fuzz_give_up("this program takes its input from afl-fuzz; use `replay` to run a file");
    while (__afl_persistent_loop(TRACES_PER_PROCESS)) {
        *is_in_trace = true;
        uint64_t sizes =
            hf_passing_over_run((hf_bytes){__afl_fuzz_ptr, *__afl_fuzz_len}, __afl_area_ptr);
        *is_in_trace = false;
        __sanitizer_cov_trace_pc_guard(&size_guards[HF_SIZE_BUCKETS]);
        for (unsigned bucket = 0; bucket < HF_SIZE_BUCKETS; bucket++)
            if (sizes >> bucket & 1)
                __sanitizer_cov_trace_pc_guard(&size_guards[bucket]);
    }
    return 0;
}
