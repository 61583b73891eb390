#include "contracts/checks/checking.h"

#include "runtime/runtime.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A proof does not cover the stack's size, so a deep recursion is no finding. */
enum { MOST_DEPTH = 400, MOST_LOOPS = 64 };
/* From the first of these rounds on, it looks for a state that comes again within the second. */
enum { WATCHED_FROM = 1024, WATCHED_ROUNDS = 64 };

typedef struct frame {
    const hf_function *function;
    hf_scope scope;
    void *const *wrapper; /* its frame on the stack */
    hf_value measure;
    hf_wide variants[MOST_LOOPS];
    uint64_t looping, have_variants; /* a bit for each loop: it has been round; it has a value */
    uint64_t set_targets;
    bool is_checked;
} frame;

hf_checker_state hf_checker = {
    .most_rounds = LONG_MAX, .clause_steps = 1L << 28, .last_checked_step = LONG_MAX};

HF_KEEPS_NOTHING frame frames[MOST_DEPTH];
static int depth, watched_depth;
static hf_snapshot *watched;

#define CALLERS_STACK ((uintptr_t)__builtin_frame_address(0) + 2 * sizeof(void *))

int hf_call_depth(void)
{
    return depth;
}

static frame *innermost(void)
{
    return 0 < depth && depth <= MOST_DEPTH ? &frames[depth - 1] : NULL;
}

const hf_function *hf_innermost_call(void **caller)
{
    const frame *call = innermost();
    *caller = call ? hf_callers_of(call->wrapper).at[0] : NULL;
    return call ? call->function : NULL;
}

static void mark(frame *call, int state, uintptr_t bottom)
{
    free((void *)call->scope.states[state]);
    call->scope.states[state] = bottom ? hf_take_snapshot(bottom) : NULL;
}

static void pop(void)
{
    for (int state = HF_STATE_BEFORE; innermost() && state < HF_MOST_STATES; state++)
        mark(innermost(), state, 0);
    if (--depth < watched_depth) {
        free(watched);
        watched = NULL;
    }
}

void hf_forget_calls(void)
{
    while (depth > 0)
        pop();
    hf_checker.silence = 0;
    hf_charges_blocks = false;
    hf_may_change = NULL;
}

void hf_abandon(const char *why)
{
    if (!hf_checker.escape)
        hf_fuzz_give_up("this cannot be run, since %s", why);
    hf_checker.why_abandoned = why;
    longjmp(*hf_checker.escape, 1);
}

void hf_contract_decline(const char *why)
{
    hf_abandon(why);
}

void hf_contract_refuse(int allocation)
{
    hf_refused_allocation = allocation;
}

static void count_round(void)
{
    hf_checker.steps++;
    if (++hf_checker.rounds > hf_checker.most_rounds)
        hf_abandon("it goes on for too long");
}

/* ---- One clause ---- */

void hf_enter_in(hf_record *record, const hf_value *verdict)
{
    bool is_sampled = verdict->kind == HF_UNKNOWN && verdict->why == hf_only_sampled;
    record->held += hf_is(verdict, true);
    record->failed += hf_is(verdict, false);
    record->sampled += is_sampled;
    if (verdict->kind == HF_UNKNOWN && !is_sampled && record->unknown++ % 1024 == 0)
        snprintf(record->why, sizeof record->why, "%s", verdict->why);
}

static void record(const hf_clause *clause, const hf_value *verdict)
{
    if (hf_checker.records)
        hf_enter_in(&hf_checker.records[clause - hf_contract_plan.clauses], verdict);
}

static hf_value value_of(const hf_clause *clause, const hf_scope *scope)
{
    return hf_evaluate_root(clause->root, *scope, hf_checker.clause_steps);
}

static void fail(const frame *call, const hf_clause *clause, const char *when, const char *values)
{
    hf_callers callers = hf_callers_of(call->wrapper);
    hf_fail((int)(clause - hf_contract_plan.clauses), call->function,
            clause->kind == HF_CLAUSE_REQUIRES ? &callers : NULL, "%s\n  is false%s%s%s",
            clause->text, when, *values ? ", where " : "", values);
}

/* The build under AddressSanitizer checks the others. */
static bool is_wanted(const hf_clause *clause)
{
    return !HF_UNDER_MSAN || clause->needs_msan;
}

