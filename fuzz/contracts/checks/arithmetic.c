/* ACSL's arithmetic. Its integers never overflow and its reals never round, so a result that
   cannot be had exactly is unknown, or comes with a bound on its error. */
#include "contracts/checks/values.h"

#include <fenv.h>
#include <float.h>
#include <math.h>

bool hf_follows_left;

static const char too_large[] = "a number needs more than 127 bits";
static const char by_zero[] = "it divides by zero";
static const char not_finite[] = "a float is not finite, so it stands for no real number";
static const char too_close[] = "two reals are too close to tell apart";

hf_value hf_vague(const hf_value *a, const hf_value *b)
{
    hf_note_other_use(a);
    hf_note_other_use(b);
    bool takes_b = a->kind != HF_UNKNOWN || (b->kind == HF_UNKNOWN && a->why == hf_only_sampled);
    return hf_unknown(takes_b ? b->why : a->why);
}

static bool is_symbolic(const hf_value *value)
{
    return value->kind == HF_UNKNOWN && value->symbol;
}

static bool is_small(hf_wide number)
{
    return number == (int32_t)number;
}

/* A variable that has no value yet stays known as such through sums and multiples. */
static hf_value symbolic(hf_op op, const hf_value *a, const hf_value *b)
{
    bool is_left = is_symbolic(a);
    hf_value result = is_left ? *a : *b;
    const hf_value *other = is_left ? b : a;
    if (!is_symbolic(&result) || other->kind != HF_NUMBER || op > HF_OP_MULTIPLY ||
        other->number != (int64_t)other->number || !is_small(result.source.scale) ||
        (op == HF_OP_MULTIPLY &&
         !(other->number && is_small(other->number) && is_small(result.number))))
        return hf_vague(a, b);
    hf_wide factor = op == HF_OP_MULTIPLY               ? other->number
                     : op == HF_OP_SUBTRACT && !is_left ? -1
                                                        : 1;
    hf_wide addend = op == HF_OP_MULTIPLY              ? 0
                     : op == HF_OP_SUBTRACT && is_left ? -other->number
                                                       : other->number;
    result.number = result.number * factor + addend;
    result.source.scale *= (int64_t)factor;
    return result;
}

static hf_source source_of(hf_op op, const hf_value *a, const hf_value *b)
{
    bool is_pointer = a->source.cell && a->source.type->kind == HF_TYPE_POINTER;
    bool is_left =
        a->source.cell && (!b->source.cell || hf_follows_left || is_pointer || op > HF_OP_MULTIPLY);
    hf_source source = is_left ? a->source : b->source;
    const hf_value *other = is_left ? b : a;
    if (!source.cell || source.relation == HF_MASKED || a->kind == HF_REAL || b->kind == HF_REAL) {
        source.relation = HF_SOMEHOW;
        return source;
    }
    if (other->source.cell && source.relation == HF_LINEAR)
        source.relation = HF_ROUGHLY;
    if (op == HF_OP_SUBTRACT && !is_left) {
        source.scale = -source.scale;
    } else if (op == HF_OP_MULTIPLY && other->number && is_small(other->number) &&
               is_small(source.scale)) {
        source.scale *= (int64_t)other->number;
    } else if (op == HF_OP_REMAINDER && is_left && source.relation != HF_LENGTH) {
        source.relation = HF_ROUGHLY;
    } else if (op == HF_OP_BIT_AND && source.relation <= HF_ROUGHLY && source.scale == 1) {
        source.relation = HF_MASKED;
        source.scale = (int64_t)other->number;
    } else if (op != HF_OP_ADD && op != HF_OP_SUBTRACT) {
        source.relation = HF_SOMEHOW;
    }
    return source;
}

static hf_value of_integers(hf_op op, hf_wide x, hf_wide y)
{
    hf_wide result = 0;
    switch (op) {
    case HF_OP_ADD:
        return __builtin_add_overflow(x, y, &result) ? hf_unknown(too_large) : hf_number(result);
    case HF_OP_SUBTRACT:
        return __builtin_sub_overflow(x, y, &result) ? hf_unknown(too_large) : hf_number(result);
    case HF_OP_SHIFT_LEFT:
        if (y < 0 || y > 126)
            return hf_unknown(y < 0 ? "it shifts by a negative count" : too_large);
        return of_integers(HF_OP_MULTIPLY, x, (hf_wide)1 << y);
    case HF_OP_MULTIPLY:
        if ((x != (int64_t)x || y != (int64_t)y) &&
            fabsl((long double)x * (long double)y) > 0x1p126L)
            return hf_unknown(too_large);
        return hf_number(x * y);
    case HF_OP_DIVIDE:
    case HF_OP_REMAINDER:
        if (y == 0 || x < -HF_WIDE_MAX)
            return hf_unknown(y == 0 ? by_zero : too_large);
        return hf_number(op == HF_OP_DIVIDE ? x / y : x % y);
    case HF_OP_SHIFT_RIGHT:
        return y < 0 ? hf_unknown("it shifts by a negative count")
                     : hf_number(x >> (y > 127 ? 127 : y));
    case HF_OP_BIT_AND:
        return hf_number(x & y);
    case HF_OP_BIT_OR:
        return hf_number(x | y);
    default:
        return hf_number(x ^ y);
    }
}

static hf_value as_real(const hf_value *value)
{
    if (value->kind == HF_REAL)
        return *value;
    hf_value real = {.kind = HF_REAL, .real = (long double)value->number, .source = value->source};
    real.error = value->number >> 64 == 0 || value->number >> 64 == -1
                     ? 0
                     : (double)(fabsl(real.real) * LDBL_EPSILON);
    return real;
}

