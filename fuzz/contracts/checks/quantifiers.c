/* Finds the values that a quantifier's variables need to take.

   Most have bounds, which `narrow` reads from the body. One that has none, such as a key, is mostly
   only compared with others. The body then cannot tell apart the values that it does not name, so
   those that it names and one more are all that matter. Any other variable is only sampled. */
#include "contracts/checks/checking.h"
#include "contracts/checks/values.h"

#include <string.h>

enum { MOST_NAMED = 256, MOST_NARROWED_CALLS = 8 };
/* A range is run through if it is short, or else if it is not long and nothing better is known. */
enum { SHORT_RANGE = 300, LONG_RANGE = 5000, SAMPLED = 12, PROBE_STEPS = 20000 };

#define UNBOUNDED ((hf_wide)1 << 100)

const char hf_only_sampled[] =
    "a quantifier ranges over too many values, so it was tried on a sample";
static const char no_value_yet[] = "a variable has no value yet";

int hf_probes;

typedef struct range {
    hf_wide low, high;
} range;

typedef struct box {
    range of[HF_MOST_VARIABLES];
    bool is_empty;
} box;

struct hf_symbol {
    const void *quantifier;
    int index;
    bool is_ordered, is_used_otherwise;
    hf_value *named; /* null unless they are being gathered */
    int named_count;
};

typedef struct quantifier {
    const hf_node *node;
    hf_scope *scope;
    const hf_type *types[HF_MOST_VARIABLES];
    int count;
    bool (*visit)(void *context);
    void *context;
    bool is_complete;
} quantifier;

/* Whether it is a number that stays far from UNBOUNDED, whatever is added to it. */
static bool is_moderate(const hf_value *value)
{
    return value->kind == HF_NUMBER && -UNBOUNDED / 1024 < value->number &&
           value->number < UNBOUNDED / 1024;
}

/* ---- What a variable is compared with ---- */

void hf_note_other_use(const hf_value *value)
{
    if (value->kind == HF_UNKNOWN && value->symbol)
        value->symbol->is_used_otherwise = true;
}

static void name(hf_symbol *symbol, hf_value value)
{
    for (int i = 0; i < symbol->named_count; i++)
        if (value.kind == HF_REAL ? symbol->named[i].real == value.real
                                  : symbol->named[i].number == value.number)
            return;
    value.source.cell = NULL;
    if (symbol->named_count < MOST_NAMED)
        symbol->named[symbol->named_count++] = value;
    else
        symbol->is_used_otherwise = true;
}

void hf_note_comparison(const hf_value *symbolic, const hf_value *other, bool is_ordering)
{
    hf_symbol *symbol = symbolic->kind == HF_UNKNOWN ? symbolic->symbol : NULL;
    if (!symbol || !symbol->named)
        return;
    symbol->is_ordered |= is_ordering;
    bool is_plain = symbolic->source.scale == 1 && symbolic->number == 0;
    if (other->kind == HF_UNKNOWN) {
        symbol->is_used_otherwise |=
            is_ordering || !is_plain || !other->symbol || other->number != 0;
    } else if (is_moderate(other)) {
        hf_value value = *other;
        value.number = (other->number - symbolic->number) / symbolic->source.scale;
        name(symbol, value);
    } else if (is_plain && other->kind != HF_NUMBER) {
        name(symbol, *other);
    } else {
        symbol->is_used_otherwise = true;
    }
}

/* ---- Bounds ---- */

