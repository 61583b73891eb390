/* A libFuzzer target for the text parser. Link it with the engine and any target or adapter. */
#define _XOPEN_SOURCE 700

#include "engine/form.h"
#include "engine/drivers/loading.h"
#include "engine/runner.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), abort()))

static hf_fuzz_target target;
static FILE *printed;
static jmp_buf on_refusal;
static size_t refused_record;

static size_t count_lines(hf_bytes text)
{
    size_t lines = 1;
    for (size_t i = 0; i < text.size; i++)
        lines += text.data[i] == '\n' || text.data[i] == '\r';
    return lines;
}

static void on_setting(const hf_fuzz_setting *setting, unsigned value)
{
    hf_print_setting(printed, setting, value);
}

static void on_step(const hf_step *step)
{
    hf_print_step(printed, step);
}

static void on_misfit(size_t record, const char *cause)
{
    REQUIRE(cause[0] != '\0');
    refused_record = record;
    longjmp(on_refusal, 1);
}

static bool runs(hf_bytes trace)
{
    if (setjmp(on_refusal))
        return false;
    hf_run(&target, trace,
           &(hf_run_options){.on_setting = on_setting, .on_step = on_step, .on_misfit = on_misfit});
    return true;
}

/* Returns the canonical text of what ran, for the caller to free, or null if the text is refused. */
static char *canonical(hf_bytes text)
{
    /* Exactly as large as is promised to be enough, so that AddressSanitizer checks the promise. */
    uint8_t *encoded = malloc(HF_ENCODED_SIZE(text.size));
    char *result = NULL;
    size_t size = 0, length = 0;
    printed = open_memstream(&result, &length);
    REQUIRE(encoded && printed);
    hf_print_header(printed, &target);
    hf_text_error error = {0};
    bool is_parsed = hf_text_encode(&target, text, encoded, &size, &error);
    bool has_run = is_parsed && runs((hf_bytes){encoded, size});
    fclose(printed);
    free(encoded);
    if (has_run)
        return result;
    free(result);
    size_t line = is_parsed ? hf_text_line_of(text, refused_record) : error.line;
    REQUIRE(1 <= line && line <= count_lines(text));
    REQUIRE(is_parsed || error.cause[0] != '\0');
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!target.name)
        target = hf_load_target();
    uint8_t *decoded = malloc(HF_DECODED_SIZE(size));
    REQUIRE(decoded);
    hf_bytes bytes = {data, size};
    hf_text_error error = {0};
    hf_form form = hf_form_of(&target, "t.ops", &bytes, decoded, &error);
    REQUIRE(form == HF_FORM_TEXT || (form == HF_FORM_UNREADABLE && error.line > 0));
    char *first = form == HF_FORM_TEXT ? canonical(bytes) : NULL;
    free(decoded);
    if (!first)
        return 0;
    hf_bytes text = {(const uint8_t *)first, strlen(first)};
    char *second = canonical(text);
    REQUIRE(hf_text_is_likely(&target, text) && second && strcmp(first, second) == 0);
    free(first);
    free(second);
    return 0;
}
