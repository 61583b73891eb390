/* Ending a reproducer, and failing one whose code ends the process sooner. */
#include "runtime/runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int hf_finish_pipe[2] = {-1, -1};

void hf_fuzz_forbid_exit(void)
{
    fflush(NULL);
    pid_t child = pipe(hf_finish_pipe) == 0 ? fork() : -1;
    if (child < 0)
        hf_fuzz_give_up("cannot start a child");
    if (child == 0)
        return;
    char byte = 0;
    close(hf_finish_pipe[1]);
    bool has_finished = read(hf_finish_pipe[0], &byte, 1) == 1;
    waitpid(child, NULL, 0);
    if (!has_finished)
        HF_FUZZ_FAIL(HF_FUZZ_FAILED_CHECK, "exit", "expected every call to return, got an exit");
    _Exit(0);
}

void hf_fuzz_finish(void)
{
    _Exit(hf_finish_pipe[1] >= 0 && write(hf_finish_pipe[1], "", 1) != 1);
}
