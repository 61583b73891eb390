#include "engine/adapters/helpers.h"

#include <stdlib.h>

hf_visit_log hf_visits;
static uint32_t hf_chosen_modulus = 1, hf_chosen_remainder;

void hf_fuzz_visit_pair(uint64_t first, hf_item second)
{
    if (hf_visits.count == HF_MOST_VISITS)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "visits", "expected each element once, got over %d visits",
                     HF_MOST_VISITS);
    hf_visits.first[hf_visits.count] = first;
    hf_visits.second[hf_visits.count++] = second;
}

void hf_fuzz_visit(hf_item item)
{
    hf_fuzz_visit_pair(item, 0);
}

void hf_visit_by_index(hf_item (*get)(void *c, size_t index), void *c, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hf_fuzz_visit(get(c, i));
}

size_t hf_times_visited(uint64_t first, uint64_t second)
{
    size_t times = 0;
    for (size_t i = 0; i < hf_visits.count; i++)
        times += hf_visits.first[i] == first && hf_visits.second[i] == second;
    return times;
}

size_t hf_strip_visited_keys(void)
{
    size_t dead = 0;
    for (size_t i = 0; i < hf_visits.count; i++) {
        dead += !hf_item_is_live(hf_visits.first[i]);
        hf_visits.first[i] = hf_item_value(hf_visits.first[i]);
    }
    return dead;
}

void hf_choose_values(uint32_t modulus, uint32_t remainder)
{
    hf_chosen_modulus = modulus;
    hf_chosen_remainder = remainder;
}

bool hf_fuzz_should_remove(hf_item item)
{
    /* Comparing it is what finds a dropped item. */
    return hf_item_equal(item, item) &&
           hf_item_value(item) % hf_chosen_modulus == hf_chosen_remainder;
}

bool hf_is_new_item(hf_item item, uint32_t value, uint32_t earlier)
{
    return hf_item_is_live(item) && hf_item_value(item) == value &&
           hf_item_identity(item) > earlier;
}

hf_item *hf_new_items(size_t count, uint32_t first)
{
    hf_item *items = malloc(count > 0 ? count * sizeof *items : 1);
    if (!items)
        abort();
    for (size_t i = 0; i < count; i++)
        items[i] = hf_item_new((uint16_t)(first + i));
    return items;
}

void hf_drop_items(const hf_item *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hf_item_drop(items[i]);
}
