#include "instances/common/episode.h"

#include "instances/common/calls.h"

#include <string.h>

/* A number that no call has yet does nothing. */
HF_FUZZ_ARGUMENT(which_call, "call")
{
    return hf_fuzz_between(0, 79);
}

HF_FUZZ_ARGUMENT(small_size, "size")
{
    return hf_fuzz_between(0, 12);
}

HF_FUZZ_ARGUMENT(an_excess, "excess")
{
    return hf_fuzz_between(-2, 2);
}

void declare_refusals(void)
{
    if (!hf_fuzz_reproduces("misuse"))
        return;
    hf_fuzz_declare("#include <setjmp.h>");
    hf_fuzz_borrow("instances/common/refusal.h");
    hf_fuzz_copy_lines("instances/common/refusal.h", "#define HF_");
}

/* It leaves nothing behind, so it is written only if the failure lies in it. */
void write_episode(const char *name, const char *source, const char *header, const char *file)
{
    static bool is_declared;
    if (!hf_fuzz_reproduces(name)) {
        skip_step();
        return;
    }
    if (!is_declared) {
        hf_fuzz_copy_lines(source, "#define HF_");
        hf_fuzz_declare("#include <%s>", header);
        hf_fuzz_borrow(source);
        if (strcmp(file, source) != 0)
            hf_fuzz_borrow(file);
    }
    is_declared = true;
    hf_fuzz_write_call("play_%s((const int64_t[]){arguments[0], arguments[1], arguments[2]})",
                       name);
}
