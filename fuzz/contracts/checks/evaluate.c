/* Evaluates a term or a predicate. What cannot be told is unknown, and never false. */
#include "contracts/checks/checking.h"
#include "contracts/checks/values.h"

#include <string.h>

/* Of logic functions within each other that have an unknown argument, and so may never end. */
enum { MOST_VAGUE_CALLS = 80 };

const char hf_too_slow[] = "it takes too long to evaluate";

long hf_last_step;
bool (*hf_may_change)(const void *cell);

static int vague_calls;

static hf_value object_at(const void *address, const hf_snapshot *state)
{
    return (hf_value){.kind = HF_OBJECT, .number = (uintptr_t)address, .state = state};
}

static hf_value pointer_to(uintptr_t address)
{
    return (hf_value){.kind = HF_NUMBER, .number = address, .origin = address};
}

static hf_value member(const hf_node *node, hf_scope *scope)
{
    hf_value object = hf_evaluate(node->a, scope), offset = hf_evaluate(node->b, scope);
    if (object.kind == HF_UNKNOWN || offset.kind == HF_UNKNOWN)
        return hf_vague(&object, &offset);
    if ((node->number && (offset.number < 0 || offset.number >= node->number)) ||
        offset.number != (int64_t)offset.number)
        return hf_unknown("an index lies outside its array");
    object.number += offset.number;
    return object;
}

/* Turns a pointer into its object, or an object into its address. */
static hf_value indirect(const hf_node *node, hf_scope *scope)
{
    hf_value value = hf_evaluate(node->a, scope);
    if (value.kind == HF_UNKNOWN)
        return hf_vague(&value, &value);
    value.kind = node->op == HF_OP_ADDRESS ? HF_NUMBER : HF_OBJECT;
    value.state = node->op == HF_OP_ADDRESS ? NULL : scope->states[node->state];
    if (!value.origin)
        value.origin = value.number ? (uintptr_t)value.number : 1;
    return value;
}

static hf_value connective(const hf_node *node, hf_scope *scope)
{
    bool decisive = node->op == HF_OP_OR;
    int first_shown = hf_shown_count();
    hf_value a = hf_evaluate(node->a, scope);
    if (hf_is(&a, decisive))
        return hf_number(decisive);
    int last_shown = hf_shown_count();
    hf_value b = hf_evaluate(node->b, scope);
    if (hf_is(&b, decisive)) {
        hf_forget_shown(first_shown, last_shown);
        return hf_number(decisive);
    }
    return a.kind == HF_UNKNOWN || b.kind == HF_UNKNOWN ? hf_vague(&a, &b) : hf_number(!decisive);
}

static hf_value conditional(const hf_node *node, hf_scope *scope)
{
    hf_value condition = hf_evaluate(node->a, scope);
    if (condition.kind != HF_UNKNOWN)
        return hf_evaluate(condition.number ? node->b : node->c, scope);
    if (hf_probes) {
        hf_value one = hf_evaluate(node->b, scope), other = hf_evaluate(node->c, scope);
        hf_note_other_use(&one);
        hf_note_other_use(&other);
    }
    return hf_vague(&condition, &condition);
}

static hf_value fold(const hf_node *node, hf_scope *scope)
{
    hf_value low = hf_evaluate(node->a, scope), high = hf_evaluate(node->b, scope);
    if (low.kind == HF_UNKNOWN || high.kind == HF_UNKNOWN)
        return hf_vague(&low, &high);
    bool picks = node->op >= HF_OP_MIN;
    hf_value total = picks ? hf_unknown("a range is empty") : hf_number(node->op == HF_OP_PRODUCT);
    for (hf_wide i = low.number; i <= high.number; i++) {
        int shown = hf_shown_count();
        scope->slots[node->number] = hf_number(i);
        hf_value each = hf_evaluate(node->c, scope);
        hf_forget_shown(shown, hf_shown_count());
        if (each.kind == HF_UNKNOWN)
            return hf_vague(&each, &each);
        const hf_node less = {.op = HF_OP_LESS};
        if (!picks)
            total = hf_calculate(node->op == HF_OP_SUM ? HF_OP_ADD : HF_OP_MULTIPLY, &total, &each);
        else if (i == low.number ||
                 hf_compare(&less, &each, &total).number == (node->op == HF_OP_MIN))
            total = each;
    }
    return total;
}

void hf_bind_call(const hf_node *call, hf_scope *scope, hf_scope *inner)
{
    int slot = 0, state = 0;
    for (const hf_node *each = call->b; each->op == HF_OP_LIST; each = each->b)
        inner->slots[slot++] = hf_evaluate(each->a, scope);
    for (const hf_node *each = call->c; each->op == HF_OP_LIST && state < HF_MOST_STATES;
         each = each->b)
        inner->states[state++] = scope->states[each->a->number];
}

