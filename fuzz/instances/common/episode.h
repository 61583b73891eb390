/* An episode is an operation that makes a container of its own, and checks one story against fixed
   expectations. It reaches what a model cannot: a broken precondition, or a lowered limit. */
#ifndef INSTANCES_COMMON_EPISODE_H
#define INSTANCES_COMMON_EPISODE_H

#include <holdfast/fuzz.h>

/* Runs `play_NAME(arguments)`, which a reproducer borrows, with the `#define HF_` lines of the file
   that is being compiled and then `header`. */
#define EPISODE(table, number, name, header, ...)                                  \
    HF_FUZZ_OPERATION(table, number, name, NULL, __VA_ARGS__)                      \
    {                                                                              \
        HF_FUZZ_IF_WRITING(write_episode(#name, __BASE_FILE__, header, __FILE__)); \
        bool was_writing = hf_fuzz_writing;                                        \
        hf_fuzz_writing = false;                                                   \
        play_##name(arguments);                                                    \
        hf_fuzz_writing = was_writing;                                             \
    }

#define MISUSE(table, header) \
    EPISODE(table, 200, misuse, header, &which_call, &small_size, &an_excess)

extern const hf_fuzz_argument which_call, small_size, an_excess;

void write_episode(const char *name, const char *source, const char *header, const char *file);

/* Call it before a reproducer declares any container's header. */
void declare_refusals(void);

#endif
