/* What a clause reads from memory, and says of it. */
#include "contracts/checks/checking.h"
#include "contracts/checks/values.h"

#include <string.h>

bool hf_charges_blocks;

static const char outside[] = "it reads memory that is not valid";
static const char untracked[] = "it speaks of memory whose bounds are not known";
static const char not_kept[] = "it reads an earlier value that was not kept";

hf_value hf_read(const hf_value *object, const hf_type *type)
{
    if (object->kind != HF_OBJECT)
        return hf_vague(object, object);
    uintptr_t address = (uintptr_t)object->number;
    if (object->origin) {
        hf_region region = hf_region_at(object->state, object->origin);
        if (object->number < region.start || object->number + type->size > region.end)
            return hf_unknown(region.kind == HF_UNTRACKED ? untracked : outside);
    }
    const void *bytes = hf_as_it_was(object->state, address, type->size);
    if (!bytes || !hf_is_set(bytes, type->size))
        return hf_unknown(bytes ? "it reads memory that was never written" : not_kept);
    hf_value value = hf_load(bytes, type);
    if (hf_may_change && hf_may_change(bytes))
        value.source = (hf_source){hf_pointer(address), type, HF_LINEAR, 1};
    return value;
}

hf_value hf_same(const hf_value *a, const hf_value *b, const hf_type *type)
{
    const hf_node equal = {.op = HF_OP_EQUAL};
    if (a->kind != HF_OBJECT || b->kind != HF_OBJECT)
        return hf_compare(&equal, a, b);
    hf_checker.steps++;
    if (hf_is_scalar(type)) {
        hf_value x = hf_read(a, type), y = hf_read(b, type);
        return hf_compare(&equal, &x, &y);
    }
    if (type->kind != HF_TYPE_ARRAY && type->kind != HF_TYPE_STRUCT)
        return hf_unknown("it compares unions or containers as wholes");
    hf_value all = hf_number(true);
    for (size_t i = 0; i < type->count; i++) {
        bool is_array = type->kind == HF_TYPE_ARRAY;
        hf_value x = *a, y = *b;
        x.number += is_array ? i * type->target->size : type->members[i].offset;
        y.number += x.number - a->number;
        hf_value each = hf_same(&x, &y, is_array ? type->target : type->members[i].type);
        if (hf_is(&each, false))
            return each;
        all = each.kind == HF_UNKNOWN ? each : all;
    }
    return all;
}

static hf_region region_of(const hf_value *pointer, const hf_snapshot *state)
{
    return hf_region_at(state, pointer->origin ? pointer->origin : (uintptr_t)pointer->number);
}

hf_span hf_evaluate_span(const hf_node *node, hf_scope *scope, const hf_snapshot *state)
{
    hf_span span = {hf_evaluate(node->a, scope), hf_number(0)};
    if (node->b) {
        span.size = hf_evaluate(node->b, scope);
    } else if (span.start.kind == HF_NUMBER) {
        hf_region region = region_of(&span.start, state);
        span.start.number = region.start;
        span.size = region.is_exact ? hf_number(region.end - region.start) : hf_unknown(untracked);
    }
    return span;
}

static bool is_empty(const hf_span *span)
{
    return span->size.kind == HF_NUMBER && span->size.number <= 0;
}

static bool is_vague(const hf_span *span)
{
    return span->start.kind == HF_UNKNOWN || span->size.kind == HF_UNKNOWN;
}

static hf_value of_span(const hf_node *node, hf_scope *scope, const hf_snapshot *state)
{
    hf_span span = hf_evaluate_span(node->a, scope, node->op == HF_OP_COVERS ? NULL : state);
    if (is_empty(&span))
        return hf_number(node->op != HF_OP_COVERS && node->a->b);
    if (is_vague(&span))
        return hf_vague(&span.start, &span.size);
    hf_wide start = span.start.number, size = span.size.number;
    if (node->op == HF_OP_COVERS)
        return hf_number(start <= scope->written && scope->written - start < size);
    hf_region region = region_of(&span.start, state);
    if (region.kind == HF_UNTRACKED)
        return hf_unknown(untracked);
    bool is_inside = node->a->b && region.start <= start && size <= (hf_wide)region.end - start;
    if (node->op == HF_OP_VALID || !is_inside)
        return hf_number(is_inside && (region.is_writable || !node->number));
    /* What the generator makes is set. Only MemorySanitizer knows of the rest. */
    if (state || !(HF_UNDER_MSAN || hf_call_depth() == 0))
        return hf_unknown(
            "\\initialized is checked only under MemorySanitizer, and only of the present");
    bool has_gaps =
        !hf_is_scalar(node->a->type) && !hf_is_set(hf_pointer((uintptr_t)start), (size_t)size);
    return has_gaps ? hf_unknown("a struct may have padding")
                    : hf_number(hf_is_set(hf_pointer((uintptr_t)start), (size_t)size));
}

