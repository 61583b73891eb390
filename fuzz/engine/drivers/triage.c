/* Runs stored traces in children, and prints a line of JSON for each. `holdfast` reads them.

       triage classify LIST   says how each ends; LIST holds null-terminated paths
       triage convert LIST    also gives what ran as text, and a text's binary form
       triage write LIST      gives what ran as text and as code
       triage shrink LIST     shrinks each that fails, and gives the result as text and as code
       triage survey LIST     gives the evidence of survey.h for each that fails

   A set of blocks is a number in hexadecimal, whose lowest byte comes first. While shrinking, a
   failure must run none of those whose indices HF_FUZZ_AVOID lists. */
#define _XOPEN_SOURCE 700

#include "engine/code.h"
#include "engine/drivers/session.h"
#include "engine/runs.h"
#include "engine/triage/frames.h"
#include "engine/triage/input.h"
#include "engine/triage/json.h"
#include "engine/triage/shrink.h"
#include "engine/triage/sites.h"
#include "engine/triage/survey.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum mode { CLASSIFY, CONVERT, WRITE, SHRINK, SURVEY, MODES } mode;

static const hf_fuzz_target *target;

/* Makes a field of whatever `print` writes. */
static void put_printed(const char *name, void (*print)(FILE *out, const hf_trial *trial),
                        const hf_trial *trial)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out)
        print(out, trial);
    if (!out || fclose(out) != 0)
        hf_fuzz_give_up("out of memory while writing a trace");
    hf_json_text(name, text);
    free(text);
}

static void print_settings(FILE *out, const hf_trial *trial)
{
    hf_print_header(out, target);
    for (unsigned slot = 0; slot < HF_SETTING_SLOTS; slot++)
        if (trial->settings[slot] != 0)
            hf_print_setting(out, hf_setting_at(target, slot), trial->settings[slot]);
}

static void print_steps(FILE *out, const hf_trial *trial)
{
    for (size_t i = 0; i < trial->step_count; i++)
        hf_print_step(out, &trial->steps[i].step);
}

static void print_functions(FILE *out, const hf_trial *trial)
{
    for (size_t i = 0; i < hf_block_count(); i++) {
        const hf_frame *f =
            trial->call_blocks.has[i] ? hf_container_frames(hf_block_address(i)) : NULL;
        for (; f; f = f->inlined_into)
            fprintf(out, "%s\n", f->function);
    }
}

static void put_blocks(const char *name, hf_blocks blocks)
{
    size_t size = hf_block_count() / 8 + 1;
    uint8_t *bits = calloc(size, 1);
    if (!bits)
        hf_fuzz_give_up("out of memory while listing blocks");
    for (size_t i = 0; blocks.has && i < hf_block_count(); i++)
        bits[i / 8] |= (uint8_t)((blocks.has[i] != 0) << i % 8);
    hf_json_bytes(name, bits, size);
    free(bits);
}

static hf_blocks avoided_blocks(void)
{
    char *word = getenv("HF_FUZZ_AVOID");
    hf_blocks blocks = word ? hf_blocks_new() : (hf_blocks){0};
    for (char *end = NULL; word; word = end == word ? NULL : end) {
        size_t block = strtoul(word, &end, 10);
        if (end != word && block < hf_block_count())
            blocks.has[block] = 1;
    }
    return blocks;
}

static void put_refusal(size_t line, const char *cause)
{
    hf_json_text("verdict", "unusable");
    hf_json_number("line", line);
    hf_json_text("message", cause);
}

static void put_failure(const hf_trial *trial)
{
    const hf_frame *site = trial->symptom.site;
    hf_json_text("kind", trial->symptom.kind);
    hf_json_text("check", trial->symptom.check);
    hf_json_text("operation", trial->symptom.operation);
    hf_json_text("function", trial->symptom.function);
    hf_json_text("message", trial->message);
    hf_json_text("file", trial->file);
    hf_json_number("line", (size_t)trial->line);
    hf_json_text("site_function", site ? site->function : "");
    hf_json_text("site_file", site ? site->file : "");
    hf_json_number("site_line", site ? (size_t)site->line : 0);
    hf_json_text("callers", trial->symptom.callers);
    put_printed("allocations", hf_print_allocations, trial);
    put_blocks("blocks", hf_blocks_of_failure(trial));
    put_blocks("path", trial->is_checking && !hf_fails_outside_steps(trial) ? trial->call_blocks
                                                                            : (hf_blocks){0});
}

static void put_outcome(const hf_trial *trial)
{
    hf_json_text("verdict", trial->verdict == HF_FAILED ? "failed" : "passed");
    hf_json_number("steps", trial->step_count);
    size_t calls = 0;
    for (size_t i = 0; i < trial->step_count; i++)
        calls += (size_t)hf_calls_in_step(&trial->steps[i].step);
    hf_json_number("calls", calls);
    if (trial->verdict == HF_FAILED)
        put_failure(trial);
}

static void put_neighbour(const hf_trial *trial)
{
    hf_json_begin_element();
    put_outcome(trial);
    hf_json_end_element();
}

/* A block that the compiler has copied is known by its place in the source. */
static void put_places(const char *name, hf_blocks blocks)
{
    hf_json_begin_list(name);
    for (size_t i = 0; i < hf_block_count(); i++) {
        if (!blocks.has[i])
            continue;
        const hf_frame *frame = hf_container_frames(hf_block_address(i));
        hf_json_begin_element();
        hf_json_number("block", i);
        hf_json_text("function", frame ? frame->function : "");
        hf_json_text("file", frame ? frame->file : "");
        hf_json_number("line", frame ? (size_t)frame->line : 0);
        hf_json_number("column", frame ? (size_t)frame->column : 0);
        hf_json_end_element();
    }
    hf_json_end_list();
}

