/* The operations that read bits, and the walks. */
#include "targets/bit_array/fixture.h"

#include "targets/bit_array/shared_code.h"

OPERATION(40, get, &an_index)
{
    EXPECT_RESULT(model.bits[arguments[0]], hf_bit_array_get(&a, (int32_t)arguments[0]));
}

HF_FUZZ_ARGUMENT(any_index, "index")
{
    return hf_fuzz_between(-2, model.num + 1);
}

OPERATION(41, is_valid_index, &any_index)
{
    bool is_valid = arguments[0] >= 0 && arguments[0] < model.num;
    EXPECT_RESULT(is_valid, hf_bit_array_is_valid_index(&a, (int32_t)arguments[0]));
}

OPERATION(42, is_empty, NULL)
{
    EXPECT_RESULT(model.num == 0, hf_bit_array_is_empty(&a));
}

OPERATION(43, allocated_size, NULL)
{
    EXPECT_RESULT(hf_bits_max(&model) / 8, hf_bit_array_allocated_size(&a));
}

OPERATION(44, limit, NULL)
{
    EXPECT_RESULT(INT32_MAX, hf_bit_array_limit());
}

OPERATION(45, count, NULL)
{
    EXPECT_RESULT(hf_bits_count(&model, 0, model.num), hf_bit_array_count(&a));
}

OPERATION(46, count_range, &a_position, &a_length)
{
    EXPECT_RESULT(hf_bits_count(&model, arguments[0], arguments[1]),
                  hf_bit_array_count_range(&a, (int32_t)arguments[0], (int32_t)arguments[1]));
}

OPERATION(47, find, &a_value)
{
    EXPECT_RESULT(hf_bits_find(&model, 0, 1, arguments[0]), hf_bit_array_find(&a, arguments[0]));
}

OPERATION(48, find_from, &a_position, &a_value)
{
    EXPECT_RESULT(hf_bits_find(&model, arguments[0], 1, arguments[1]),
                  hf_bit_array_find_from(&a, (int32_t)arguments[0], arguments[1]));
}

OPERATION(49, find_last, &a_value)
{
    EXPECT_RESULT(hf_bits_find(&model, model.num - 1, -1, arguments[0]),
                  hf_bit_array_find_last(&a, arguments[0]));
}

OPERATION(50, find_last_before, &a_position, &a_value)
{
    EXPECT_RESULT(hf_bits_find(&model, arguments[0] - 1, -1, arguments[1]),
                  hf_bit_array_find_last_before(&a, (int32_t)arguments[0], arguments[1]));
}

OPERATION(51, equals, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[0]);
    const hf_bits_model *other = model_of(source);
    bool is_equal = model.num == other->num && !memcmp(model.bits, other->bits, (size_t)model.num);
    EXPECT_RESULT(is_equal, hf_bit_array_equals(&a, source));
}

static int64_t next_in_both(const hf_bit_array *source, int64_t from)
{
    while (from < model.num && !(model.bits[from] && hf_bits_get(model_of(source), from)))
        from++;
    return from < model.num ? from : -1;
}

HF_FUZZ_ARGUMENT(whether_to_clear, "clear")
{
    return hf_fuzz_between(0, 1);
}

/* With `clear`, each bit is cleared as it comes. */
OPERATION(52, walk, &a_position, &whether_to_clear)
{
    EXPECT_RESULT(next_in_both(&a, arguments[0]),
                  (it = hf_bit_array_first(&a, (int32_t)arguments[0])).index);
    while (it.index != HF_NONE) {
        if (arguments[1]) {
            TRY_VOID(hf_bit_array_set(&a, it.index, false));
            model.bits[it.index] = false;
        }
        int64_t next = next_in_both(&a, it.index + 1);
        EXPECT_RESULT(next, (it = hf_bit_array_next(&a, it)).index);
    }
}

OPERATION(53, walk_both, &a_position, &a_source)
{
    const hf_bit_array *source = choose_source(arguments[1]);
    EXPECT_RESULT(next_in_both(source, arguments[0]),
                  (it = hf_bit_array_first_in_both(&a, source, (int32_t)arguments[0])).index);
    while (it.index != HF_NONE) {
        int64_t next = next_in_both(source, it.index + 1);
        EXPECT_RESULT(next, (it = hf_bit_array_next_in_both(&a, source, it)).index);
    }
}

HF_FUZZ_ARGUMENT(a_distance, "distance")
{
    return (hf_fuzz_range){.low = 1, .high = 70, .mark = 1};
}

/* At each set bit, it flips the one so many further on, which the walk has not come to. */
OPERATION(54, walk_flipping_ahead, &a_distance)
{
    EXPECT_RESULT(next_in_both(&a, 0), (it = hf_bit_array_first(&a, 0)).index);
    while (it.index != HF_NONE) {
        int64_t ahead = it.index + arguments[0];
        if (ahead < model.num) {
            model.bits[ahead] = !model.bits[ahead];
            TRY_VOID(hf_bit_array_set(&a, it.index + (int32_t)arguments[0],
                                      !hf_bit_array_get(&a, it.index + (int32_t)arguments[0])));
        }
        int64_t next = next_in_both(&a, it.index + 1);
        EXPECT_RESULT(next, (it = hf_bit_array_next(&a, it)).index);
    }
}
