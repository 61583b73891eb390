/* The domains that the kinds share. Stored traces depend on each range and mark. */
#include "kinds/kind.h"

/* More new elements than this in one call are legal, and seldom chosen. */
enum { USUAL_AMOUNT = 130 };

static int64_t num(void)
{
    return (int64_t)hf_fuzz_model_num();
}

static hf_fuzz_range growing_from(int64_t base, int64_t mark)
{
    int64_t room = hf_fuzz_model_room(), usual = room < USUAL_AMOUNT ? room : USUAL_AMOUNT;
    return hf_fuzz_or_huge(hf_fuzz_up_to(base + usual, mark), base + usual + 1, base + room);
}

bool hf_has_room(void)
{
    return hf_fuzz_model_room() > 0;
}

hf_fuzz_range hf_any_value(void)
{
    return hf_fuzz_between(0, UINT16_MAX);
}

hf_fuzz_domain hf_a_new_item(void)
{
    return hf_fuzz_new_item(hf_any_value());
}

hf_fuzz_range hf_an_index(void)
{
    return hf_fuzz_below(num());
}

hf_fuzz_range hf_a_gap(void)
{
    return hf_fuzz_up_to(num(), num() / 2);
}

hf_fuzz_range hf_a_span_from(size_t index)
{
    return hf_fuzz_up_to(num() - (int64_t)index, 64 - (int64_t)index % 64);
}

hf_fuzz_range hf_an_amount(void)
{
    return growing_from(0, num());
}

hf_fuzz_range hf_a_size(void)
{
    return growing_from(num(), (num() + 63) / 64 * 64);
}