static void survey(const hf_trial *trial)
{
    put_outcome(trial);
    hf_json_begin_list("neighbours");
    hf_survey found = hf_survey_near(target, trial, put_neighbour);
    hf_json_end_list();
    put_places("suspect", found.suspect);
    put_places("guilty", found.guilty);
    hf_json_number("depends_on_history", found.depends_on_history);
    hf_json_number("operations", found.operations);
}

static void put_trace(const hf_trial *trial)
{
    put_printed("settings", print_settings, trial);
    put_printed("operations", print_steps, trial);
    hf_json_number("largest_request", trial->largest_request);
}

/* All of the text, even what lies after a failure. */
static void put_binary(hf_bytes records)
{
    uint8_t header[HF_HEADER_MAX_SIZE];
    hf_json_bytes("header", header, hf_write_header(target->name, header));
    hf_json_bytes("records", records.data, records.size);
}

/* The reproducer is written twice: on the plain heap, and on tracked memory. */
static void put_code(hf_bytes trace, hf_symptom symptom)
{
    static hf_code *code;
    code = code ? code : hf_shared_memory(sizeof *code);
    hf_trial_options options = {.code = code, .hangs = hf_has_hung};
    HF_SET_TEXT(code->check, "%.63s", symptom.check);
    HF_SET_TEXT(code->operation, "%.63s", symptom.operation);
    /* A child may ask for a function's name, and must not be the one to start the symboliser. */
    hf_container_frames(__builtin_return_address(0));
    for (int tracked = 0; tracked < 2; tracked++) {
        code->needs_tracked_memory = tracked;
        hf_try(target, trace, options);
        hf_json_text(tracked ? "tracked_top" : "top", code->top);
        hf_json_text(tracked ? "tracked_body" : "body", code->body);
        size_t kept = code->control_size < code->body_size ? code->control_size : code->body_size;
        snprintf(code->body + kept, sizeof code->body - kept, "%s", code->control_end);
        hf_json_text(tracked ? "tracked_control" : "control", code->body);
    }
    hf_json_number("has_custom_steps", code->has_custom_steps);
    hf_json_number("silent_steps", code->silent_steps);
    hf_json_number("is_damaged", code->is_damaged);
}

static void shrink(const hf_input *input, const hf_trial *trial)
{
    hf_symptom symptom = trial->symptom;
    hf_bytes trace = hf_shrink(target, trial, avoided_blocks());
    hf_trial_options listing = {.lists_blocks = true};
    trial = hf_try(target, trace, listing);
    /* Shrinking is misled by a failure that comes and goes, or by a hang that is merely slow. */
    if (trial->verdict != HF_FAILED || !hf_same_symptom(&trial->symptom, &symptom))
        trial = hf_try(target, trace = input->trace, listing);
    put_outcome(trial);
    put_trace(trial);
    put_printed("functions", print_functions, trial);
    put_code(trace, trial->symptom);
}

static void examine(const char *path, mode chosen)
{
    hf_input input;
    hf_text_error error;
    if (!hf_input_read(target, path, &input, &error)) {
        put_refusal(error.line, error.cause);
        return;
    }
    hf_trial_options options = {.is_exact = input.is_text,
                                .skips_drain = chosen == CONVERT,
                                .lists_blocks = true,
                                .hangs = hf_has_hung,
                                .is_hasty = chosen == SURVEY};
    const hf_trial *trial = hf_try(target, input.trace, options);
    if (trial->verdict == HF_MISFIT) {
        put_refusal(hf_text_line_of(input.text, trial->misfit_record), trial->message);
    } else if (trial->verdict == HF_GAVE_UP) {
        put_refusal(0, trial->message);
    } else if (trial->verdict == HF_FAILED && chosen == SHRINK) {
        shrink(&input, trial);
    } else if (trial->verdict == HF_FAILED && chosen == SURVEY) {
        survey(trial);
    } else if (chosen == CONVERT || chosen == WRITE) {
        put_outcome(trial);
        put_trace(trial);
        if (input.is_text)
            put_binary(input.trace);
        if (chosen == WRITE)
            put_code(input.trace, trial->symptom);
    } else {
        put_outcome(trial);
    }
}

int main(int argc, char **argv)
{
    static const char *const names[MODES] = {"classify", "convert", "write", "shrink", "survey"};
    target = hf_session_open();
    unsigned chosen = 0;
    while (argc == 3 && chosen < MODES && strcmp(argv[1], names[chosen]) != 0)
        chosen++;
    if (argc != 3 || chosen == MODES)
        hf_fuzz_give_up("usage: triage classify|convert|write|shrink|survey LIST");
    FILE *list = fopen(argv[2], "rb");
    if (!list)
        hf_fuzz_give_up("cannot read %s: %s", argv[2], strerror(errno));
    /* Unbuffered, or a child that calls exit would move the position that it shares. */
    setvbuf(list, NULL, _IONBF, 0);
    for (const char *path; (path = hf_input_next_path(list));) {
        examine(path, (mode)chosen);
        hf_json_end();
    }
    fclose(list);
    return 0;
}
