/* Runs stored traces, comparing the whole state at every step.

       replay FILE...           prints each trace's operations as they run
       replay --quiet FILE...   prints only a failure
       replay --shape           prints the target's shape in hexadecimal, for the AFL++ mutator

   Exits with 0 if all pass, 1 at the first failure and 2 if a file cannot be used. */
#include "engine/drivers/session.h"

#include <errno.h>
#include <string.h>

enum { MAX_TRACE_SIZE = 1 << 20 };

const char *__ubsan_default_options(void)
{
    return "print_stacktrace=1";
}

static hf_bytes read_trace(const char *path)
{
    static uint8_t data[MAX_TRACE_SIZE + 1];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(data, 1, sizeof data, file) : 0;
    if (!file || ferror(file))
        hf_give_up("cannot read %s: %s", path, strerror(errno));
    fclose(file);
    if (size > MAX_TRACE_SIZE)
        hf_give_up("%s is larger than the limit of %d bytes for a trace", path, MAX_TRACE_SIZE);
    return (hf_bytes){data, size};
}

static void require_fit(const char *path, hf_bytes trace, const char *target)
{
    hf_header header = hf_read_header(&trace);
    hf_bytes name = header.target;
    if (header.version != HF_TRACE_VERSION)
        hf_give_up("%s has format version %u; this program reads version %d", path, header.version,
                   HF_TRACE_VERSION);
    if (name.size > 0 && (name.size != strlen(target) || memcmp(name.data, target, name.size) != 0))
        hf_give_up("%s is a trace for %.*s, not for %s", path, (int)name.size,
                   (const char *)name.data, target);
}

static void print_setting(const hf_fuzz_setting *setting, unsigned value)
{
    hf_print_setting(stdout, setting, value);
}

static void print_step(const hf_step *step)
{
    hf_print_step(stdout, step);
}

static void print_shape(const hf_fuzz_target *target)
{
    hf_shape shape = hf_shape_of(target);
    for (size_t i = 0; i < sizeof shape; i++)
        printf("%02x ", ((const unsigned char *)&shape)[i]);
    putchar('\n');
}

int main(int argc, char **argv)
{
    const hf_fuzz_target *target = hf_session_open();
    if (argc == 2 && strcmp(argv[1], "--shape") == 0) {
        print_shape(target);
        return 0;
    }
    bool quiet = argc > 1 && strcmp(argv[1], "--quiet") == 0;
    int first = quiet ? 2 : 1;
    if (first >= argc)
        hf_give_up("usage: replay [--quiet] FILE... | replay --shape");

    /* A crash must not take the last lines with it. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    hf_run_options options = {
        .check_every_step = true,
        .on_setting = quiet ? NULL : print_setting,
        .on_step = quiet ? NULL : print_step,
    };
    for (int i = first; i < argc; i++) {
        hf_bytes trace = read_trace(argv[i]);
        require_fit(argv[i], trace, target->name);
        hf_session_run(trace, &options);
    }
    return 0;
}
