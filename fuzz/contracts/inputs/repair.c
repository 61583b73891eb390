/* Walks a precondition, and changes the drafts wherever it is false. One change may undo another,
   so it goes round until nothing changes. What it cannot meet is found out when the call is read. */
#include "contracts/checks/checking.h"
#include "contracts/inputs/drafts.h"

enum { MOST_PASSES = 24, MOST_CALLS = 200 };

static int calls, quantifiers;

static void meet(const hf_node *node, hf_scope *scope, bool truth);

static bool has(const hf_node *node, hf_scope *scope, bool truth)
{
    hf_value value = hf_evaluate(node, scope);
    return hf_is(&value, truth);
}

/* The right side comes first, since the left is mostly the condition of an implication. */
static void meet_either(const hf_node *node, hf_scope *scope, bool truth)
{
    long before = hf_adjustments;
    if (has(node->a, scope, truth)) {
        /* A quantifier's guard is no bound on what it names. */
        if (!quantifiers)
            meet(node->a, scope, truth);
        return;
    }
    bool tries_left =
        !quantifiers && !has(node->b, scope, truth) && hf_one_in(node->a->op == HF_OP_NOT ? 8 : 2);
    meet(tries_left ? node->a : node->b, scope, truth);
    if (hf_adjustments == before && (tries_left || !has(node->b, scope, truth)))
        meet(tries_left ? node->b : node->a, scope, truth);
}

static void meet_branch(const hf_node *node, hf_scope *scope, bool truth)
{
    long before = hf_adjustments;
    bool condition = has(node->a, scope, true);
    const hf_node *taken = node->op == HF_OP_IFF || condition ? node->b : node->c;
    bool wanted = node->op == HF_OP_IFF ? condition == truth : truth;
    meet(taken, scope, wanted);
    if (hf_adjustments == before && has(node, scope, !truth))
        meet(node->a, scope, !condition);
}

typedef struct binding {
    const hf_node *node;
    hf_scope *scope;
    size_t count, chosen;
} binding;

static bool meet_each(void *context)
{
    binding *each = context;
    meet(each->node->a, each->scope, true);
    return true;
}

static bool refute_one(void *context)
{
    binding *each = context;
    if (each->count++ != each->chosen)
        return true;
    meet(each->node->a, each->scope, false);
    return false;
}

static void meet_quantifier(const hf_node *node, hf_scope *scope, bool truth)
{
    binding each = {node, scope, 0, SIZE_MAX};
    if (!truth && has(node, scope, false))
        return;
    quantifiers++;
    hf_each_binding(node, scope, truth ? meet_each : refute_one, &each);
    if (!truth && each.count > 0) {
        each = (binding){node, scope, 0, hf_choose(each.count)};
        hf_each_binding(node, scope, refute_one, &each);
    }
    quantifiers--;
}

static void meet_call(const hf_node *node, hf_scope *scope, bool truth)
{
    hf_value slots[node->a->number + 2];
    hf_scope inner = {.slots = slots};
    hf_bind_call(node, scope, &inner);
    if (calls++ < MOST_CALLS && hf_has_stack())
        meet(node->a->a, &inner, truth);
    calls--;
}

/* ---- Memory ---- */

static bool renew(const hf_value *pointer, const hf_type *target)
{
    const hf_source *source = &pointer->source;
    if (pointer->kind != HF_NUMBER || !source->cell || source->type->kind != HF_TYPE_POINTER)
        return false;
    /* A pointer to void leads to whatever it is cast to. */
    bool is_untyped = source->type->target->kind == HF_TYPE_VOID && target;
    return hf_point_to_new(source->cell, is_untyped ? target : source->type->target) &&
           ++hf_adjustments;
}

/* The number of elements by which a span starts after its pointer, if it is written so. */
static bool limit_index(const hf_node *start, hf_scope *scope, hf_wide most)
{
    hf_value offset = start->op == HF_OP_ADD ? hf_evaluate(start->b, scope) : hf_number(0);
    return offset.kind == HF_NUMBER && (offset.number < 0 || offset.number > most) &&
           hf_adjust_into(&offset, 0, most);
}

/* Keeps a block small, unless what is known of its length forbids that. */
static bool limit_size(const hf_node *node, hf_scope *scope, const hf_span *span)
{
    hf_wide each = node->type->size ? node->type->size : 1;
    for (hf_wide most = (hf_wide)hf_most_elements * each; most <= HF_MOST_DRAFT_BYTES; most *= 4)
        if (limit_index(node->a, scope, most) ||
            (span->size.number > most && hf_adjust_into(&span->size, each, most)))
            return true;
    return false;
}

