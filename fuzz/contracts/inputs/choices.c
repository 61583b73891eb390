#include "contracts/inputs/choices.h"

#include "runtime/random.h"

#include <float.h>
#include <math.h>

enum { RECENT = 8, LITERAL_WAYS = 160, HUGE_BUFFER = 70000 };

size_t hf_most_elements;

static const uint8_t *bytes;
static size_t bytes_left;
static hf_random rest;

/* In sixteenths: how many of the numbers are not small. */
static size_t wildness;
static hf_wide recent[RECENT];
static size_t recent_count;

static uint64_t take(size_t count)
{
    uint64_t bits = hf_random_bits(&rest) >> (64 - 8 * count);
    if (bytes_left < count) {
        bytes_left = 0;
        return bits;
    }
    bits = 0;
    for (size_t i = 0; i < count; i++, bytes_left--)
        bits |= (uint64_t)*bytes++ << 8 * i;
    return bits;
}

void hf_start_choosing(const uint8_t *data, size_t size, uint64_t seed)
{
    bytes = data;
    bytes_left = size;
    rest.state = seed;
    recent_count = 0;
}

size_t hf_choose(size_t bound)
{
    return bound < 2 ? 0 : take(bound <= 1 << 8 ? 1 : bound <= 1 << 16 ? 2 : 8) % bound;
}

bool hf_choose_style(bool may_be_long)
{
    static const size_t sizes[] = {2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 8, 8, 10, 12, 18};
    static const size_t wildnesses[] = {0, 0, 1, 1, 1, 1, 2, 2, 4, 4, 4, 8, 8, 8, 14, 14};
    static const size_t long_sizes[] = {4,  4,  8,  8,  8,   20,  20,  34,
                                        70, 70, 70, 70, 140, 300, 300, HUGE_BUFFER};
    size_t size = hf_choose(256);
    bool is_long = may_be_long && size >= 240;
    hf_most_elements = (is_long ? long_sizes : sizes)[size % 16];
    wildness = wildnesses[hf_choose(16)];
    return is_long;
}

static hf_wide nudge(void)
{
    static const int steps[] = {0, 0, 1, -1};
    return steps[hf_choose(4)];
}

static hf_wide constant(void)
{
    const hf_plan *plan = &hf_contract_plan;
    return plan->constant_count ? plan->constants[hf_choose((size_t)plan->constant_count)] : 0;
}

static hf_wide wild(const hf_type *type)
{
    switch (hf_choose(8)) {
    case 0:
        return hf_greatest(type) - (hf_wide)hf_choose(3);
    case 1:
        return hf_one_in(2) ? hf_greatest(type) : hf_least(type) + (hf_wide)hf_choose(2);
    case 2:
        return ((hf_wide)1 << hf_choose(8 * type->size)) + nudge();
    case 3:
        return (hf_wide)take(type->size < 8 ? type->size : 8);
    case 4:
        return (hf_wide)hf_choose(256) - 64;
    case 5:
        return -1 - (hf_wide)hf_choose(hf_most_elements);
    default:
        return constant() + nudge();
    }
}

static hf_wide by_way(size_t way, const hf_type *type)
{
    if (way >= 16 - wildness)
        return wild(type);
    if (way == 0 && recent_count > 0)
        return recent[hf_choose(recent_count < RECENT ? recent_count : RECENT)] + nudge();
    if (way == 1)
        return constant();
    if (way == 2 && type->kind == HF_TYPE_SIGNED)
        return -1 - (hf_wide)hf_choose(3);
    return (hf_wide)hf_choose(hf_most_elements + 1);
}

/* It takes a fixed number of an engine's bytes, so a change to it moves no later choice. Often it
   is those very bytes, which lets the engine aim at a comparison. */
hf_wide hf_draw_integer(const hf_type *type)
{
    size_t size = type->size < 8 ? type->size : 8, width = size + 3, left = bytes_left;
    const uint8_t *start = bytes;
    size_t way = hf_choose(256);
    hf_wide number =
        left > size && way >= LITERAL_WAYS ? (hf_wide)take(size) : by_way(way % 16, type);
    if (left >= width) {
        bytes = start + width;
        bytes_left = left - width;
    }
    return recent[recent_count++ % RECENT] = hf_wrapped(number, type);
}

hf_value hf_draw_real(bool is_finite)
{
    static const double odd[] = {0.1,      -0.0,      1e-30,   1e30,     FLT_MAX,
                                 -FLT_MAX, 16777217,  DBL_MAX, -DBL_MAX, DBL_MIN,
                                 INFINITY, -INFINITY, NAN};
    size_t finite_count = 8, way = hf_choose(16);
    double real = (double)hf_choose(4 * hf_most_elements + 9) / 4 - 2;
    if (way >= 16 - wildness)
        real = hf_one_in(3)
                   ? (double)constant()
                   : odd[hf_choose(is_finite ? finite_count - 1 : sizeof odd / sizeof *odd)];
    return (hf_value){.kind = HF_REAL, .real = real};
}

int hf_draw_letter(void)
{
    hf_wide named = hf_one_in(4) ? constant() : 0;
    if (' ' <= named && named <= '~')
        return (int)named;
    if (hf_choose(16) >= 16 - wildness)
        return 1 + (int)hf_choose(255);
    return "abababcdAZ019 -."[hf_choose(16)];
}

hf_wide hf_draw_between(const hf_type *type, hf_wide low, hf_wide high, hf_wide edge)
{
    hf_wide width = high - low;
    size_t way = hf_choose(8);
    for (int tries = 0; way < 4 && tries < 3; tries++) {
        hf_wide number = hf_draw_integer(type);
        if (low <= number && number <= high)
            return number;
    }
    if (way % 4 == 3 && (wildness > 0 || width < 1 << 16))
        return low + (hf_wide)take(8) % (width + 1);
    hf_wide step = hf_one_in(2) ? 0 : (hf_wide)hf_choose(hf_most_elements + 1) % (width + 1);
    return edge == low ? low + step : high - step;
}
