/* The domains that the array's operations share. */
#include "targets/array/fixture.h"

/* `count`, or a little past the limit if that is lower. */
static int64_t near_limit(int64_t count)
{
    return count - 2 > traits->rules.limit ? traits->rules.limit + 2 : count;
}

static hf_fuzz_range or_refused(hf_fuzz_range range)
{
    return hf_fuzz_or_huge(range, traits->refused_count, traits->highest_index);
}

hf_fuzz_range any_integer(void)
{
    return (hf_fuzz_range){
        .low = -traits->highest_index - 1, .high = traits->highest_index, .mark = num()};
}

hf_fuzz_range a_value(void)
{
    return hf_fuzz_up_to(traits->highest_value, num() > 0 ? hf_item_value(item_at(num() / 2)) : 0);
}

hf_fuzz_range an_index(void)
{
    return hf_fuzz_below(num());
}

hf_fuzz_range a_gap(void)
{
    return hf_fuzz_up_to(num(), num() / 2);
}

/* The mark leaves the most elements at which the block may shrink. */
hf_fuzz_range a_count_from(int64_t index)
{
    return hf_fuzz_up_to(num() - index, num() - (side_a->model.capacity.max - 1) / 4);
}

/* The mark fills the block. */
hf_fuzz_range a_count_of_items(int64_t base)
{
    int64_t total = num() + MOST_AT_ONCE < MOST_ELEMENTS ? num() + MOST_AT_ONCE : MOST_ELEMENTS;
    return hf_fuzz_up_to(near_limit(total) - base, side_a->model.capacity.max - base);
}

hf_fuzz_range a_count_above(int64_t base)
{
    return or_refused(a_count_of_items(base));
}

hf_fuzz_range a_capacity(void)
{
    return or_refused(hf_fuzz_up_to(near_limit(MOST_RESERVED), side_a->model.capacity.max));
}
