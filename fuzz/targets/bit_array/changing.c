/* The operations that change bits or capacity. */
#include "targets/bit_array/fixture.h"

/* Or more bits than the largest tracked block holds. */
static hf_fuzz_range or_refused(hf_fuzz_range range)
{
    return hf_fuzz_or_huge(range, (int64_t)HF_FUZZ_LARGEST_BLOCK * 8 + 1, INT32_MAX);
}

#define AN_ADDITION or_refused(hf_fuzz_up_to(HF_BITS_CAPACITY - model.num, 63 - model.num % 64))
#define A_SIZE or_refused(hf_fuzz_up_to(HF_BITS_CAPACITY, hf_bits_max(&model)))

static void expect_inserted(int64_t index, int64_t count, bool value, bool result)
{
    HF_FUZZ_EXPECT("result", hf_bits_insert(&model, last_heap(), index, count, value), result);
}

static void expect_added(int64_t count, bool value, int64_t result)
{
    int64_t end = model.num;
    HF_FUZZ_EXPECT("result", hf_bits_insert(&model, last_heap(), end, count, value) ? end : -1,
                   result);
}

HF_FUZZ_RULE_IF(0, add, model.num < HF_BITS_CAPACITY, (bool, value, A_BIT))
{
    expect_added(1, value, HF_FUZZ_TRY(hf_bit_array_add(&a, value)));
}

HF_FUZZ_RULE(1, add_many, (int32_t, count, AN_ADDITION), (bool, value, A_BIT))
{
    expect_added(count, value, HF_FUZZ_TRY(hf_bit_array_add_many(&a, count, value)));
}

HF_FUZZ_RULE(2, set, (int32_t, index, AN_INDEX), (bool, value, A_BIT))
{
    HF_FUZZ_TRY(hf_bit_array_set(&a, index, value));
    hf_bits_set(&model, index, 1, value);
}

HF_FUZZ_RULE(3, set_range, (int32_t, index, A_GAP), (int32_t, count, A_COUNT_FROM(index)),
             (bool, value, A_BIT))
{
    HF_FUZZ_TRY(hf_bit_array_set_range(&a, index, count, value));
    hf_bits_set(&model, index, count, value);
}

HF_FUZZ_RULE(4, add_uninitialized, (int32_t, count, AN_ADDITION))
{
    expect_added(count, false, HF_FUZZ_TRY(hf_bit_array_add_uninitialized(&a, count)));
}

HF_FUZZ_RULE_IF(5, insert, model.num < HF_BITS_CAPACITY, (int32_t, index, A_GAP),
                (bool, value, A_BIT))
{
    expect_inserted(index, 1, value, HF_FUZZ_TRY(hf_bit_array_insert(&a, index, value)));
}

HF_FUZZ_RULE(6, insert_many, (int32_t, index, A_GAP), (int32_t, count, AN_ADDITION),
             (bool, value, A_BIT))
{
    expect_inserted(index, count, value,
                    HF_FUZZ_TRY(hf_bit_array_insert_many(&a, index, count, value)));
}

HF_FUZZ_RULE(7, remove_at, (int32_t, index, AN_INDEX))
{
    HF_FUZZ_TRY(hf_bit_array_remove_at(&a, index));
    hf_bits_remove(&model, index, 1);
}

HF_FUZZ_RULE(8, remove_at_swap, (int32_t, index, AN_INDEX))
{
    HF_FUZZ_TRY(hf_bit_array_remove_at_swap(&a, index));
    hf_bits_remove_swap(&model, index, 1);
}

HF_FUZZ_RULE(9, remove_range, (int32_t, index, A_GAP), (int32_t, count, A_COUNT_FROM(index)))
{
    HF_FUZZ_TRY(hf_bit_array_remove_range(&a, index, count));
    hf_bits_remove(&model, index, count);
}

HF_FUZZ_RULE(10, remove_range_swap, (int32_t, index, A_GAP), (int32_t, count, A_COUNT_FROM(index)))
{
    HF_FUZZ_TRY(hf_bit_array_remove_range_swap(&a, index, count));
    hf_bits_remove_swap(&model, index, count);
}

HF_FUZZ_RULE(11, set_num, (int32_t, count, A_SIZE), (bool, value, A_BIT))
{
    bool result = HF_FUZZ_TRY(hf_bit_array_set_num(&a, count, value));
    if (count < model.num)
        model.num = count;
    expect_inserted(model.num, count - model.num, value, result);
}

