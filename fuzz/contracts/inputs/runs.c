#include "contracts/inputs/runs.h"

#include "engine/sharing.h"
#include "runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EARLIER_CALLS = 24, STEPS_OF_A_CALL = 150, LAST_REFUSED = 4 };

/* Most runs get little time, so that there are many. A script gets the most that any has. */
typedef struct patience {
    long rounds, clause_steps, checked_steps;
} patience;

static const patience hasty = {3000, 60000, 100000}, patient = {300000, 1000000, 1000000};

bool hf_rations_long_runs;

static unsigned char *initial_globals, *saved_globals;
static const hf_function *present;
static bool is_calling, is_long;
static long steps_by_length[2];
static char why[300];

static void copy_globals(unsigned char *copy, bool restores)
{
    for (int i = 0; i < hf_contract_plan.global_count; i++) {
        const hf_variable *each = &hf_contract_plan.globals[i];
        if (each->is_writable)
            hf_copy_unwatched(restores ? each->address : copy, restores ? copy : each->address,
                              each->type->size);
        hf_checker.steps += (long)each->type->size / 32;
        copy += each->type->size;
    }
}

void hf_prepare_runs(void)
{
    const hf_plan *plan = &hf_contract_plan;
    size_t bytes = 1, records = (size_t)plan->clause_count + (size_t)plan->function_count + 1;
    for (int i = 0; i < plan->global_count; i++)
        bytes += plan->globals[i].type->size;
    initial_globals = hf_shared_memory(bytes);
    if (!(saved_globals = calloc(bytes, 1)))
        hf_fuzz_give_up("no memory for a copy of the file's variables");
    copy_globals(initial_globals, false);
    hf_checker.records = hf_shared_file("HF_CONTRACT_TALLY", records * sizeof(hf_record),
                                        hf_shared_memory(records * sizeof(hf_record)));
}

const char *hf_why_it_ended(void)
{
    return why;
}

void hf_stop_recording(void)
{
    hf_checker.records = NULL;
}

static hf_record *record_of(const hf_function *function)
{
    static hf_record unused;
    ptrdiff_t index = hf_contract_plan.clause_count + (function - hf_contract_plan.functions);
    return hf_checker.records ? &hf_checker.records[index] : &unused;
}

/* ---- One call ---- */

static void keep_result(const hf_call *call, const unsigned char *result)
{
    const hf_type *type = call->function->result;
    bool is_pointer = type->kind == HF_TYPE_POINTER;
    hf_label *label = hf_label_at(call->result_label);
    *label = (hf_label){is_pointer ? (uintptr_t)hf_load(result, type).number : (uintptr_t)result,
                        is_pointer ? type->target : type, ""};
    if (is_pointer)
        hf_take_as_set(label->address);
    if (hf_transcript)
        snprintf(label->name, sizeof label->name, "result_%d", call->result_label);
}

__attribute__((noinline)) static void make_call(const hf_call *call, void *result)
{
    /* Aligned, so that the size of the user's stack, which costs steps, is the same in each run. */
    _Alignas(4096) volatile char anchor = 0;
    uintptr_t top = hf_stack_top;
    hf_stack_top = (uintptr_t)&anchor;
    call->function->call(call->arguments, result);
    hf_stack_top = top;
}

static hf_ending run_line(const char *line)
{
    HF_KEEPS_NOTHING hf_call call;
    hf_read_call(line, &call);
    if (call.error) {
        snprintf(why, sizeof why, "%s", call.error);
        return HF_UNREADABLE;
    }
    if (!(present = call.function))
        return HF_PASSED;
    if (!hf_is_met(call.function, call.arguments)) {
        snprintf(why, sizeof why, "the precondition of %s is not met", call.function->name);
        record_of(call.function)->failed++;
        return HF_UNMET;
    }
    unsigned char *result = hf_contract_calloc(1, call.function->result->size + 1);
    record_of(call.function)->held++;
    is_calling = true;
    make_call(&call, result);
    is_calling = false;
    /* Such a copy would otherwise keep a block that a later call loses. */
    for (int i = 0; i < call.function->parameter_count; i++)
        memset(call.arguments[i], 0, call.function->parameters[i].type->size);
    if (call.result_label)
        keep_result(&call, result);
    return hf_checker.has_failed ? HF_FAILED : HF_PASSED;
}

