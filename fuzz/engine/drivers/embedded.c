/* hf_fuzz_replay, for a program that has a `main` of its own. */
#include "engine/drivers/session.h"
#include "engine/text.h"

#include <stdlib.h>
#include <string.h>

static hf_bytes text;

static void on_misfit(size_t record, const char *cause)
{
    hf_fuzz_give_up("line %zu of the trace: %s", hf_text_line_of(text, record), cause);
}

void hf_fuzz_replay(const char *trace)
{
    static const hf_fuzz_target *target;
    target = target ? target : hf_session_open();
    text = (hf_bytes){(const uint8_t *)trace, strlen(trace)};
    uint8_t *encoded = malloc(HF_ENCODED_SIZE(text.size));
    size_t size = 0;
    hf_text_error error;
    if (!encoded)
        hf_fuzz_give_up("no memory for a trace of %zu bytes", text.size);
    if (!hf_text_encode(target, text, encoded, &size, &error))
        hf_fuzz_give_up("line %zu of the trace: %s", error.line, error.cause);
    hf_session_run((hf_bytes){encoded, size},
                   &(hf_run_options){.check_every_step = true, .on_misfit = on_misfit});
    free(encoded);
}
