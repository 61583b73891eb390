/* How much a container can be given, and the counts that it must refuse. */
#include "kinds/kind.h"

/* A weak hash rightly makes a table quadratic, which must not pass for a hang. */
enum { MOST_UNDER_WEAK_HASH = 300 };
/* How far past its room a container that refuses is asked to go. */
enum { EXCESS = 2 };

static const hf_common *const adapter = &hf_adapter;
static hf_offers offers;

static int64_t limited(int64_t count, size_t limit)
{
    return limit > 0 && limit < (size_t)count ? (int64_t)limit : count;
}

int64_t hf_most_elements(void)
{
    return limited(limited(HF_LIST_CAPACITY, adapter->max_num), adapter->count_limit);
}

static int64_t most_in_trace(void)
{
    return limited(hf_most_elements(), hf_item_hash_is_weak() ? MOST_UNDER_WEAK_HASH : 0);
}

int64_t hf_fuzz_model_room(void)
{
    return most_in_trace() - (int64_t)hf_fuzz_model_num();
}

bool hf_can_be_filled(void)
{
    return (size_t)most_in_trace() == adapter->max_num;
}

bool hf_overwrites(void)
{
    return adapter->when_full == HF_FUZZ_OVERWRITES && hf_can_be_filled();
}

int64_t hf_offered_room(void)
{
    bool refuses = adapter->when_full == HF_FUZZ_REFUSES && hf_can_be_filled();
    return hf_fuzz_model_room() + (refuses ? EXCESS : 0);
}

bool hf_has_room(void)
{
    return hf_offered_room() > 0;
}

bool hf_added(bool result, size_t count)
{
    if ((int64_t)count <= hf_fuzz_model_room())
        return hf_succeeded(result);
    HF_FUZZ_EXPECT("full_result", false, result);
    return false;
}

static uint64_t least_huge(void)
{
    return hf_the_kind.least_huge ? hf_the_kind.least_huge : 2 * HF_FUZZ_LARGEST_BLOCK;
}

static unsigned width_of(uint64_t number)
{
    return 64 - (unsigned)__builtin_clzll(number);
}

bool hf_has_huge_sizes(void)
{
    return adapter->count_limit >= least_huge() + HF_LIST_CAPACITY;
}

bool hf_has_huge_amounts(void)
{
    return hf_has_huge_sizes() || hf_fuzz_model_num() > 0;
}

hf_fuzz_range hf_huge_halvings(void)
{
    int64_t width = width_of(adapter->count_limit);
    return hf_fuzz_up_to(hf_has_huge_sizes() ? width - width_of(least_huge()) + 1 : 0,
                         width > 32 ? width - 32 : 0);
}

/* At the mark, the count and the present size add up to a power of two. */
hf_fuzz_range hf_huge_offset(void)
{
    return (hf_fuzz_range){-HF_LIST_CAPACITY, HF_LIST_CAPACITY, -(int64_t)hf_fuzz_model_num(), 0,
                           0};
}

size_t hf_huge_count(unsigned halvings, unsigned size, int offset)
{
    uint64_t limit = adapter->count_limit, half = (uint64_t)1 << (width_of(limit) - 1);
    uint64_t huge = (half >> halvings) / size * 2 + (uint64_t)(int64_t)offset;
    uint64_t distance = (uint64_t)(offset < 0 ? -offset : offset);
    if (!hf_has_huge_sizes())
        huge = limit - distance % hf_fuzz_model_num();
    else if (huge < least_huge() || huge > limit)
        huge = limit - distance;
    HF_FUZZ_BIND_HERE(huge, "%" PRIu64 "u", huge);
    if (hf_fuzz_writing)
        hf_fuzz_declare("#ifndef REFUSES_HUGE_BLOCKS\n#define REFUSES_HUGE_BLOCKS\n"
                        "HF_FUZZ_REFUSE_HUGE_BLOCKS\n#endif");
    return (size_t)huge;
}

HF_OFFER_IF(HF_RESERVE_HUGE, reserve_huge, adapter->reserve &&hf_has_huge_sizes(), true, HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->reserve(c, huge)));
}

/* From 0 up, so far past the last element. Below 0, near the greatest count. */
static size_t index_past_end(int distance)
{
    size_t limit = adapter->count_limit > HF_LIST_CAPACITY ? adapter->count_limit : INT32_MAX;
    return distance >= 0 ? hf_fuzz_model_num() + (size_t)distance : limit - (size_t)~distance;
}

HF_OFFER(HF_REJECTS_INDEX, rejects_index, true, (int, distance, ((hf_fuzz_range){-2, 70, 0, 0, 0})))
{
    size_t index = index_past_end(distance);
    HF_FUZZ_BIND_HERE(index, "%zuu", index);
    HF_FUZZ_EXPECT("result", true, HF_FUZZ_CALL(adapter->rejects_index(c, index)));
}

void hf_take_limit_offers(void)
{
    hf_take_offers(&offers, adapter);
    const hf_fuzz_operation *const *taken = hf_offers_taken()->by_number;
    bool is_offered = taken[HF_RESERVE_HUGE] || taken[HF_RESIZE_HUGE] || taken[HF_APPEND_HUGE] ||
                      taken[HF_CREATE_WITH_HUGE];
    if (adapter->count_limit > HF_LIST_CAPACITY && !is_offered) {
        hf_the_kind.claims.untestable_trait = ".count_limit";
        hf_the_kind.claims.why_untestable = "no function takes a count that is too large to hold";
    }
}
