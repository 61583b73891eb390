/* Runs stored traces in this very process, as a debugger wants, and lets a sanitizer report.

       replay FILE ...          prints each operation before it runs
       replay --show FILE ...   also prints its result and the state, and both states at a failure
       replay --quiet FILE ...  prints only a marker before each file, and after the last
       replay --shape           prints the target's shape in hexadecimal, for the AFL++ mutator
       replay --gaps            prints what the runs counted in HF_FUZZ_TALLY left untested
       replay --probes          prints the traces of probes.h in hexadecimal, one on each line

   Exits with 0 if all pass and 2 if a file cannot be used. Anything else is a failure. */
#include "engine/drivers/session.h"
#include "engine/gaps.h"
#include "engine/probes.h"
#include "engine/show.h"
#include "engine/triage/input.h"

#include <stdlib.h>
#include <string.h>

static const hf_fuzz_target *target;
static const char marker[] = "holdfast: between traces";
static const char *path;
static hf_input input;

const char *__ubsan_default_options(void)
{
    return "print_stacktrace=1";
}

/* These three end the line of the step that crashed, before a sanitizer's report. */
void hf_on_msan_error(const char *error)
{
    (void)error;
    hf_show_end_line();
}

void __asan_on_error(void)
{
    hf_show_end_line();
}

void __ubsan_on_report(void)
{
    hf_show_end_line();
}

static void refuse(size_t line, const char *cause)
{
    if (line > 0)
        hf_fuzz_give_up("%s:%zu: %s", path, line, cause);
    hf_fuzz_give_up("%s: %s", path, cause);
}

static void on_misfit(size_t record, const char *cause)
{
    refuse(hf_text_line_of(input.text, record), cause);
}

static void on_setting(const hf_fuzz_setting *setting, unsigned value)
{
    hf_print_setting(stdout, setting, value);
}

static void on_step(const hf_step *step)
{
    (hf_showing ? hf_show_step : hf_print_step)(stdout, step);
}

static void on_checked(void)
{
    hf_show_state(target, hf_running_state());
}

static void on_failure(const hf_failure *failure)
{
    /* Reading the broken container may fail again. */
    static bool has_failed;
    if (has_failed)
        _Exit(1);
    has_failed = true;
    hf_show_end_line();
    if (!hf_showing)
        return;
    hf_print_failure(stderr, failure);
    if (hf_running_state() && failure->kind != HF_FUZZ_HANG)
        hf_show_sides(stdout, target, hf_running_state());
    _Exit(1);
}

static void print_bytes(hf_bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        printf("%02x ", bytes.data[i]);
    putchar('\n');
}

static void print_probe(hf_bytes trace)
{
    fputs("probe\t", stdout);
    print_bytes(trace);
}

/* Returns false if `option` is none of the questions. */
static bool answer(const char *option)
{
    if (strcmp(option, "--gaps") == 0) {
        hf_print_gaps(stdout, target);
        return true;
    }
    bool wants_shape = strcmp(option, "--shape") == 0;
    if (!wants_shape && strcmp(option, "--probes") != 0)
        return false;
    hf_shape shape = hf_shape_of(target);
    if (wants_shape)
        print_bytes((hf_bytes){(const uint8_t *)&shape, sizeof shape});
    else
        hf_for_each_probe(&shape, print_probe);
    return true;
}

static void replay(bool is_quiet)
{
    hf_text_error error;
    if (!hf_input_read(target, path, &input, &error))
        refuse(error.line, error.cause);
    hf_session_run(input.trace, &(hf_run_options){.check_every_step = true,
                                                  .on_setting = is_quiet ? NULL : on_setting,
                                                  .on_step = is_quiet ? NULL : on_step,
                                                  .on_checked = hf_showing ? on_checked : NULL,
                                                  .on_failure = on_failure,
                                                  .on_misfit = input.is_text ? on_misfit : NULL});
}

int main(int argc, char **argv)
{
    target = hf_session_open();
    if (argc == 2 && answer(argv[1]))
        return 0;
    hf_showing = argc > 1 && strcmp(argv[1], "--show") == 0;
    bool is_quiet = argc > 1 && strcmp(argv[1], "--quiet") == 0;
    int first = 1 + hf_showing + is_quiet;
    if (argc <= first)
        hf_fuzz_give_up("usage: replay [--show|--quiet] FILE ... | replay --shape|--gaps|--probes");
    /* A crash must not take the last words with it. */
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int i = first; i < argc; i++) {
        if (is_quiet || i > first)
            puts(is_quiet ? marker : "");
        path = argv[i];
        replay(is_quiet);
    }
    /* The status alone would not tell this end from the container's own exit(0). */
    if (is_quiet)
        puts(marker);
    return 0;
}
