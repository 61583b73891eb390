#include "models/capacity.h"

static int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    if (value < low)
        return low;
    return value > high ? high : value;
}

static int64_t formula(int64_t need)
{
    return need + 3 * need / 8 + 16;
}

int64_t hf_model_growth(int64_t need, int64_t max)
{
    return max == 0 ? clamp(need, 4, INT64_MAX) : formula(need);
}

int64_t hf_model_growth_ue4(int64_t need, int64_t max)
{
    return max == 0 && need <= 4 ? 4 : formula(need);
}

/* The capacity that a request for `count` elements gives. */
static int64_t granted(const hf_capacity *capacity, int64_t count)
{
    const hf_capacity_rules *rules = capacity->rules;
    if (count <= rules->embedded)
        return rules->embedded;
    if (!capacity->size_class)
        return count;
    int64_t bytes = (int64_t)capacity->size_class((size_t)(count * rules->element_size));
    return clamp(bytes / rules->element_size, count, rules->limit);
}

static int64_t grown(const hf_capacity *capacity, int64_t need, int64_t max)
{
    return clamp(capacity->rules->growth(need, max), need, capacity->rules->limit);
}

/* Asked first, so that no later arithmetic meets a count that could overflow. */
static bool is_possible(const hf_capacity *capacity, hf_heap_model heap, int64_t num, int64_t extra)
{
    return extra <= capacity->rules->limit - num &&
           num + extra <= heap.largest_block / capacity->rules->element_size;
}

hf_capacity hf_capacity_released(hf_capacity capacity)
{
    capacity.max = capacity.rules->embedded;
    return capacity;
}

int64_t hf_capacity_heap_bytes(const hf_capacity *capacity)
{
    return capacity->max > capacity->rules->embedded ? capacity->max * capacity->rules->element_size
                                                     : 0;
}

bool hf_capacity_reserve(hf_capacity *capacity, hf_heap_model heap, int64_t num, int64_t extra)
{
    if (extra <= capacity->max - num)
        return true;
    if (heap.refuses_growth || !is_possible(capacity, heap, num, extra))
        return false;
    capacity->max = granted(capacity, num + extra);
    return true;
}

bool hf_capacity_grow(hf_capacity *capacity, hf_heap_model heap, int64_t num, int64_t extra)
{
    if (extra <= capacity->max - num)
        return true;
    return is_possible(capacity, heap, num, extra) &&
           hf_capacity_reserve(capacity, heap, 0, grown(capacity, num + extra, capacity->max));
}

void hf_capacity_lower(hf_capacity *capacity, hf_heap_model heap, int64_t count)
{
    int64_t max = granted(capacity, count);
    if (max < capacity->max && !heap.refuses_shrink)
        capacity->max = max;
}

void hf_capacity_after_removal(hf_capacity *capacity, hf_heap_model heap, int64_t num)
{
    if (capacity->rules->keeps_slack || 4 * num >= capacity->max || capacity->max - num <= 64)
        return;
    if (capacity->max > granted(capacity, grown(capacity, num + 1, num)))
        hf_capacity_lower(capacity, heap, 2 * num);
}
