/* What the engine's tests share: cmocka, and running a trace that may fail. */
#ifndef HF_TESTS_TESTING_H
#define HF_TESTS_TESTING_H

#include "engine/runner.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define BYTES(...) \
    ((hf_bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})

typedef struct outcome {
    bool failed;
    hf_failure failure;
    uint64_t sizes;
    char text[4096]; /* the settings and steps, as they are printed */
} outcome;

static outcome last;
static FILE *transcript;
static jmp_buf after_failure;

static inline void note_setting(const hf_fuzz_setting *setting, unsigned value)
{
    hf_print_setting(transcript, setting, value);
}

static inline void note_step(const hf_step *step)
{
    hf_print_step(transcript, step);
}

static inline void note_failure(const hf_failure *failure)
{
    last.failed = true;
    last.failure = *failure;
    longjmp(after_failure, 1);
}

/* Leaves the result in `last`. */
static inline void run_trace(const hf_fuzz_target *target, hf_bytes trace, bool check_every_step)
{
    hf_run_options options = {.check_every_step = check_every_step,
                              .on_setting = note_setting,
                              .on_step = note_step,
                              .on_failure = note_failure};
    last = (outcome){0};
    transcript = tmpfile();
    assert_non_null(transcript);
    if (setjmp(after_failure) == 0)
        last.sizes = hf_run(target, trace, &options);
    assert_int_equal(fseek(transcript, 0, SEEK_SET), 0);
    last.text[fread(last.text, 1, sizeof last.text - 1, transcript)] = '\0';
    fclose(transcript);
}

#endif
