/* Changes one cell of a draft so that a comparison comes out as it should. It remembers the bounds
   that each cell has met, or else meeting one clause would mostly undo another. */
#include "contracts/checks/checking.h"
#include "contracts/inputs/drafts.h"

#include <math.h>
#include <string.h>

enum { BOUNDS = 1024 };

#define FAR ((hf_wide)1 << 100)

typedef struct bounds {
    const unsigned char *cell;
    unsigned generation;
    int changes;
    hf_wide low, high;
} bounds;

long hf_adjustments;

HF_KEEPS_NOTHING bounds known[BOUNDS];
static unsigned generation;

void hf_forget_bounds(void)
{
    generation++;
}

/* A cell may take another's place, which then has to be learnt again. */
static bounds *bounds_of(const hf_source *source)
{
    const hf_draft *draft = hf_draft_at((uintptr_t)source->cell);
    const hf_block *block = hf_block_at((uintptr_t)source->cell);
    /* No address counts, so that a seed gives the same run wherever memory lies. */
    size_t offset = (uintptr_t)source->cell - (block ? block->start : (uintptr_t)&hf_contract_plan);
    size_t place = offset / (draft ? source->type->size : 1) +
                   (block ? 37 * (size_t)block->age : 0) + (size_t)source->type->shift;
    bounds *entry = &known[place % BOUNDS];
    if (entry->generation != generation || entry->cell != source->cell)
        *entry = (bounds){source->cell, generation, 0, -FAR, FAR};
    return entry;
}

static bool is_pointer(const hf_value *value)
{
    return value->source.cell && value->source.type->kind == HF_TYPE_POINTER &&
           value->source.relation != HF_LENGTH;
}

static hf_wide cell_of(const hf_source *source)
{
    return hf_load(source->cell, source->type).number;
}

static void set(const hf_source *source, hf_value value)
{
    bool is_open = false;
    hf_recipe *recipe = hf_recipe_holding(source->cell, &is_open);
    bounds_of(source)->changes++;
    hf_adjustments++;
    if (recipe && source->cell == recipe->container + recipe->type->container->count_at)
        hf_resize_recipe(recipe, value.number);
    else if (source->type->kind == HF_TYPE_POINTER)
        hf_point(source->cell, (uintptr_t)value.number);
    else
        hf_store(source->cell, source->type, value);
}