static void check(const frame *call, const hf_clause *clause, const char *when)
{
    if (!is_wanted(clause))
        return;
    hf_value verdict = value_of(clause, &call->scope);
    record(clause, &verdict);
    if (!hf_is(&verdict, false))
        return;
    hf_start_showing();
    if (!hf_checker.is_quiet)
        value_of(clause, &call->scope);
    fail(call, clause, when, hf_stop_showing());
}

/* It must fall, from a value that is not negative. */
static void check_fall(const frame *call, const hf_clause *clause, const hf_value *before,
                       const hf_value *now)
{
    hf_value verdict = before->kind == HF_NUMBER && now->kind == HF_NUMBER
                           ? hf_number(before->number >= 0 && now->number < before->number)
                           : hf_vague(before, now);
    record(clause, &verdict);
    if (!hf_is(&verdict, false))
        return;
    char values[160];
    snprintf(values, sizeof values, "it goes from %s to %s", hf_spelled(*before, NULL).text,
             hf_spelled(*now, NULL).text);
    fail(call, clause, "", values);
}

/* ---- Calls ---- */

#define FOR_EACH_CLAUSE(clause, owner)                                                      \
    for (const hf_clause *clause = &hf_contract_plan.clauses[(owner)->first_clause];        \
         clause < &hf_contract_plan.clauses[(owner)->first_clause + (owner)->clause_count]; \
         clause++)

bool hf_is_met(const hf_function *function, void *const *arguments)
{
    FOR_EACH_CLAUSE(clause, function)
    {
        if (clause->kind != HF_CLAUSE_REQUIRES)
            continue;
        hf_value verdict = value_of(clause, &(hf_scope){.arguments = arguments});
        record(clause, &verdict);
        if (!hf_is(&verdict, true))
            return false;
    }
    return true;
}

static void check_measure(frame *call, const hf_clause *clause)
{
    call->measure = value_of(clause, &call->scope);
    for (const frame *outer = call; outer > frames && is_wanted(clause);)
        if ((--outer)->function == call->function) {
            check_fall(call, clause, &outer->measure, &call->measure);
            return;
        }
}

static void check_entry(frame *call)
{
    hf_charges_blocks = depth == 1;
    FOR_EACH_CLAUSE(clause, call->function)
    {
        if (clause->kind == HF_CLAUSE_DECREASES)
            check_measure(call, clause);
        else if (clause->kind == HF_CLAUSE_REQUIRES && depth == 1 && hf_checker.escape)
            value_of(clause, &call->scope); /* It is met, and says which blocks the call owns. */
        else if (clause->kind < HF_CLAUSE_DECREASES)
            check(call, clause, depth > 1 ? " at a call" : "");
    }
    hf_charges_blocks = false;
}

void hf_contract_enter(int function, void *const *arguments, void *wrapper)
{
    if (hf_checker.silence)
        return;
    if ((depth == MOST_DEPTH || !hf_has_stack()) && hf_checker.escape)
        hf_abandon("it recurs too deeply");
    hf_stack_bottom = CALLERS_STACK;
    count_round();
    if (depth++ == 0)
        hf_allocations = 0;
    frame *call = innermost();
    if (!call)
        return;
    call->function = &hf_contract_plan.functions[function];
    call->scope = (hf_scope){.arguments = arguments};
    call->wrapper = wrapper;
    if (call->function != frames[0].function && hf_checker.records)
        hf_checker.records[hf_contract_plan.clause_count + function].sampled++;
    call->looping = call->have_variants = 0;
    call->measure = hf_unknown(hf_too_slow);
    call->is_checked = depth == 1 || hf_checks_everything();
    if (!call->is_checked)
        return;
    check_entry(call);
    mark(call, HF_STATE_BEFORE, CALLERS_STACK);
    call->set_targets = depth == 1 ? hf_set_targets(call->function, arguments) : 0;
}

static void check_assigns(const frame *call, const hf_clause *clause)
{
    hf_value verdict = hf_number(true);
    const char *stray = hf_stray_write(call->function, clause, call->scope, &verdict);
    record(clause, &verdict);
    if (stray)
        fail(call, clause, "", stray);
}

