/* For a libFuzzer program that a hosted service runs, with no `holdfast` to watch it. libFuzzer sees
   `exit`. After these other endings it would report success, or wait for ever, so they abort. */
#define _DEFAULT_SOURCE

#include "runtime/runtime.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static pid_t fuzzer;

/* A child that the container has forked may end as it likes. */
static void expect_no_trace(void)
{
    if (!hf_in_trace || getpid() != fuzzer)
        return;
    hf_in_trace = false;
    fputs("holdfast: expected the call to return, got an exit\n", stderr);
    abort();
}

/* libFuzzer itself ends with another status when a trace fails. */
void _exit(int status)
{
    if (status == 0)
        expect_no_trace();
    for (;;)
        syscall(SYS_exit_group, status);
}

void _Exit(int status)
{
    _exit(status);
}

static void on_thread_exit(void *value)
{
    (void)value;
    expect_no_trace();
}

__attribute__((constructor)) static void watch_exits(void)
{
    static pthread_key_t key;
    fuzzer = getpid();
    if (at_quick_exit(expect_no_trace) != 0 || pthread_key_create(&key, on_thread_exit) != 0 ||
        pthread_setspecific(key, &key) != 0)
        hf_fuzz_give_up("cannot watch for the end of the process");
}