static hf_wide floor_of(hf_wide a, hf_wide b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static const hf_symbol *own_symbol(const quantifier *q, const hf_value *value)
{
    return value->kind == HF_UNKNOWN && value->symbol && value->symbol->quantifier == q
               ? value->symbol
               : NULL;
}

static range range_of(const quantifier *q, const hf_value *value, const box *bounds)
{
    const hf_symbol *symbol = own_symbol(q, value);
    if (is_moderate(value))
        return (range){value->number, value->number};
    if (!symbol || value->source.scale != 1)
        return (range){-UNBOUNDED, UNBOUNDED};
    range own = bounds->of[symbol->index];
    return (range){own.low == -UNBOUNDED ? own.low : own.low + value->number,
                   own.high == UNBOUNDED ? own.high : own.high + value->number};
}

/* Keeps those values of its variable for which `sign` times the value is at most `most`. */
static void limit(const quantifier *q, const hf_value *value, int sign, hf_wide most, box *bounds)
{
    const hf_symbol *symbol = own_symbol(q, value);
    if (!symbol || most >= UNBOUNDED / 2)
        return;
    range *own = &bounds->of[symbol->index];
    hf_wide scale = sign * (hf_wide)value->source.scale;
    hf_wide edge = floor_of(most - sign * value->number, scale > 0 ? scale : -scale);
    if (scale > 0 && edge < own->high)
        own->high = edge;
    if (scale < 0 && -edge > own->low)
        own->low = -edge;
    bounds->is_empty |= own->low > own->high;
}

static void order(const quantifier *q, const hf_value *a, const hf_value *b, int gap, box *bounds)
{
    limit(q, a, 1, range_of(q, b, bounds).high - gap, bounds);
    limit(q, b, -1, -range_of(q, a, bounds).low - gap, bounds);
}

static void join(box *bounds, const box *other)
{
    if (bounds->is_empty)
        *bounds = *other;
    for (int i = 0; i < HF_MOST_VARIABLES && !other->is_empty; i++) {
        bounds->of[i].low =
            other->of[i].low < bounds->of[i].low ? other->of[i].low : bounds->of[i].low;
        bounds->of[i].high =
            other->of[i].high > bounds->of[i].high ? other->of[i].high : bounds->of[i].high;
    }
}

static void narrow_comparison(const quantifier *q, const hf_node *node, hf_scope *scope, bool truth,
                              box *bounds)
{
    hf_value a = hf_evaluate(node->a, scope), b = hf_evaluate(node->b, scope);
    hf_value result = hf_compare(node, &a, &b);
    bounds->is_empty |= hf_is(&result, !truth);
    if (node->op != HF_OP_EQUAL) {
        order(q, truth ? &a : &b, truth ? &b : &a, (node->op == HF_OP_LESS) == truth, bounds);
    } else if (truth) {
        order(q, &a, &b, 0, bounds);
        order(q, &b, &a, 0, bounds);
    }
}

/* Leaves in `bounds` at least the values for which the node may have that truth. */
static void narrow(const quantifier *q, const hf_node *node, hf_scope *scope, bool truth,
                   box *bounds, int calls)
{
    if (bounds->is_empty)
        return;
    if (node->op == HF_OP_NUMBER) {
        bounds->is_empty = (node->number != 0) != truth;
    } else if (node->op == HF_OP_SHOW || node->op == HF_OP_NOT) {
        narrow(q, node->a, scope, truth != (node->op == HF_OP_NOT), bounds, calls);
    } else if (node->op == (truth ? HF_OP_AND : HF_OP_OR)) {
        narrow(q, node->a, scope, truth, bounds, calls);
        narrow(q, node->b, scope, truth, bounds, calls);
    } else if (node->op == HF_OP_AND || node->op == HF_OP_OR || node->op == HF_OP_IF ||
               node->op == HF_OP_IFF) {
        box other = *bounds;
        bool first = node->op == HF_OP_AND ? false : true;
        narrow(q, node->a, scope, first, bounds, calls);
        if (node->op == HF_OP_IF || node->op == HF_OP_IFF) {
            narrow(q, node->b, scope, truth, bounds, calls);
            narrow(q, node->a, scope, false, &other, calls);
        }
        narrow(q, node->c ? node->c : node->b, scope, truth != (node->op == HF_OP_IFF), &other,
               calls);
        join(bounds, &other);
    } else if (node->op == HF_OP_LET) {
        scope->slots[node->number] = hf_evaluate(node->a, scope);
        narrow(q, node->b, scope, truth, bounds, calls);
    } else if (node->op == HF_OP_CALL && calls < MOST_NARROWED_CALLS) {
        hf_value slots[node->a->number + 2];
        hf_scope inner = {.slots = slots};
        hf_bind_call(node, scope, &inner);
        narrow(q, node->a->a, &inner, truth, bounds, calls + 1);
    } else if (HF_OP_LESS <= node->op && node->op <= HF_OP_EQUAL) {
        narrow_comparison(q, node, scope, truth, bounds);
    }
}

static bool is_numbered(const hf_type *type)
{
    return !type || hf_is_integer(type);
}

/* Gives the variables from `first` on no value. */
static void unbind(quantifier *q, int first, hf_symbol *symbols)
{
    for (int i = first; i < q->count; i++) {
        symbols[i] = (hf_symbol){.quantifier = q, .index = i};
        q->scope->slots[q->node->number + i] =
            (hf_value){.why = no_value_yet, .symbol = &symbols[i], .source.scale = 1};
    }
}

static range bounds_of(quantifier *q, int index)
{
    box bounds = {0};
    for (int i = 0; i < q->count; i++) {
        const hf_type *type = q->types[i];
        bounds.of[i] = type && hf_is_integer(type) ? (range){hf_least(type), hf_greatest(type)}
                                                   : (range){-UNBOUNDED, UNBOUNDED};
    }
    /* Each round carries a bound one variable further along a chain such as i < j < n. */
    int probes = hf_probes;
    hf_probes = 0;
    for (int round = index; round < q->count; round++)
        narrow(q, q->node->a, q->scope, false, &bounds, 0);
    hf_probes = probes;
    return bounds.is_empty ? (range){1, 0} : bounds.of[index];
}

/* ---- Values to try ---- */

static bool assign_from(quantifier *q, int index);

static bool try_value(quantifier *q, int index, hf_value value)
{
    q->scope->slots[q->node->number + index] = value;
    if (hf_checker.steps > hf_last_step)
        return q->is_complete = false;
    return assign_from(q, index + 1);
}

static void name_within(hf_symbol *symbol, range bounds, hf_wide number)
{
    if (bounds.low <= number && number <= bounds.high)
        name(symbol, hf_number(number));
}

static void add_numbers(hf_symbol *symbol, range bounds, int sampled)
{
    int named = symbol->named_count;
    for (int i = 0; i < named && (symbol->is_ordered || sampled); i++) {
        name_within(symbol, bounds, symbol->named[i].number - 1);
        name_within(symbol, bounds, symbol->named[i].number + 1);
    }
    hf_wide middle = bounds.low > 0 ? bounds.low : bounds.high < 0 ? bounds.high : 0;
    named = symbol->named_count;
    for (int i = 0; i <= MOST_NAMED && (symbol->named_count == named || i < sampled); i++) {
        name_within(symbol, bounds, middle + i);
        name_within(symbol, bounds, middle - i);
    }
    for (int i = 0; i < sampled / 4; i++) {
        name_within(symbol, bounds, bounds.low == -UNBOUNDED ? INT64_MIN : bounds.low + i);
        name_within(symbol, bounds, bounds.high == UNBOUNDED ? INT64_MAX : bounds.high - i);
    }
    for (int i = 0; i < sampled && i < hf_contract_plan.constant_count; i++)
        name_within(symbol, bounds, hf_contract_plan.constants[i]);
}

/* Adds a value that no generator makes. */
static void add_stranger(hf_symbol *symbol, const hf_type *type)
{
    static const char bytes[256] = "~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!~!";
    uintptr_t address = (uintptr_t)bytes;
    if (type->kind == HF_TYPE_FLOAT)
        name(symbol, hf_load(bytes, type));
    else if (type->size <= sizeof bytes)
        name(symbol, (hf_value){.kind = hf_is_scalar(type) ? HF_NUMBER : HF_OBJECT,
                                .number = address,
                                .origin = address});
    else
        symbol->is_used_otherwise = true;
    symbol->is_used_otherwise |= symbol->is_ordered;
}

static void probe(quantifier *q, hf_symbol *symbol)
{
    long last_step = hf_last_step;
    int shown = hf_shown_count();
    hf_last_step =
        last_step < hf_checker.steps + PROBE_STEPS ? last_step : hf_checker.steps + PROBE_STEPS;
    symbol->is_used_otherwise = false;
    hf_probes++;
    hf_value result = hf_evaluate(q->node->a, q->scope);
    hf_probes--;
    hf_note_other_use(&result);
    symbol->is_used_otherwise |= hf_checker.steps > hf_last_step;
    hf_last_step = last_step;
    hf_forget_shown(shown, hf_shown_count());
}

static bool run_through(quantifier *q, int index, range bounds)
{
    for (hf_wide i = bounds.low; i <= bounds.high; i++)
        if (!try_value(q, index, hf_number(i)))
            return false;
    return true;
}

static bool try_gathered(quantifier *q, hf_symbol *symbol, range bounds)
{
    const hf_type *type = q->types[symbol->index];
    const hf_value *named = symbol->named;
    for (int i = 0; i < symbol->named_count && is_numbered(type); i++)
        symbol->is_used_otherwise |= named[i].kind != HF_NUMBER;
    if (!is_numbered(type))
        add_stranger(symbol, type);
    else if (symbol->is_used_otherwise && bounds.high - bounds.low < LONG_RANGE)
        return run_through(q, symbol->index, bounds);
    else
        add_numbers(symbol, bounds, symbol->is_used_otherwise ? SAMPLED / q->count : 0);
    q->is_complete &= !symbol->is_used_otherwise;
    for (int i = 0; i < symbol->named_count; i++) {
        bool fits =
            !is_numbered(type) || (named[i].kind == HF_NUMBER && bounds.low <= named[i].number &&
                                   named[i].number <= bounds.high);
        if (fits && !try_value(q, symbol->index, named[i]))
            return false;
    }
    return true;
}

/* Its array is large, and most quantifiers do without it. */
__attribute__((noinline)) static bool try_those_named(quantifier *q, hf_symbol *symbol,
                                                      range bounds)
{
    hf_value named[MOST_NAMED];
    symbol->named = named;
    hf_checker.steps += HF_UNDER_MSAN ? MOST_NAMED : 1; /* It marks the whole array as unset. */
    probe(q, symbol);
    bool goes_on = try_gathered(q, symbol, bounds);
    symbol->named = NULL;
    return goes_on;
}

static bool assign_from(quantifier *q, int index)
{
    if (index == q->count)
        return q->visit(q->context);
    hf_symbol symbols[HF_MOST_VARIABLES];
    int shown = hf_shown_count();
    unbind(q, index, symbols);
    range bounds = bounds_of(q, index);
    hf_forget_shown(shown, hf_shown_count());
    if (bounds.low > bounds.high ||
        (is_numbered(q->types[index]) && bounds.high - bounds.low < SHORT_RANGE))
        return run_through(q, index, bounds);
    return try_those_named(q, &symbols[index], bounds);
}

bool hf_each_binding(const hf_node *node, hf_scope *scope, bool (*visit)(void *context),
                     void *context)
{
    quantifier q = {
        .node = node, .scope = scope, .visit = visit, .context = context, .is_complete = true};
    for (const hf_node *each = node->b; each->op == HF_OP_LIST; each = each->b)
        q.types[q.count++] = each->a->type;
    assign_from(&q, 0);
    return q.is_complete;
}

typedef struct verdict {
    const hf_node *body;
    hf_scope *scope;
    hf_value so_far;
} verdict;

static bool may_hold(void *context)
{
    verdict *all = context;
    int shown = hf_shown_count();
    hf_value one = hf_evaluate(all->body, all->scope);
    if (hf_is(&one, false)) {
        all->so_far = one;
        return false;
    }
    hf_forget_shown(shown, hf_shown_count());
    if (one.kind == HF_UNKNOWN)
        all->so_far = hf_vague(&all->so_far, &one);
    return true;
}

hf_value hf_for_all(const hf_node *node, hf_scope *scope)
{
    verdict all = {node->a, scope, hf_number(true)};
    bool is_complete = hf_each_binding(node, scope, may_hold, &all);
    if (is_complete || !hf_is(&all.so_far, true))
        return all.so_far;
    return hf_unknown(hf_checker.steps > hf_last_step ? hf_too_slow : hf_only_sampled);
}