static bool reserved(int64_t count, bool result)
{
    HF_FUZZ_EXPECT("result", hf_bits_reserve(&model, last_heap(), count), result);
    return result;
}

HF_FUZZ_RULE(12, fill, (int32_t, count, A_SIZE), (bool, value, A_BIT))
{
    if (reserved(count, HF_FUZZ_TRY(hf_bit_array_fill(&a, count, value))))
        hf_bits_set(&model, 0, model.num = count, value);
}

HF_FUZZ_RULE(13, reserve, (int32_t, count, A_SIZE))
{
    reserved(count, HF_FUZZ_TRY(hf_bit_array_reserve(&a, count)));
}

HF_FUZZ_RULE(14, reset, (int32_t, count, A_SIZE))
{
    if (reserved(count, HF_FUZZ_TRY(hf_bit_array_reset(&a, count))))
        model.num = 0;
}

HF_FUZZ_RULE(15, empty, (int32_t, count, A_SIZE))
{
    if (!reserved(count, HF_FUZZ_TRY(hf_bit_array_empty(&a, count))))
        return;
    model.num = 0;
    hf_bits_lower(&model, last_heap(), count);
}

HF_FUZZ_RULE(16, shrink)
{
    HF_FUZZ_TRY(hf_bit_array_shrink(&a));
    hf_bits_lower(&model, last_heap(), model.num);
}

HF_FUZZ_RULE(17, free)
{
    HF_FUZZ_TRY(hf_bit_array_free(&a));
    hf_bits_init(&model, model.words.size_class);
}

HF_FUZZ_RULE(18, copy, (hf_bit_array *, source, A_SOURCE))
{
    const hf_bits_model *from = model_of(source);
    if (!reserved(from->num, HF_FUZZ_TRY(hf_bit_array_copy(&a, source))))
        return;
    model.num = from->num;
    memmove(model.bits, from->bits, (size_t)model.num);
}

HF_FUZZ_RULE(19, exchange)
{
    HF_FUZZ_LOCAL(hf_bit_array held);
    HF_FUZZ_CALL((held = a, a = b, b = held));
    hf_bits_model held_model = model;
    model = model_of_b;
    model_of_b = held_model;
}

/* Bit 2x + y of the table is the result for x in `a` and y in the source. */
static void combine(const hf_bit_array *source, unsigned table)
{
    for (int64_t i = 0; i < model.num; i++)
        model.bits[i] = table >> (2 * model.bits[i] + hf_bits_get(model_of(source), i)) & 1;
}

HF_FUZZ_RULE(20, and, (hf_bit_array *, source, A_SOURCE))
{
    HF_FUZZ_TRY(hf_bit_array_and(&a, source));
    combine(source, 0x8);
}

HF_FUZZ_RULE(21, or, (hf_bit_array *, source, A_SOURCE))
{
    HF_FUZZ_TRY(hf_bit_array_or(&a, source));
    combine(source, 0xE);
}

HF_FUZZ_RULE(22, xor, (hf_bit_array *, source, A_SOURCE))
{
    HF_FUZZ_TRY(hf_bit_array_xor(&a, source));
    combine(source, 0x6);
}

HF_FUZZ_RULE(23, not )
{
    HF_FUZZ_TRY(hf_bit_array_not(&a));
    combine(&a, 0x3);
}

HF_FUZZ_RULE(24, find_and_set_first_zero, (int32_t, index, A_GAP))
{
    int64_t found = hf_bits_find(&model, index, 1, false);
    HF_FUZZ_EXPECT("result", found, HF_FUZZ_TRY(hf_bit_array_find_and_set_first_zero(&a, index)));
    hf_bits_set(&model, found, found >= 0, true);
}

/* Not one of the array's own. Runs of equal bits would hide a shift by the wrong amount. */
HF_FUZZ_RULE(25, stripe, (int32_t, index, A_GAP), (int32_t, stride, hf_fuzz_between(2, 67)))
{
    for (int32_t k = index; k < model.num; k += stride) {
        HF_FUZZ_CALL(hf_bit_array_set(&a, k, !hf_bit_array_get(&a, k)), k);
        model.bits[k] = !model.bits[k];
    }
}
