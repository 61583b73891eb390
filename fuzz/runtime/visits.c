/* What an iteration came to, and what it is to remove. */
#include "runtime/runtime.h"

hf_fuzz_visits hf_fuzz_visited;

static uint32_t hf_chosen_modulus = 1, hf_chosen_remainder;
static size_t hf_wanted_visits = SIZE_MAX;

void hf_fuzz_visit_pair(uint64_t first, hf_item second)
{
    if (hf_fuzz_visited.count == HF_FUZZ_MAX_VISITS)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "visits", "expected each element once, got over %d visits",
                     HF_FUZZ_MAX_VISITS);
    hf_fuzz_visited.first[hf_fuzz_visited.count] = first;
    hf_fuzz_visited.second[hf_fuzz_visited.count++] = second;
}

void hf_fuzz_visit(hf_item item)
{
    hf_fuzz_visit_pair(item, 0);
}

void hf_fuzz_stop_after(size_t count)
{
    hf_fuzz_visited.count = 0;
    hf_wanted_visits = count;
}

void hf_fuzz_forget_visits(void)
{
    hf_fuzz_stop_after(SIZE_MAX);
}

bool hf_fuzz_should_stop(void)
{
    return hf_fuzz_visited.count >= hf_wanted_visits;
}

void hf_fuzz_visit_by_index(hf_item (*get)(void *c, size_t index), void *c, size_t count)
{
    hf_fuzz_forget_visits();
    for (size_t i = 0; i < count; i++)
        hf_fuzz_visit(get(c, i));
}

size_t hf_fuzz_times_visited(uint64_t first, uint64_t second)
{
    size_t times = 0;
    for (size_t i = 0; i < hf_fuzz_visited.count; i++)
        times += hf_fuzz_visited.first[i] == first && hf_fuzz_visited.second[i] == second;
    return times;
}

size_t hf_fuzz_strip_visited_keys(void)
{
    size_t dead = 0;
    for (size_t i = 0; i < hf_fuzz_visited.count; i++) {
        hf_item key = hf_fuzz_visited.first[i];
        dead += !hf_item_is_live(key) && key != hf_item_borrowed(hf_item_value(key));
        hf_fuzz_visited.first[i] = hf_item_value(key);
    }
    return dead;
}

static void hf_reverse_words(uint64_t *words, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        uint64_t word = words[i];
        words[i] = words[count - 1 - i];
        words[count - 1 - i] = word;
    }
}

void hf_fuzz_reverse_visits(void)
{
    hf_reverse_words(hf_fuzz_visited.first, hf_fuzz_visited.count);
    hf_reverse_words(hf_fuzz_visited.second, hf_fuzz_visited.count);
}

void hf_fuzz_choose_removals(uint32_t modulus, uint32_t remainder)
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
