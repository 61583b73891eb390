/* The settings and domains that the kinds share. Stored traces depend on each range and mark. */
#include "kinds/kind.h"

/* More new elements than this in one call are legal, and seldom chosen. */
enum { USUAL_AMOUNT = 130 };

const hf_fuzz_setting hf_value_range = {"value_range",
                                        (const char *const[]){"narrow", "wide", NULL}};
const hf_fuzz_setting hf_text_shape = {"text",
                                       (const char *const[]){"short", "extremes", "fan", "lengths",
                                                             "long_steps", "long_prefix", NULL}};

static int64_t highest_value;

void hf_start_values(const unsigned *settings)
{
    static const char *const shapes[] = {"SHORT",   "EXTREMES",   "FAN",
                                         "LENGTHS", "LONG_STEPS", "LONG_PREFIX"};
    highest_value = settings[HF_VALUE_RANGE] > 0 ? UINT32_MAX : UINT16_MAX;
    if (hf_adapter.max_value > 0 && hf_adapter.max_value < highest_value)
        highest_value = hf_adapter.max_value;
    hf_start_order(highest_value > INT32_MAX);
    if (settings[HF_TEXT_SHAPE] > 0)
        HF_FUZZ_WRITE("hf_item_use_text(HF_ITEM_TEXT_%s);", shapes[settings[HF_TEXT_SHAPE]]);
    hf_item_use_text((hf_item_spelling)settings[HF_TEXT_SHAPE]);
}

int64_t hf_highest_value(void)
{
    return highest_value;
}

static int64_t num(void)
{
    return (int64_t)hf_fuzz_model_num();
}

static hf_fuzz_range growing_from(int64_t base, int64_t room, int64_t mark)
{
    int64_t usual = room < USUAL_AMOUNT ? room : USUAL_AMOUNT;
    return hf_fuzz_or_huge(hf_fuzz_up_to(base + usual, mark), base + usual + 1, base + room);
}

hf_fuzz_range hf_any_value(void)
{
    return hf_fuzz_between(0, highest_value);
}

hf_fuzz_domain hf_a_new_item(void)
{
    return hf_new_item_as(HF_ITEM_VALUE, hf_any_value());
}

hf_fuzz_domain hf_a_lent_item(void)
{
    return hf_lent_item_as(HF_ITEM_VALUE, hf_any_value());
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
    return hf_an_amount_up_to(hf_offered_room());
}

hf_fuzz_range hf_an_amount_up_to(int64_t most)
{
    return growing_from(0, most, num());
}

hf_fuzz_range hf_a_size(void)
{
    return growing_from(num(), hf_offered_room(), (num() + 63) / 64 * 64);
}