static hf_value of_reals(hf_op op, hf_value a, hf_value b)
{
    if (!isfinite(a.real) || !isfinite(b.real))
        return hf_unknown(not_finite);
    if (op > HF_OP_DIVIDE || (op == HF_OP_DIVIDE && fabsl(b.real) <= 2 * (long double)b.error))
        return hf_unknown(by_zero);
    feclearexcept(FE_INEXACT);
    volatile long double x = a.real, y = b.real;
    volatile long double result = op == HF_OP_ADD        ? x + y
                                  : op == HF_OP_SUBTRACT ? x - y
                                  : op == HF_OP_MULTIPLY ? x * y
                                                         : x / y;
    long double error = fetestexcept(FE_INEXACT) ? fabsl(result) * LDBL_EPSILON + DBL_MIN : 0;
    if (op == HF_OP_MULTIPLY)
        error += 2 * (fabsl(x) * b.error + fabsl(y) * a.error + (long double)a.error * b.error);
    else if (op == HF_OP_DIVIDE)
        error += 4 * (a.error + fabsl(result) * b.error) / fabsl(y);
    else
        error += 2 * ((long double)a.error + b.error);
    return (hf_value){.kind = HF_REAL,
                      .real = result,
                      .error = error > 0 && error < DBL_MIN ? DBL_MIN : (double)error};
}

hf_value hf_calculate(hf_op op, const hf_value *a, const hf_value *b)
{
    if (a->kind == HF_UNKNOWN || b->kind == HF_UNKNOWN)
        return symbolic(op, a, b);
    bool are_integers = a->kind == HF_NUMBER && b->kind == HF_NUMBER;
    hf_value result =
        are_integers ? of_integers(op, a->number, b->number) : of_reals(op, as_real(a), as_real(b));
    if (result.kind == HF_NUMBER && op <= HF_OP_SUBTRACT)
        result.origin = a->origin;
    if (a->source.cell || b->source.cell)
        result.source = source_of(op, a, b);
    return result;
}

static hf_value to_float(hf_value real, const hf_type *type)
{
    long double low = real.real - real.error, high = real.real + real.error;
    bool is_single = type->size == sizeof(float);
    low = is_single ? (float)low : (double)low;
    high = is_single ? (float)high : (double)high;
    if (low != high && !isnan(low))
        return hf_unknown(too_close);
    return (hf_value){.kind = HF_REAL, .real = low, .source = real.source};
}

static hf_value to_integer(hf_value value, const hf_type *type)
{
    if (value.kind == HF_REAL) {
        long double whole = truncl(value.real - value.error);
        if (!(fabsl(whole) < 0x1p64L) || whole != truncl(value.real + value.error))
            return hf_unknown(isfinite(value.real) ? too_close : not_finite);
        value = hf_number(type->kind == HF_TYPE_BOOL ? value.real != 0 : (hf_wide)whole);
    }
    hf_wide wrapped =
        type->kind == HF_TYPE_BOOL ? value.number != 0 : hf_wrapped(value.number, type);
    if (wrapped != value.number)
        value.source.relation = HF_SOMEHOW;
    value.number = wrapped;
    return value;
}

hf_value hf_convert(const hf_node *node, hf_value value)
{
    /* The library casts an `integer` key to the key's type, having made sure that it fits. */
    if (is_symbolic(&value) && node->op == HF_OP_CAST && hf_is_integer(node->type) && hf_probes)
        return value;
    if (value.kind == HF_UNKNOWN)
        return hf_vague(&value, &value);
    if (node->op == HF_OP_TO_REAL)
        return as_real(&value);
    if (node->op == HF_OP_CAST)
        return node->type->kind == HF_TYPE_FLOAT ? to_float(as_real(&value), node->type)
                                                 : to_integer(value, node->type);
    long double real = as_real(&value).real;
    return hf_number(node->op == HF_OP_IS_NAN ? isnan(real) != 0 : isfinite(real) != 0);
}

static hf_value compare_reals(const hf_node *node, hf_value a, hf_value b)
{
    long double error = (long double)a.error + b.error;
    if (!node->number && !(isfinite(a.real) && isfinite(b.real))) {
        /* An element that was stored is the very same value. */
        bool is_same = a.real == b.real || (isnan(a.real) && isnan(b.real));
        return node->op == HF_OP_EQUAL && is_same ? hf_number(true) : hf_unknown(not_finite);
    }
    if (error > 0 && fabsl(a.real - b.real) <= 2 * error)
        return hf_unknown(too_close);
    return hf_number(node->op == HF_OP_LESS      ? a.real < b.real
                     : node->op == HF_OP_AT_MOST ? a.real <= b.real
                                                 : a.real == b.real);
}

hf_value hf_compare(const hf_node *node, const hf_value *a, const hf_value *b)
{
    if (a->kind == HF_NUMBER && b->kind == HF_NUMBER) {
        hf_wide x = a->number, y = b->number;
        if ((a->origin && x != (uint64_t)x) || (b->origin && y != (uint64_t)y))
            return hf_unknown("a pointer has overflowed");
        return hf_number(node->op == HF_OP_LESS      ? x < y
                         : node->op == HF_OP_AT_MOST ? x <= y
                                                     : x == y);
    }
    if (a->kind != HF_UNKNOWN && b->kind != HF_UNKNOWN)
        return compare_reals(node, as_real(a), as_real(b));
    hf_note_comparison(a, b, node->op != HF_OP_EQUAL);
    hf_note_comparison(b, a, node->op != HF_OP_EQUAL);
    return hf_unknown(a->kind == HF_UNKNOWN ? a->why : b->why);
}