static hf_ending draw_call(const hf_function *function, bool is_first)
{
    void *arguments[HF_MOST_PARAMETERS];
    hf_script *script = hf_script_so_far;
    size_t start = script->length;
    unsigned age = hf_next_age();
    int label = hf_next_label;
    present = function;
    hf_checker.steps += STEPS_OF_A_CALL;
    copy_globals(saved_globals, false);
    hf_refused_allocation = 0;
    hf_start_drafting(function, arguments, is_first);
    hf_refused_allocation =
        hf_one_in(5) ? 1 + (int)(hf_one_in(2) ? 0 : hf_choose(LAST_REFUSED)) : 0;
    hf_repair(function, arguments);
    if (hf_one_in(2) && hf_echo(arguments))
        hf_repair(function, arguments);
    hf_write_call(function, arguments, saved_globals);
    copy_globals(saved_globals, true);
    hf_drop_blocks(age, true);
    hf_refused_allocation = 0;
    hf_ending ending = run_line(script->text + start);
    if (ending != HF_UNMET && ending != HF_UNREADABLE)
        return ending;
    script->text[script->length = start] = '\0';
    copy_globals(saved_globals, true);
    hf_drop_blocks(age, true);
    hf_forget_labels(label);
    return HF_UNMET;
}

/* ---- Calls that lead up to one ---- */

static bool is_state(const hf_type *type)
{
    return type->kind == HF_TYPE_STRUCT || type->kind == HF_TYPE_CONTAINER ||
           type->kind == HF_TYPE_OPAQUE;
}

static bool handles(const hf_function *function, const hf_type *type)
{
    bool does = function->result == type ||
                (function->result->kind == HF_TYPE_POINTER && function->result->target == type);
    for (int i = 0; i < function->parameter_count; i++)
        does |= function->parameters[i].type->kind == HF_TYPE_POINTER &&
                function->parameters[i].type->target == type;
    return does;
}

static bool may_prepare(const hf_function *earlier, const hf_function *last)
{
    bool may = earlier->global_count > 0 && last->global_count > 0;
    for (int i = 0; i < last->parameter_count; i++) {
        const hf_type *type = last->parameters[i].type;
        may |= type->kind == HF_TYPE_POINTER && is_state(type->target) &&
               handles(earlier, type->target);
    }
    return may && earlier->call;
}

/* Gives the first from a chosen place on that can be run, and may prepare for `last` if given. */
static const hf_function *draw_function(size_t first, const hf_function *last)
{
    size_t count = (size_t)hf_contract_plan.function_count;
    for (size_t i = 0; i < count; i++) {
        const hf_function *each = &hf_contract_plan.functions[(first + i) % count];
        if (last ? may_prepare(each, last) : each->call != NULL)
            return each;
    }
    return NULL;
}

static hf_ending draw_calls(const hf_function *last)
{
    size_t longest =
        hf_most_elements < MOST_EARLIER_CALLS / 2 ? 2 * hf_most_elements : MOST_EARLIER_CALLS;
    size_t count = hf_one_in(3) ? 1 + hf_choose(longest) : 0, made = 0;
    const hf_function *earlier = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!earlier || i == 1 || hf_one_in(2))
            earlier = draw_function(hf_choose((size_t)hf_contract_plan.function_count), last);
        hf_ending ending = earlier ? draw_call(earlier, made == 0) : HF_UNMET;
        made += ending == HF_PASSED;
        earlier = ending == HF_PASSED ? earlier : NULL;
        if (ending == HF_FAILED)
            return ending;
    }
    return draw_call(last, made == 0);
}

/* ---- Runs ---- */

static void be_patient(const patience *given)
{
    hf_checker.most_rounds = given->rounds;
    hf_checker.clause_steps = given->clause_steps;
    hf_checker.last_checked_step = hf_checker.steps + given->checked_steps;
}

void hf_note_abandoned(const char *reason)
{
    snprintf(why, sizeof why, "%s", reason);
    if (!present)
        return;
    record_of(present)->held -= is_calling && !hf_checker.has_failed;
    hf_enter_in(record_of(present), &(hf_value){.why = reason});
}

