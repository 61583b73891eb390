/* An episode is an operation that makes a container of its own, and checks one story against fixed
   expectations. It reaches what a model cannot: a broken precondition, or a lowered limit. Episodes
   are numbered from 200. */
#ifndef TARGETS_SHARED_EPISODE_H
#define TARGETS_SHARED_EPISODE_H

#include "targets/shared/heap.h"

#include <stdio.h>

/* An episode's whole body: a call of a function with the episode's name. It leaves nothing behind, so
   a reproducer has it only if the failure lies in it. */
#define PLAY(call) (HF_FUZZ_IF_WRITING(write_episode(#call, __BASE_FILE__, __FILE__)), call)

static inline void write_episode(const char *call, const char *source, const char *file)
{
    static bool is_declared;
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(call, "("), call);
    if (!hf_fuzz_reproduces(name))
        return;
    if (!is_declared) {
        declare_instance(source);
        hf_fuzz_copy_lines(source, "#include <p"); /* poll.h and pthread.h */
        hf_fuzz_borrow(source);
        hf_fuzz_borrow(file);
    }
    is_declared = true;
    hf_fuzz_write_call("%s", call);
}

#define A_SMALL_SIZE hf_fuzz_between(0, 12)
#define AN_EXCESS hf_fuzz_between(-2, 2)

/* The arguments of `misuse`. A number that no call has yet does nothing. */
#define A_MISUSE \
    (int, call, hf_fuzz_between(0, 79)), (int32_t, size, A_SMALL_SIZE), (int32_t, excess, AN_EXCESS)

#endif
