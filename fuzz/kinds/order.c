/* The order of values. It is hf_item_compare's, but an adapter may instead hand each value to its
   container as an int. The two orders differ only across 2^31, and the first result that tells them
   apart settles it for the trace. */
#include "kinds/kind.h"

static const uint32_t sign = UINT32_C(1) << 31;

static uint32_t bias;
static bool is_settled;

void hf_start_order(bool is_wide)
{
    bias = 0;
    is_settled = !is_wide;
}

int64_t hf_rank_of(uint64_t item)
{
    return hf_item_value(item) ^ bias;
}

int64_t hf_extreme_value(const hf_list *items, bool is_greatest)
{
    if (items->num == 0)
        return -1;
    hf_item best = items->items[0];
    for (int64_t i = 1; i < items->num; i++)
        if ((hf_rank_of(items->items[i]) < hf_rank_of(best)) != is_greatest)
            best = items->items[i];
    return hf_item_value(best);
}

int64_t hf_in_its_order(int64_t got, int64_t (*expected)(void))
{
    int64_t usual = expected();
    if (is_settled || hf_item_order_was_used())
        return usual;
    bias = sign;
    int64_t as_ints = expected();
    is_settled = as_ints != usual;
    if (is_settled && got == as_ints)
        return as_ints;
    bias = 0;
    return usual;
}
