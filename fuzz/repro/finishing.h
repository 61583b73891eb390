/* For a reproducer whose container ends the process, perhaps with status 0. The program runs in a
   child, and fails unless that child reaches one of its own calls of _Exit. In gdb, use
   `set follow-fork-mode child`. */
#include <sys/wait.h>
#include <unistd.h>

static int hf_finished[2];

__attribute__((constructor)) static void hf_expect_to_finish(void)
{
    CHECK(pipe(hf_finished) == 0);
    fflush(NULL);
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0)
        return;
    char byte = 0;
    close(hf_finished[1]);
    bool every_call_returned = read(hf_finished[0], &byte, 1) == 1;
    waitpid(child, NULL, 0);
    CHECK(every_call_returned);
    _Exit(0);
}

#define _Exit(status) (CHECK(write(hf_finished[1], "", 1) == 1), _Exit(status))