void hf_note_death(void)
{
    if (hf_being_built)
        hf_write_container(hf_being_built);
}

static hf_ending run(hf_ending (*body)(const void *), const void *input)
{
    static jmp_buf escape;
    static hf_ending ending;
    static uintptr_t top;
    top = hf_stack_top;
    hf_checker.escape = &escape;
    hf_checker.rounds = 0;
    hf_forget_faults();
    present = NULL;
    is_calling = false;
    if (setjmp(escape) == 0) {
        ending = body(input);
    } else {
        hf_note_abandoned(hf_checker.why_abandoned);
        ending = hf_checker.has_failed ? HF_FAILED : HF_ABANDONED;
    }
    hf_stack_top = top;
    hf_forget_calls();
    hf_forget_recipes();
    hf_forget_labels(1);
    /* A static variable may still point to one. */
    hf_drop_blocks(0, !hf_contract_plan.has_hidden_state);
    copy_globals(initial_globals, true);
    hf_refused_allocation = 0;
    return ending;
}

static hf_ending of_choices(const void *function)
{
    /* They may have at most a third of the work. */
    is_long = hf_choose_style(!hf_rations_long_runs ||
                              2 * steps_by_length[true] <= steps_by_length[false]);
    be_patient(is_long ? &patient : &hasty);
    return draw_calls(function);
}

hf_ending hf_run_choices(const uint8_t *data, size_t size, uint64_t seed)
{
    hf_script *script = hf_script_so_far;
    script->length = (size_t)sprintf(script->text, "%s\n", HF_SCRIPT_HEADING);
    const hf_function *function = draw_function(size > 1 ? data[0] + 256U * data[1]
                                                : size   ? data[0]
                                                         : 0,
                                                NULL);
    hf_start_choosing(data + (size > 2 ? 2 : size), size > 2 ? size - 2 : 0, seed);
    long before = hf_checker.steps;
    hf_ending ending = function ? run(of_choices, function) : HF_UNMET;
    steps_by_length[is_long] += hf_checker.steps - before;
    return ending;
}

/* Gives the first line with more than a comment. */
static const char *skip_remarks(const char *line, int *number)
{
    for (const char *start = line + strspn(line, " \t\r"); *start == '#' || *start == '\n';
         start = line + strspn(line, " \t\r")) {
        line = start + strcspn(start, "\r\n");
        line += *line == '\r';
        line += *line == '\n';
        ++*number;
    }
    return line + strspn(line, " \t\r");
}

static const char *skip_mark(const char *text)
{
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

bool hf_is_script(const uint8_t *data, size_t size)
{
    static char start[HF_LONGEST_SCRIPT + 1];
    int number = 0;
    size = size < sizeof start ? size : sizeof start - 1;
    if (size > 0)
        memcpy(start, data, size);
    start[size] = '\0';
    return strncmp(skip_remarks(skip_mark(start), &number), HF_SCRIPT_HEADING,
                   strlen("holdfast-calls")) == 0;
}

static hf_ending of_script(const void *text)
{
    int number = 1;
    const char *line = skip_remarks(skip_mark(text), &number);
    bool has_heading = strncmp(line, HF_SCRIPT_HEADING, strlen(HF_SCRIPT_HEADING)) == 0;
    const char *rest = has_heading ? line + strlen(HF_SCRIPT_HEADING) : line;
    hf_ending ending = HF_UNREADABLE;
    int next = number;
    if (!has_heading || !strchr("\n#", rest[strspn(rest, " \t\r")]))
        snprintf(why, sizeof why, "expected '%s': a later release may have written it",
                 HF_SCRIPT_HEADING);
    else if (!*skip_remarks(rest, &next))
        snprintf(why, sizeof why, "expected a call after the heading");
    else
        ending = HF_PASSED;
    be_patient(&patient);
    while (ending == HF_PASSED && *(line = skip_remarks(line + strcspn(line, "\n"), &number)))
        ending = run_line(line);
    if (ending == HF_UNREADABLE || ending == HF_UNMET) {
        char cause[sizeof why];
        memcpy(cause, why, sizeof why);
        snprintf(why, sizeof why, "line %d: %.270s", number, cause);
    }
    return ending;
}

hf_ending hf_run_script(const char *text)
{
    return run(of_script, text);
}