static void check_exit(frame *call, void *result)
{
    call->scope.result = result;
    if (depth == 1)
        hf_check_outputs(call->function, &call->scope, call->set_targets);
    FOR_EACH_CLAUSE(clause, call->function)
    {
        if (clause->kind == HF_CLAUSE_ENSURES || clause->kind == HF_CLAUSE_LEMMA)
            check(call, clause, "");
        else if (clause->kind == HF_CLAUSE_ASSIGNS && depth == 1 && !HF_UNDER_MSAN)
            check_assigns(call, clause);
    }
    if (depth == 1)
        hf_check_leaks(call->function, &call->scope);
}

void hf_contract_leave(void *result)
{
    if (hf_checker.silence)
        return;
    hf_stack_bottom = CALLERS_STACK;
    if (innermost() && innermost()->is_checked)
        check_exit(innermost(), result);
    pop();
    if (depth == 0)
        hf_refused_allocation = 0;
    if (depth == 0 && hf_checker.has_failed && !hf_checker.escape)
        abort();
}

/* ---- Places in a body ---- */

/* Null unless its sites are checked. Once they are not, they never are again in this run. */
static frame *checked_call(void)
{
    frame *call = hf_checker.silence ? NULL : innermost();
    return call && call->is_checked && hf_checks_everything() ? call : NULL;
}

static uint64_t bit_of(const hf_site *site)
{
    return site->is_loop && site->loop < MOST_LOOPS ? (uint64_t)1 << site->loop : 0;
}

void hf_contract_start_loop(int site)
{
    frame *call = checked_call();
    if (call) {
        call->looping &= ~bit_of(&hf_contract_plan.sites[site]);
        call->have_variants &= ~bit_of(&hf_contract_plan.sites[site]);
    }
}

static void check_variant(frame *call, const hf_site *site, const hf_clause *clause)
{
    if (!is_wanted(clause) || !bit_of(site))
        return;
    hf_value now = value_of(clause, &call->scope), before = hf_number(call->variants[site->loop]);
    if (call->have_variants & bit_of(site) || now.kind == HF_UNKNOWN)
        check_fall(call, clause, &before, &now);
    call->variants[site->loop] = now.number;
    call->have_variants =
        (call->have_variants & ~bit_of(site)) | (now.kind == HF_NUMBER ? bit_of(site) : 0);
}

void hf_contract_pass(int site_number, void *const *locals)
{
    frame *call = checked_call();
    if (!call)
        return;
    const hf_site *site = &hf_contract_plan.sites[site_number];
    bool is_first = !(call->looping & bit_of(site));
    call->looping |= bit_of(site);
    call->scope.locals = locals;
    hf_stack_bottom = CALLERS_STACK;
    if (site->entry_state && is_first)
        mark(call, site->entry_state, CALLERS_STACK);
    if (site->round_state)
        mark(call, site->round_state, CALLERS_STACK);
    FOR_EACH_CLAUSE(clause, site)
    {
        if (clause->kind == HF_CLAUSE_VARIANT)
            check_variant(call, site, clause);
        else
            check(call, clause,
                  clause->kind != HF_CLAUSE_INVARIANT ? ""
                  : is_first                          ? " before the first round"
                                                      : " after a round");
    }
}

/* The user's code is not optimised, so all of its state is in memory. */
static void watch_for_a_cycle(void *place, uintptr_t bottom)
{
    static void *watched_place;
    static long last_round;
    long round = hf_checker.rounds;
    if (watched && round <= last_round && place == watched_place && hf_is_unchanged(watched)) {
        hf_fail(HF_FAULT_ENDLESS, innermost()->function, &(hf_callers){{place}},
                "the loop comes back to a state that it has had, so it never ends");
        if (!hf_checker.escape)
            abort();
        hf_abandon("it never ends");
    }
    if (round > 2 * last_round || round < last_round - WATCHED_ROUNDS ||
        (!watched && round <= last_round)) {
        free(watched);
        watched = hf_take_snapshot(bottom);
        watched_place = place;
        watched_depth = depth;
        last_round = round + WATCHED_ROUNDS;
    }
}

void hf_contract_tick(void)
{
    count_round();
    if (hf_checker.rounds >= WATCHED_FROM && innermost() && !hf_checker.silence && !HF_UNDER_MSAN &&
        !hf_contract_plan.has_hidden_state)
        watch_for_a_cycle(__builtin_return_address(0), CALLERS_STACK);
}