static bool suits(const hf_draft *draft, const hf_span *span, const hf_type *type)
{
    const hf_source *source = &span->start.source;
    bool is_pointer = source->cell && source->type->kind == HF_TYPE_POINTER;
    const hf_type *declared = is_pointer ? source->type->target : draft->type;
    if (declared->kind == HF_TYPE_VOID)
        return draft->type == type || type->size <= 1;
    /* A pointer to a member of another's struct leads to that member alone. */
    return draft->type == declared || span->size.number <= (hf_wide)declared->size;
}

/* Moves a pointer further into its block, for a span that starts before it. */
static bool move_on(const hf_value *start, hf_draft *draft, hf_wide bytes)
{
    const hf_source *source = &start->source;
    if (!source->cell || source->type->kind != HF_TYPE_POINTER)
        return false;
    uintptr_t moved = (uintptr_t)(hf_load(source->cell, source->type).number + bytes);
    if (moved - (uintptr_t)draft->start > HF_MOST_DRAFT_BYTES / 4)
        return false;
    hf_point(source->cell, moved);
    hf_resize_draft(draft, draft->count > draft->pointed ? draft->count : draft->pointed);
    return ++hf_adjustments;
}

static void meet_valid(const hf_node *node, hf_scope *scope)
{
    hf_span span = hf_evaluate_span(node, scope, NULL);
    if (span.start.kind != HF_NUMBER || span.size.kind != HF_NUMBER || !node->b ||
        limit_size(node, scope, &span))
        return;
    uintptr_t origin = span.start.origin ? span.start.origin : (uintptr_t)span.start.number;
    hf_draft *draft = hf_draft_at(origin);
    hf_wide size = span.size.number < 0 ? 0 : span.size.number;
    if (draft && !draft->is_hidden && suits(draft, &span, node->type)) {
        hf_wide before = size > 0 ? (uintptr_t)draft->start - span.start.number : 0;
        if (before > 0 && before <= HF_MOST_DRAFT_BYTES / 4 && move_on(&span.start, draft, before))
            return;
        hf_wide end = span.start.number + size - (uintptr_t)draft->start;
        if (end < 0 || end > HF_MOST_DRAFT_BYTES / 2)
            return;
        long count = (long)((end + draft->type->size - 1) / draft->type->size);
        draft->demanded = count > draft->demanded ? count : draft->demanded;
        if ((size_t)count > draft->count) {
            hf_resize_draft(draft, (size_t)count);
            hf_adjustments++;
        }
        return;
    }
    hf_region region = hf_region_at(NULL, origin);
    hf_wide room = (hf_wide)region.end - span.start.number;
    bool is_shared_member = draft && !draft->is_hidden;
    if (size == 0 || (!is_shared_member && region.start <= span.start.number && size <= room))
        return;
    if (!renew(&span.start, node->type) && room >= 0)
        hf_adjust_into(&span.size, 0, room);
}

static void meet_separated(const hf_node *node, hf_scope *scope)
{
    hf_value a = hf_evaluate(node->a->a, scope), b = hf_evaluate(node->b->a, scope);
    bool is_left = hf_one_in(2);
    if (!renew(is_left ? &a : &b, NULL))
        renew(is_left ? &b : &a, NULL);
}

/* Its truth is that of a number, such as a flag. */
static void meet_other(const hf_node *node, hf_scope *scope, bool truth)
{
    static const hf_node equal = {.op = HF_OP_EQUAL};
    hf_value value = hf_evaluate(node, scope), zero = hf_number(0);
    if (!hf_is(&value, !truth))
        return;
    if (node->op == HF_OP_SEPARATED && truth) {
        meet_separated(node, scope);
    } else if ((node->op == HF_OP_LIVE || node->op == HF_OP_OWNED) && truth) {
        hf_value pointer = hf_evaluate(node->a, scope);
        renew(&pointer, NULL);
    } else if (node->op == HF_OP_MAY_RUN_OUT) {
        hf_refused_allocation = truth;
    } else if (node->op == HF_OP_IS_FINITE || node->op == HF_OP_IS_NAN) {
        hf_value real = hf_evaluate(node->a, scope);
        if (real.source.cell && real.source.type->kind == HF_TYPE_FLOAT && ++hf_adjustments)
            hf_store(real.source.cell, real.source.type,
                     hf_draw_real(truth == (node->op == HF_OP_IS_FINITE)));
    } else {
        hf_adjust_comparison(&equal, !truth, &value, &zero, quantifiers > 0);
    }
}

