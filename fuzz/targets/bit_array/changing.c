/* The operations that change bits or capacity. */
#include "targets/bit_array/fixture.h"

static bool has_room(const void *state)
{
    (void)state;
    return model.num < HF_BITS_CAPACITY;
}

static void expect_inserted(int64_t index, int64_t count, bool value, int64_t result)
{
    HF_FUZZ_EXPECT("result", hf_bits_insert(&model, last_heap, index, count, value), result);
}

static void expect_added(int64_t count, bool value, int64_t result)
{
    int64_t index = model.num;
    HF_FUZZ_EXPECT("result", hf_bits_insert(&model, last_heap, index, count, value) ? index : -1,
                   result);
}

HF_FUZZ_OPERATION(bit_operations, 0, add, has_room, &a_value)
{
    expect_added(1, arguments[0], TRY(hf_bit_array_add(&a, arguments[0])));
}

OPERATION(1, add_many, &an_addition, &a_value)
{
    int64_t result = TRY(hf_bit_array_add_many(&a, (int32_t)arguments[0], arguments[1]));
    expect_added(arguments[0], arguments[1], result);
}

OPERATION(2, set, &an_index, &a_value)
{
    TRY_VOID(hf_bit_array_set(&a, (int32_t)arguments[0], arguments[1]));
    hf_bits_set(&model, arguments[0], 1, arguments[1]);
}

OPERATION(3, set_range, &a_position, &a_length, &a_value)
{
    TRY_VOID(
        hf_bit_array_set_range(&a, (int32_t)arguments[0], (int32_t)arguments[1], arguments[2]));
    hf_bits_set(&model, arguments[0], arguments[1], arguments[2]);
}

OPERATION(4, add_uninitialized, &an_addition)
{
    expect_added(arguments[0], false,
                 TRY(hf_bit_array_add_uninitialized(&a, (int32_t)arguments[0])));
}

HF_FUZZ_OPERATION(bit_operations, 5, insert, has_room, &a_position, &a_value)
{
    int64_t result = TRY(hf_bit_array_insert(&a, (int32_t)arguments[0], arguments[1]));
    expect_inserted(arguments[0], 1, arguments[1], result);
}

OPERATION(6, insert_many, &a_position, &an_addition, &a_value)
{
    int64_t result = TRY(
        hf_bit_array_insert_many(&a, (int32_t)arguments[0], (int32_t)arguments[1], arguments[2]));
    expect_inserted(arguments[0], arguments[1], arguments[2], result);
}

OPERATION(7, remove_at, &an_index)
{
    TRY_VOID(hf_bit_array_remove_at(&a, (int32_t)arguments[0]));
    hf_bits_remove(&model, arguments[0], 1);
}

OPERATION(8, remove_at_swap, &an_index)
{
    TRY_VOID(hf_bit_array_remove_at_swap(&a, (int32_t)arguments[0]));
    hf_bits_remove_swap(&model, arguments[0], 1);
}

OPERATION(9, remove_range, &a_position, &a_length)
{
    TRY_VOID(hf_bit_array_remove_range(&a, (int32_t)arguments[0], (int32_t)arguments[1]));
    hf_bits_remove(&model, arguments[0], arguments[1]);
}

OPERATION(10, remove_range_swap, &a_position, &a_length)
{
    TRY_VOID(hf_bit_array_remove_range_swap(&a, (int32_t)arguments[0], (int32_t)arguments[1]));
    hf_bits_remove_swap(&model, arguments[0], arguments[1]);
}

OPERATION(11, set_num, &a_size, &a_value)
{
    int64_t result = TRY(hf_bit_array_set_num(&a, (int32_t)arguments[0], arguments[1]));
    if (arguments[0] < model.num)
        model.num = arguments[0];
    expect_inserted(model.num, arguments[0] - model.num, arguments[1], result);
}

static bool expect_reserved(int64_t count, int64_t result)
{
    HF_FUZZ_EXPECT("result", hf_bits_reserve(&model, last_heap, count), result);
    return result;
}

OPERATION(12, fill, &a_size, &a_value)
{
    if (expect_reserved(arguments[0],
                        TRY(hf_bit_array_fill(&a, (int32_t)arguments[0], arguments[1]))))
        hf_bits_set(&model, 0, model.num = arguments[0], arguments[1]);
}

OPERATION(13, reserve, &a_size)
{
    expect_reserved(arguments[0], TRY(hf_bit_array_reserve(&a, (int32_t)arguments[0])));
}

OPERATION(14, reset, &a_size)
{
    if (expect_reserved(arguments[0], TRY(hf_bit_array_reset(&a, (int32_t)arguments[0]))))
        model.num = 0;
}

OPERATION(15, empty, &a_size)
{
    if (!expect_reserved(arguments[0], TRY(hf_bit_array_empty(&a, (int32_t)arguments[0]))))
        return;
    model.num = 0;
    hf_bits_lower(&model, last_heap, arguments[0]);
}

OPERATION(16, shrink, NULL)
{
    TRY_VOID(hf_bit_array_shrink(&a));
    hf_bits_lower(&model, last_heap, model.num);
}

OPERATION(17, free, NULL)
{
    TRY_VOID(hf_bit_array_free(&a));
    hf_bits_init(&model, model.words.size_class);
}

OPERATION(18, copy, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[0]);
    const hf_bits_model *from = model_of(source);
    if (!expect_reserved(from->num, TRY(hf_bit_array_copy(&a, source))))
        return;
    model.num = from->num;
    memmove(model.bits, from->bits, (size_t)model.num);
}

OPERATION(19, exchange, NULL)
{
    HF_FUZZ_WRITE("{ hf_bit_array held = a; a = b; b = held; }");
    hf_bit_array held = a;
    a = b;
    b = held;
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

OPERATION(20, and, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[0]);
    TRY_VOID(hf_bit_array_and(&a, source));
    combine(source, 0x8);
}

OPERATION(21, or, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[0]);
    TRY_VOID(hf_bit_array_or(&a, source));
    combine(source, 0xE);
}

OPERATION(22, xor, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[0]);
    TRY_VOID(hf_bit_array_xor(&a, source));
    combine(source, 0x6);
}

OPERATION(23, not, NULL)
{
    TRY_VOID(hf_bit_array_not(&a));
    combine(&a, 0x3);
}

OPERATION(24, find_and_set_first_zero, &a_position)
{
    int64_t found = hf_bits_find(&model, arguments[0], 1, false);
    HF_FUZZ_EXPECT("result", found,
                   TRY(hf_bit_array_find_and_set_first_zero(&a, (int32_t)arguments[0])));
    hf_bits_set(&model, found, found >= 0, true);
}

HF_FUZZ_ARGUMENT(a_stride, "stride")
{
    return hf_fuzz_between(2, 67);
}

/* Not one of the array's own. Runs of equal bits would hide a shift by the wrong amount. */
OPERATION(25, stripe, &a_position, &a_stride)
{
    int32_t first = (int32_t)arguments[0], stride = (int32_t)arguments[1];
    HF_FUZZ_WRITE("for (int32_t k = %d; k < a.num; k += %d)", first, stride);
    HF_FUZZ_WRITE("    hf_bit_array_set(&a, k, !hf_bit_array_get(&a, k));");
    for (int32_t k = first; k < model.num; k += stride) {
        model.bits[k] = !model.bits[k];
        hf_bit_array_set(&a, k, model.bits[k]);
    }
}