static hf_value call(const hf_node *node, hf_scope *scope)
{
    hf_value slots[node->a->number + 2];
    hf_scope inner = {.slots = slots};
    hf_bind_call(node, scope, &inner);
    bool is_vague = false;
    int count = 0;
    for (const hf_node *each = node->b; each->op == HF_OP_LIST; each = each->b)
        is_vague |= slots[count++].kind == HF_UNKNOWN;
    if (node->op == HF_OP_MATCH && is_vague) {
        hf_note_comparison(&slots[0], &slots[1], false);
        hf_note_comparison(&slots[1], &slots[0], false);
        return hf_unknown(slots[slots[0].kind != HF_UNKNOWN].why);
    }
    if (!hf_has_stack() || (is_vague && vague_calls >= MOST_VAGUE_CALLS)) {
        while (count > 0)
            hf_note_other_use(&slots[--count]);
        return hf_unknown("a logic function recurs too deeply");
    }
    int shown = hf_shown_count();
    vague_calls += is_vague;
    hf_value result = hf_evaluate(node->a->a, &inner);
    vague_calls -= is_vague;
    if (!hf_is(&result, false))
        hf_forget_shown(shown, hf_shown_count());
    return result;
}

static hf_value binary(const hf_node *node, hf_scope *scope)
{
    hf_value a = hf_evaluate(node->a, scope), b = hf_evaluate(node->b, scope);
    if (node->op <= HF_OP_BIT_XOR)
        return hf_calculate(node->op, &a, &b);
    if (node->op <= HF_OP_EQUAL)
        return hf_compare(node, &a, &b);
    if (node->op == HF_OP_SAME)
        return hf_same(&a, &b, node->type);
    return a.kind == HF_UNKNOWN || b.kind == HF_UNKNOWN ? hf_vague(&a, &b)
                                                        : hf_number(!a.number == !b.number);
}

static hf_value unary(const hf_node *node, hf_scope *scope)
{
    hf_value a = hf_evaluate(node->a, scope);
    if (node->op == HF_OP_READ)
        return hf_read(&a, node->type);
    if (node->op != HF_OP_NOT)
        return hf_convert(node, a);
    return a.kind == HF_UNKNOWN ? hf_vague(&a, &a) : hf_number(!a.number);
}

static hf_value let(const hf_node *node, hf_scope *scope)
{
    scope->slots[node->number] = hf_evaluate(node->a, scope);
    return hf_evaluate(node->b, scope);
}

hf_value hf_evaluate(const hf_node *node, hf_scope *scope)
{
    if (++hf_checker.steps > hf_last_step)
        return hf_unknown(hf_too_slow);
    switch (node->op) {
    case HF_OP_UNKNOWN:
        return hf_unknown(node->text);
    case HF_OP_NUMBER:
        return hf_number(node->number);
    case HF_OP_REAL:
        return (hf_value){
            .kind = HF_REAL, .real = node->real, .error = node->number ? node->real * 0x1p-52 : 0};
    case HF_OP_TEXT:
        return pointer_to((uintptr_t)node->text);
    case HF_OP_FUNCTION:
        return pointer_to((uintptr_t)hf_contract_plan.functions[node->number].address);
    case HF_OP_BOUND:
        return scope->slots[node->number];
    case HF_OP_WRITTEN:
        return pointer_to(scope->written);
    case HF_OP_SHOW:
        return hf_is_showing ? hf_show(node, scope) : hf_evaluate(node->a, scope);
    case HF_OP_ARGUMENT:
        return object_at(scope->arguments[node->number], NULL);
    case HF_OP_RESULT:
        return object_at(scope->result, NULL);
    case HF_OP_LOCAL:
        return object_at(scope->locals[node->number], scope->states[node->state]);
    case HF_OP_GLOBAL:
        return object_at(hf_contract_plan.globals[node->number].address,
                         scope->states[node->state]);
    case HF_OP_DEREFERENCE:
    case HF_OP_ADDRESS:
        return indirect(node, scope);
    case HF_OP_MEMBER:
        return member(node, scope);
    case HF_OP_READ:
    case HF_OP_CAST:
    case HF_OP_TO_REAL:
    case HF_OP_IS_FINITE:
    case HF_OP_IS_NAN:
    case HF_OP_NOT:
        return unary(node, scope);
    case HF_OP_AND:
    case HF_OP_OR:
        return connective(node, scope);
    case HF_OP_IF:
        return conditional(node, scope);
    case HF_OP_LET:
        return let(node, scope);
    case HF_OP_FOR_ALL:
        return hf_for_all(node, scope);
    case HF_OP_SUM:
    case HF_OP_PRODUCT:
    case HF_OP_MIN:
    case HF_OP_MAX:
        return fold(node, scope);
    case HF_OP_CALL:
    case HF_OP_MATCH:
        return call(node, scope);
    default:
        return node->op >= HF_OP_VALID ? hf_evaluate_memory(node, scope) : binary(node, scope);
    }
}

hf_value hf_evaluate_root(const hf_node *root, hf_scope scope, long most_steps)
{
    hf_value slots[root->number + 1];
    scope.slots = slots;
    vague_calls = hf_probes = 0; /* An abandoned run may have left them. */
    hf_last_step = hf_checker.steps + most_steps;
    return hf_evaluate(root->a, &scope);
}
