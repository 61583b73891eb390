/* The arguments that the kinds of adapter share. Stored traces depend on each range and mark. */
#include "engine/adapters/common.h"

/* More new elements than this in one call are legal, and seldom chosen. */
enum { USUAL_AMOUNT = 130 };

static int64_t size_of(const void *state)
{
    const hf_kind *kind = state;
    return kind->size();
}

hf_fuzz_range hf_up_to(int64_t high, int64_t mark)
{
    hf_fuzz_range range = hf_fuzz_between(0, high);
    range.mark = mark;
    return range;
}

static hf_fuzz_range growing_from(int64_t base, int64_t mark)
{
    int64_t usual = hf_room() < USUAL_AMOUNT ? hf_room() : USUAL_AMOUNT;
    return (hf_fuzz_range){0, base + usual, mark, base + usual + 1, base + hf_room()};
}

bool hf_has_room(const void *state)
{
    (void)state;
    return hf_room() > 0;
}

bool hf_is_not_empty(const void *state)
{
    return size_of(state) > 0;
}

HF_FUZZ_ARGUMENT(hf_a_value, "value")
{
    return hf_fuzz_between(0, UINT16_MAX);
}

HF_FUZZ_ARGUMENT(hf_an_index, "index")
{
    return hf_up_to(size_of(state) - 1, size_of(state) / 2);
}

HF_FUZZ_ARGUMENT(hf_a_gap, "index")
{
    return hf_up_to(size_of(state), size_of(state) / 2);
}

HF_FUZZ_ARGUMENT(hf_a_span, "count")
{
    return hf_up_to(size_of(state) - earlier[0], 64 - earlier[0] % 64);
}

HF_FUZZ_ARGUMENT(hf_an_amount, "count")
{
    return growing_from(0, size_of(state));
}

HF_FUZZ_ARGUMENT(hf_a_size, "count")
{
    return growing_from(size_of(state), (size_of(state) + 63) / 64 * 64);
}

HF_FUZZ_ARGUMENT(hf_a_modulus, "modulus")
{
    return hf_fuzz_between(1, 8);
}

HF_FUZZ_ARGUMENT(hf_a_remainder, "remainder")
{
    return hf_fuzz_between(0, earlier[0] - 1);
}