static hf_wide floor_of(hf_wide a, hf_wide b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

/* Turns a range of the value into one of its cell. */
static void to_cell(const hf_value *value, hf_wide *low, hf_wide *high)
{
    hf_wide scale = value->source.scale, below = *low - value->number,
            above = *high - value->number;
    hf_wide cell = cell_of(&value->source);
    *low = cell - floor_of(scale > 0 ? -below : -above, scale);
    *high = cell + floor_of(scale > 0 ? above : below, scale);
}

static bool is_linear(const hf_value *value)
{
    return value->source.cell && value->kind == HF_NUMBER && hf_is_integer(value->source.type) &&
           value->source.relation <= HF_ROUGHLY && -FAR < value->number && value->number < FAR;
}

static void learn(const hf_value *value, hf_wide low, hf_wide high)
{
    if (!is_linear(value) || value->source.relation != HF_LINEAR)
        return;
    bounds *own = bounds_of(&value->source);
    to_cell(value, &low, &high);
    if (low > own->high || high < own->low)
        own->low = -FAR, own->high = FAR;
    own->low = low > own->low ? low : own->low;
    own->high = high < own->high ? high : own->high;
}

static bool set_length(const hf_value *length, hf_wide low, hf_wide high)
{
    const hf_source *source = &length->source;
    const hf_draft *old = hf_draft_at((uintptr_t)cell_of(source));
    hf_wide present = -1;
    const char *text = hf_pointer((uintptr_t)cell_of(source));
    const char *end = old ? (const char *)old->start + old->count * old->type->size : text;
    for (const char *at = text; at < end && present < 0; at++)
        present = *at ? -1 : at - text;
    low = present + (low - length->number) * source->scale;
    high = present + (high - length->number) * source->scale;
    if (source->scale != 1 || high < 0 || low > HF_MOST_DRAFT_BYTES / 64 ||
        source->type->target->size != 1)
        return false;
    low = low < 0 ? 0 : low;
    hf_wide chosen = low + (hf_wide)hf_choose(hf_most_elements % 64 + 1) % (high - low + 1);
    hf_draft *draft = hf_new_draft(source->type->target, 0, 1);
    hf_make_string(draft, 0, (size_t)chosen);
    set(source, hf_number((uintptr_t)draft->start));
    return true;
}

static bool set_linear(const hf_value *value, hf_wide low, hf_wide high, bool obeys)
{
    const hf_source *source = &value->source;
    const bounds *own = bounds_of(source);
    hf_wide least = hf_least(source->type), greatest = hf_greatest(source->type);
    least = obeys && own->low > least ? own->low : least;
    greatest = obeys && own->high < greatest ? own->high : greatest;
    to_cell(value, &low, &high);
    bool is_below = cell_of(source) < low;
    low = low > least ? low : least;
    high = high < greatest ? high : greatest;
    if (low > high)
        return false;
    set(source, hf_number(hf_draw_between(source->type, low, high, is_below ? low : high)));
    return true;
}

static bool set_pointer(const hf_value *value, hf_wide low, hf_wide high)
{
    const hf_source *source = &value->source;
    hf_wide size = source->type->target->size ? source->type->target->size : 1;
    hf_wide steps = (hf_wide)hf_choose(hf_most_elements + 1) * size;
    if (source->relation == HF_SOMEHOW && low != high)
        return hf_point_to_new(source->cell, source->type->target) && ++hf_adjustments;
    /* Either it must lie in another's block, or its own address is compared. */
    hf_wide wanted = source->relation == HF_SOMEHOW ? low + (low ? steps : 0)
                     : low == high                  ? low
                     : low > -FAR                   ? (low + size - 1) / size * size + steps
                                                    : high / size * size;
    set(source, hf_number(source->relation == HF_SOMEHOW
                              ? wanted
                              : cell_of(source) + (wanted - value->number) * source->scale));
    return true;
}

static bool adjust(const hf_value *value, hf_wide low, hf_wide high, bool obeys)
{
    const hf_source *source = &value->source;
    if (!source->cell || value->kind != HF_NUMBER)
        return false;
    if (source->relation == HF_LENGTH)
        return set_length(value, low, high);
    if (is_pointer(value))
        return set_pointer(value, low, high);
    if (is_linear(value))
        return set_linear(value, low, high, obeys);
    if (source->relation == HF_MASKED) {
        hf_wide bits = (low > 0 ? (low == high ? low : -1) : 0) & source->scale;
        set(source, hf_number((cell_of(source) & ~(hf_wide)source->scale) | bits));
    } else if (!obeys) {
        set(source, hf_is_integer(source->type) ? hf_number(hf_draw_integer(source->type))
                                                : hf_draw_real(true));
    }
    return source->relation == HF_MASKED || !obeys;
}

bool hf_adjust_into(const hf_value *value, hf_wide low, hf_wide high)
{
    hf_wide before = value->source.cell ? cell_of(&value->source) : 0;
    hf_value moved = *value;
    if (!adjust(value, low, high, true))
        return false;
    if (is_linear(value))
        moved.number += (cell_of(&value->source) - before) * value->source.scale;
    learn(&moved, low, high);
    return true;
}

static void adjust_reals(hf_op op, bool truth, const hf_value *a, const hf_value *b)
{
    bool is_odd = a->kind == HF_REAL && !isfinite(a->real);
    bool moves_a =
        a->source.cell && (!b->source.cell || is_odd || (isfinite(b->real) && hf_one_in(2)));
    const hf_value *moved = moves_a ? a : b, *other = moves_a ? b : a;
    if (!moved->source.cell || other->kind == HF_UNKNOWN || is_pointer(moved))
        return;
    hf_value value = hf_draw_real(true);
    long double aim = other->kind == HF_REAL ? other->real : (long double)other->number;
    if (moved->source.relation == HF_LINEAR && isfinite(aim) && fabsl(aim) < 1e18L)
        value.real = op == HF_OP_EQUAL ? aim + !truth
                                       : aim + (moves_a == truth ? -1 : 1) * fabsl(value.real) /
                                                   (1 << hf_choose(6));
    if (moved->source.type->kind != HF_TYPE_FLOAT)
        value = hf_number(fabsl(value.real) < 1e18L ? (hf_wide)value.real : 0);
    set(&moved->source, value);
}

static bool are_alike(const hf_value *a, const hf_value *b)
{
    const hf_source *x = &a->source, *y = &b->source;
    return x->cell && y->cell && x->cell != y->cell && x->type == y->type &&
           x->relation == HF_LINEAR && y->relation == HF_LINEAR &&
           (hf_block_at((uintptr_t)x->cell) == hf_block_at((uintptr_t)y->cell) || is_pointer(a) ||
            x->type->kind != HF_TYPE_POINTER);
}

/* Elements that are out of order change places, so that each pass brings an array nearer to sorted. */
static bool exchange(const hf_value *a, const hf_value *b)
{
    bool is_open = false;
    const hf_recipe *recipe = are_alike(a, b) ? hf_recipe_holding(a->source.cell, &is_open) : NULL;
    if (!are_alike(a, b) ||
        (recipe && a->source.cell == recipe->container + recipe->type->container->count_at))
        return false;
    hf_value x = hf_load(a->source.cell, a->source.type),
             y = hf_load(b->source.cell, b->source.type);
    bool are_plain = x.kind == HF_REAL
                         ? x.real == a->real && y.real == b->real && x.real != y.real
                         : x.number == a->number && y.number == b->number && x.number != y.number;
    if (are_plain) {
        set(&a->source, y);
        set(&b->source, x);
    }
    return are_plain;
}

static bool is_element(const hf_value *value)
{
    const hf_draft *draft = hf_draft_at((uintptr_t)value->source.cell);
    bool is_open = false;
    return !draft || !draft->is_hidden || hf_recipe_holding(value->source.cell, &is_open);
}

static void make_unequal(const hf_value *a, const hf_value *b, bool moves_a)
{
    const hf_value *moved = moves_a ? a : b;
    if (is_pointer(moved)) {
        hf_adjustments += hf_point_to_new(moved->source.cell, moved->source.type->target);
        return;
    }
    bool is_up = moved->source.relation == HF_MASKED ? a->number == 0 : hf_one_in(2);
    for (int i = 0; i < 4; i++, is_up = !is_up)
        if (adjust(moved, is_up ? a->number + 1 : -FAR, is_up ? FAR : a->number - 1, i < 2))
            return;
}

void hf_adjust_comparison(const hf_node *node, bool truth, const hf_value *a, const hf_value *b,
                          bool is_quantified)
{
    hf_value result = hf_compare(node, a, b);
    if (!a->source.cell && !b->source.cell)
        return;
    /* From here on it wants a + gap <= b, or else an equation. */
    bool is_equation = node->op == HF_OP_EQUAL, is_met = hf_is(&result, truth);
    hf_wide gap = !is_equation && (node->op == HF_OP_LESS) == truth;
    const hf_value *low = truth ? a : b, *high = truth ? b : a;
    bool are_elements = is_quantified && is_element(a) && is_element(b);
    if (!is_met && !is_equation && (are_elements || is_pointer(a)) && exchange(a, b))
        return;
    if (a->kind != HF_NUMBER || b->kind != HF_NUMBER) {
        if (!is_met && a->kind != HF_UNKNOWN && b->kind != HF_UNKNOWN)
            adjust_reals(node->op, truth, a, b);
        return;
    }
    if (low->number <= -FAR || low->number >= FAR || high->number <= -FAR || high->number >= FAR)
        return;
    /* An element is held to a parameter, such as a count, as it is to a constant. */
    bool low_is_fixed = !low->source.cell || (is_quantified && !is_element(low) &&
                                              high->source.cell && is_element(high));
    bool high_is_fixed = !high->source.cell || (is_quantified && !is_element(high) &&
                                                low->source.cell && is_element(low));
    if (high_is_fixed && (truth || !is_equation))
        learn(low, is_equation ? high->number : -FAR, high->number - gap);
    if (low_is_fixed && (truth || !is_equation))
        learn(high, low->number + gap, is_equation ? low->number : FAR);
    if (is_met)
        return;
    int lead = low_is_fixed || high_is_fixed
                   ? 0
                   : bounds_of(&high->source)->changes - bounds_of(&low->source)->changes;
    bool moves_low = high_is_fixed ||
                     (!low_is_fixed && !are_elements && (lead > 0 || (lead == 0 && hf_one_in(2))));
    if (is_equation && !truth) {
        make_unequal(low, high, moves_low);
        return;
    }
    for (int i = 0; i < 4; i++, moves_low = !moves_low)
        if (moves_low ? adjust(low, is_equation ? high->number : -FAR, high->number - gap, i < 2)
                      : adjust(high, low->number + gap, is_equation ? low->number : FAR, i < 2))
            return;
}