static hf_value separated(const hf_node *node, hf_scope *scope, const hf_snapshot *state)
{
    hf_span a = hf_evaluate_span(node->a, scope, state),
            b = hf_evaluate_span(node->b, scope, state);
    if (is_empty(&a) || is_empty(&b))
        return hf_number(true);
    if (is_vague(&a) || is_vague(&b))
        return is_vague(&a) ? hf_vague(&a.start, &a.size) : hf_vague(&b.start, &b.size);
    /* Past its end, a span still belongs to its own block. */
    hf_region one = region_of(&a.start, state), other = region_of(&b.start, state);
    return hf_number((one.is_exact && other.is_exact && one.start != other.start) ||
                     a.size.number <= b.start.number - a.start.number ||
                     b.size.number <= a.start.number - b.start.number);
}

static hf_value of_block(const hf_node *node, hf_value pointer, const hf_snapshot *state)
{
    hf_region region = region_of(&pointer, state);
    if (node->op == HF_OP_LIVE && region.kind != HF_UNTRACKED)
        return hf_number(region.kind != HF_NOWHERE);
    if (node->op == HF_OP_OWNED && region.kind != HF_UNTRACKED) {
        bool is_owned = region.kind == HF_ON_HEAP && pointer.number == region.start;
        if (is_owned && hf_charges_blocks)
            hf_block_at(region.start)->is_charged = true;
        return hf_number(is_owned);
    }
    /* A block has the same base in every state, also before it is made and after it is freed. */
    if (region.kind == HF_NOWHERE && node->op == HF_OP_BASE && pointer.origin > 1)
        region = hf_region_at(NULL, pointer.origin);
    if (!region.is_exact || (region.kind == HF_NOWHERE && pointer.origin > 1))
        return hf_unknown(untracked);
    if (node->op == HF_OP_BLOCK_LENGTH)
        return hf_number(region.end - region.start);
    pointer.number = region.start;
    pointer.source.relation = HF_SOMEHOW;
    return pointer;
}

/* Gives its length, or -1 if it has no end, and where its bytes are kept. */
HF_UNWATCHED static hf_value measure(const hf_value *string, const hf_snapshot *state,
                                     const char **bytes)
{
    hf_region region = region_of(string, state);
    hf_value length = hf_number(-1);
    if (region.kind == HF_UNTRACKED)
        return hf_unknown(untracked);
    if (region.start <= string->number && string->number < region.end) {
        size_t room = region.end - (uintptr_t)string->number, count = 0;
        if (!(*bytes = hf_as_it_was(state, (uintptr_t)string->number, room)))
            return hf_unknown(not_kept);
        while (count < room && (*bytes)[count])
            count++;
        hf_checker.steps += (long)count / 8;
        length.number = count < room ? (hf_wide)count : -1;
    }
    length.source = (hf_source){string->source.cell, string->source.type, HF_LENGTH, 1};
    return length;
}

/* ACSL fixes only when it is 0, so this must be the very number that the user's code gets. */
static hf_value compare_strings(const hf_node *node, hf_scope *scope, const hf_value *a)
{
    const hf_snapshot *state = scope->states[node->state];
    hf_value b = hf_evaluate(node->b, scope),
             most = node->c ? hf_evaluate(node->c, scope) : hf_number(0);
    if (b.kind == HF_UNKNOWN || most.kind == HF_UNKNOWN)
        return hf_vague(&b, &most);
    const char *x = NULL, *y = NULL;
    hf_value one = measure(a, state, &x), other = measure(&b, state, &y);
    if (one.kind == HF_UNKNOWN || other.kind == HF_UNKNOWN || one.number < 0 || other.number < 0 ||
        !x || !y || most.number < 0 || !hf_is_set(x, (size_t)one.number + 1) ||
        !hf_is_set(y, (size_t)other.number + 1))
        return hf_unknown("it compares something that is no string");
    return hf_number(node->c ? strncmp(x, y, (size_t)most.number) : strcmp(x, y));
}

/* The one word that runs the library's code, and so the user's hooks. */
static hf_value finds_keys(const hf_node *node, const hf_value *table, const hf_snapshot *state)
{
    if (state || hf_may_change || hf_probes)
        return hf_number(true);
    hf_checker.silence++;
    bool does = node->type->container->finds_its_keys(hf_pointer((uintptr_t)table->number));
    hf_checker.silence--;
    return hf_number(does);
}

hf_value hf_evaluate_memory(const hf_node *node, hf_scope *scope)
{
    const hf_snapshot *state = scope->states[node->state];
    if (node->op == HF_OP_MAY_RUN_OUT)
        return hf_number(hf_refused_allocation != 0);
    if (node->op == HF_OP_SEPARATED)
        return separated(node, scope, state);
    if (node->op <= HF_OP_COVERS)
        return of_span(node, scope, state);
    hf_value pointer = hf_evaluate(node->a, scope);
    const char *bytes = NULL;
    if (pointer.kind == HF_UNKNOWN)
        return hf_vague(&pointer, &pointer);
    if (node->op == HF_OP_STRING_LENGTH)
        return measure(&pointer, state, &bytes);
    if (node->op == HF_OP_COMPARE_STRINGS)
        return compare_strings(node, scope, &pointer);
    return node->op == HF_OP_FINDS_KEYS ? finds_keys(node, &pointer, state)
                                        : of_block(node, pointer, state);
}