/* Makes one struct or string the same as another, by copying it or the pointer to it. */
static bool copy_over(const hf_value *a, const hf_value *b, const hf_type *type)
{
    for (int i = 0; i < 2; i++) {
        const hf_value *to = i ? a : b, *from = i ? b : a;
        bool is_open = false;
        if (!type && to->source.cell && to->kind == HF_NUMBER && from->kind == HF_NUMBER &&
            to->source.type->kind == HF_TYPE_POINTER && to->source.type->target->size == 1) {
            uintptr_t target = (uintptr_t)from->number;
            if (hf_region_at(NULL, target).kind == HF_STATIC) { /* No script can name a literal. */
                hf_draft *copy = hf_new_draft(to->source.type->target, 0, 1);
                hf_copy_string(copy, hf_pointer(target));
                target = (uintptr_t)copy->start;
            }
            hf_point(to->source.cell, target);
            return ++hf_adjustments;
        }
        void *cell = hf_pointer((uintptr_t)to->number);
        if (type && to->kind == HF_OBJECT && from->kind == HF_OBJECT && hf_is_open(cell) &&
            !hf_recipe_holding(cell, &is_open)) {
            hf_copy_unwatched(cell, hf_pointer((uintptr_t)from->number), type->size);
            return ++hf_adjustments;
        }
    }
    return false;
}

static void meet_comparison(const hf_node *node, hf_scope *scope, bool truth)
{
    hf_value a = hf_evaluate(node->a, scope), b = hf_evaluate(node->b, scope);
    const hf_node *left = node->a->op == HF_OP_SHOW ? node->a->a : node->a;
    if (node->op == HF_OP_SAME) {
        hf_value is_same = hf_same(&a, &b, node->type);
        if (truth && hf_is(&is_same, false))
            copy_over(&a, &b, node->type);
    } else if (left->op == HF_OP_COMPARE_STRINGS && node->op == HF_OP_EQUAL && truth &&
               hf_is(&a, true)) {
        hf_value x = hf_evaluate(left->a, scope), y = hf_evaluate(left->b, scope);
        copy_over(&x, &y, NULL);
    } else {
        hf_adjust_comparison(node, truth, &a, &b, quantifiers > 0);
    }
}

static void meet(const hf_node *node, hf_scope *scope, bool truth)
{
    if (++hf_checker.steps > hf_last_step)
        return;
    if (node->op == HF_OP_SHOW || node->op == HF_OP_NOT) {
        meet(node->a, scope, truth != (node->op == HF_OP_NOT));
    } else if (node->op == (truth ? HF_OP_AND : HF_OP_OR)) {
        meet(node->a, scope, truth);
        meet(node->b, scope, truth);
    } else if (node->op == HF_OP_AND || node->op == HF_OP_OR) {
        meet_either(node, scope, truth);
    } else if (node->op == HF_OP_IF || node->op == HF_OP_IFF) {
        meet_branch(node, scope, truth);
    } else if (node->op == HF_OP_LET) {
        scope->slots[node->number] = hf_evaluate(node->a, scope);
        meet(node->b, scope, truth);
    } else if (node->op == HF_OP_FOR_ALL) {
        meet_quantifier(node, scope, truth);
    } else if (node->op == HF_OP_CALL || node->op == HF_OP_MATCH) {
        meet_call(node, scope, truth);
    } else if ((node->op == HF_OP_VALID || node->op == HF_OP_INITIALIZED) && truth) {
        meet_valid(node->a, scope);
    } else if (HF_OP_LESS <= node->op && node->op <= HF_OP_SAME) {
        meet_comparison(node, scope, truth);
    } else {
        meet_other(node, scope, truth);
    }
}

void hf_make_comparable(const hf_type *type, const void *element)
{
    const hf_node *word = type->container->comparable;
    bool (*may_change)(const void *) = hf_may_change;
    hf_may_change = hf_is_open;
    for (int i = 0; i < 3 && !hf_is_comparable(type, element); i++) {
        hf_value slots[word->number + 1],
            object = {.kind = HF_OBJECT, .number = (uintptr_t)element};
        slots[0] = hf_is_scalar(type->target) ? hf_read(&object, type->target) : object;
        meet(word->a, &(hf_scope){.slots = slots}, true);
    }
    hf_may_change = may_change;
}

void hf_repair(const hf_function *function, void *const *arguments)
{
    const hf_clause *clauses = &hf_contract_plan.clauses[function->first_clause];
    long before = hf_adjustments - 1;
    calls = quantifiers = hf_probes = 0;
    hf_may_change = hf_is_open;
    hf_last_step = hf_checker.steps + 4 * hf_checker.clause_steps;
    for (int pass = 0;
         pass < MOST_PASSES && hf_adjustments != before && hf_checker.steps < hf_last_step;
         pass++) {
        size_t count = 0;
        hf_draft *drafts = hf_drafts(&count);
        for (size_t i = 0; i < count; i++)
            drafts[i].demanded = -1;
        before = hf_adjustments;
        hf_follows_left = hf_one_in(2);
        for (int i = 0; i < function->clause_count && clauses[i].kind == HF_CLAUSE_REQUIRES; i++) {
            hf_value slots[clauses[i].root->number + 1];
            meet(clauses[i].root->a, &(hf_scope){.slots = slots, .arguments = arguments}, true);
        }
    }
    hf_may_change = NULL;
}
