#include "engine/generator.h"

/* Mostly 0, then 1: on the boundary, then beside it. */
static int64_t nudge(hf_random *random)
{
    return hf_random_one_in(random, 2) ? 0 : (int64_t)hf_random_small(random, 3);
}

/* Word edges when small; counts whose size in bytes overflows when large. */
static int64_t near_power_of_two(hf_random *random)
{
    size_t exponent = hf_random_below(random, hf_random_one_in(random, 4) ? 63 : 9);
    return ((int64_t)1 << exponent) + (int64_t)hf_random_below(random, 3) - 1;
}

/* An edge of an integer type, or one of a few that use all 32 bits: few, so that they meet again. */
static int64_t wide_value(hf_random *random)
{
    static const unsigned edges[] = {7, 8, 15, 16, 24, 31};
    if (hf_random_one_in(random, 2))
        return (uint32_t)hf_random_bits(&(hf_random){hf_random_small(random, 5)});
    unsigned exponent = edges[hf_random_below(random, sizeof edges / sizeof *edges)];
    return ((int64_t)1 << exponent) + (int64_t)hf_random_below(random, 3) - 1;
}

hf_operand hf_generate_operand(hf_random *random)
{
    size_t percent = hf_random_below(random, 100);
    if (percent < 40)
        return (hf_operand){HF_ANCHOR_EXACT, (int64_t)hf_random_small(random, 4)};
    if (percent < 45)
        return (hf_operand){HF_ANCHOR_EXACT, (int64_t)hf_random_small(random, 16)};
    if (percent < 50)
        return (hf_operand){HF_ANCHOR_EXACT, wide_value(random)};
    if (percent < 56)
        return (hf_operand){HF_ANCHOR_EXACT, near_power_of_two(random)};
    if (percent < 66)
        return (hf_operand){HF_ANCHOR_LOW, nudge(random)};
    if (percent < 78)
        return (hf_operand){HF_ANCHOR_HIGH, nudge(random)};
    if (percent < 96)
        return (hf_operand){HF_ANCHOR_MARK, (int64_t)hf_random_below(random, 3) - 1};
    return (hf_operand){percent < 98 ? HF_ANCHOR_FAR_LOW : HF_ANCHOR_FAR_HIGH, nudge(random)};
}

static uint8_t any_number(const hf_shape *shape, hf_random *random)
{
    return shape->numbers[hf_random_below(random, shape->operation_count)];
}

static hf_record operation(const hf_shape *shape, uint8_t number, hf_random *random)
{
    hf_record record = {.code = number, .count = shape->argument_counts[number]};
    for (unsigned i = 0; i < record.count; i++)
        record.operands[i] = hf_generate_operand(random);
    return record;
}

hf_record hf_generate_operation(const hf_shape *shape, hf_random *random)
{
    return operation(shape, any_number(shape, random), random);
}

hf_record hf_generate_fault(const hf_shape *shape, hf_random *random)
{
    bool clone =
        shape->fails[HF_CLONES] && (!shape->fails[HF_ALLOCATIONS] || hf_random_one_in(random, 3));
    if (!clone && !shape->fails[HF_ALLOCATIONS])
        return hf_generate_operation(shape, random);
    int64_t k = 1 + (hf_random_one_in(random, 2) ? 0 : (int64_t)hf_random_small(random, 5));
    return hf_fault_record(clone ? HF_CLONES : HF_ALLOCATIONS, k);
}

hf_record hf_generate_setting(const hf_shape *shape, unsigned slot, hf_random *random)
{
    return hf_setting_record(slot, (unsigned)hf_random_below(random, shape->value_counts[slot]));
}

hf_swarm hf_generate_swarm(const hf_shape *shape, hf_random *random)
{
    hf_swarm swarm = {.count = 1 + hf_random_small(random, 4)};
    for (size_t i = 0; i < swarm.count; i++)
        swarm.numbers[i] = any_number(shape, random);
    if ((shape->fails[HF_ALLOCATIONS] || shape->fails[HF_CLONES]) && hf_random_one_in(random, 2))
        swarm.fault_odds = 3 + hf_random_below(random, 12);
    return swarm;
}

hf_record hf_generate_from(const hf_shape *shape, const hf_swarm *swarm, hf_random *random)
{
    if (swarm->fault_odds != 0 && hf_random_one_in(random, swarm->fault_odds))
        return hf_generate_fault(shape, random);
    return operation(shape, swarm->numbers[hf_random_below(random, swarm->count)], random);
}
