/* The operations that read bits, and the walks. */
#include "targets/bit_array/fixture.h"

HF_FUZZ_RULE(40, get, (int32_t, index, AN_INDEX))
{
    HF_FUZZ_EXPECT("result", model.bits[index], HF_FUZZ_TRY(hf_bit_array_get(&a, index)));
}

HF_FUZZ_RULE(41, is_valid_index, (int32_t, index, hf_fuzz_between(-2, model.num + 1)))
{
    HF_FUZZ_EXPECT("result", 0 <= index && index < model.num,
                   HF_FUZZ_TRY(hf_bit_array_is_valid_index(&a, index)));
}

HF_FUZZ_RULE(42, is_empty)
{
    HF_FUZZ_EXPECT("result", model.num == 0, HF_FUZZ_TRY(hf_bit_array_is_empty(&a)));
}

HF_FUZZ_RULE(43, allocated_size)
{
    HF_FUZZ_EXPECT("result", hf_bits_max(&model) / 8, HF_FUZZ_TRY(hf_bit_array_allocated_size(&a)));
}

HF_FUZZ_RULE(44, limit)
{
    HF_FUZZ_EXPECT("result", INT32_MAX, HF_FUZZ_TRY(hf_bit_array_limit()));
}

HF_FUZZ_RULE(45, count)
{
    HF_FUZZ_EXPECT("result", hf_bits_count(&model, 0, model.num),
                   HF_FUZZ_TRY(hf_bit_array_count(&a)));
}

HF_FUZZ_RULE(46, count_range, (int32_t, index, A_GAP), (int32_t, count, A_COUNT_FROM(index)))
{
    HF_FUZZ_EXPECT("result", hf_bits_count(&model, index, count),
                   HF_FUZZ_TRY(hf_bit_array_count_range(&a, index, count)));
}

HF_FUZZ_RULE(47, find, (bool, value, A_BIT))
{
    HF_FUZZ_EXPECT("result", hf_bits_find(&model, 0, 1, value),
                   HF_FUZZ_TRY(hf_bit_array_find(&a, value)));
}

HF_FUZZ_RULE(48, find_from, (int32_t, index, A_GAP), (bool, value, A_BIT))
{
    HF_FUZZ_EXPECT("result", hf_bits_find(&model, index, 1, value),
                   HF_FUZZ_TRY(hf_bit_array_find_from(&a, index, value)));
}

HF_FUZZ_RULE(49, find_last, (bool, value, A_BIT))
{
    HF_FUZZ_EXPECT("result", hf_bits_find(&model, model.num - 1, -1, value),
                   HF_FUZZ_TRY(hf_bit_array_find_last(&a, value)));
}

HF_FUZZ_RULE(50, find_last_before, (int32_t, index, A_GAP), (bool, value, A_BIT))
{
    HF_FUZZ_EXPECT("result", hf_bits_find(&model, index - 1, -1, value),
                   HF_FUZZ_TRY(hf_bit_array_find_last_before(&a, index, value)));
}

HF_FUZZ_RULE(51, equals, (hf_bit_array *, source, A_SOURCE))
{
    const hf_bits_model *other = model_of(source);
    bool is_equal = model.num == other->num && !memcmp(model.bits, other->bits, (size_t)model.num);
    HF_FUZZ_EXPECT("result", is_equal, HF_FUZZ_TRY(hf_bit_array_equals(&a, source)));
}

static int64_t next_in_both(const hf_bit_array *source, int64_t from)
{
    while (from < model.num && !(model.bits[from] && hf_bits_get(model_of(source), from)))
        from++;
    return from < model.num ? from : -1;
}

static hf_bit_cursor step(hf_bit_cursor it)
{
    int64_t next = next_in_both(&a, it.index + 1);
    HF_FUZZ_EXPECT("result", next, HF_FUZZ_TRY((it = hf_bit_array_next(&a, it)).index));
    return it;
}

static hf_bit_cursor start_at(int32_t index)
{
    HF_FUZZ_LOCAL(hf_bit_cursor it);
    HF_FUZZ_EXPECT("result", next_in_both(&a, index),
                   HF_FUZZ_TRY((it = hf_bit_array_first(&a, index)).index, index));
    return it;
}

/* With `clear`, each bit is cleared as it comes. */
HF_FUZZ_RULE(52, walk, (int32_t, index, A_GAP), (bool, clear, A_BIT))
{
    for (hf_bit_cursor it = start_at(index); it.index != HF_NONE; it = step(it))
        if (clear) {
            HF_FUZZ_TRY(hf_bit_array_set(&a, it.index, false));
            model.bits[it.index] = false;
        }
}

HF_FUZZ_RULE(53, walk_both, (int32_t, index, A_GAP), (hf_bit_array *, source, A_SOURCE))
{
    HF_FUZZ_LOCAL(hf_bit_cursor it);
    HF_FUZZ_EXPECT("result", next_in_both(source, index),
                   HF_FUZZ_TRY((it = hf_bit_array_first_in_both(&a, source, index)).index));
    while (it.index != HF_NONE) {
        int64_t next = next_in_both(source, it.index + 1);
        HF_FUZZ_EXPECT("result", next,
                       HF_FUZZ_TRY((it = hf_bit_array_next_in_both(&a, source, it)).index));
    }
}

/* At each set bit, it flips the one so many further on, which the walk has not come to. */
HF_FUZZ_RULE(54, walk_flipping_ahead, (int32_t, distance, hf_fuzz_between(1, 70)))
{
    for (hf_bit_cursor it = start_at(0); it.index != HF_NONE; it = step(it)) {
        int32_t ahead = it.index + distance;
        if (ahead < model.num) {
            HF_FUZZ_TRY(hf_bit_array_set(&a, ahead, !hf_bit_array_get(&a, ahead)), ahead);
            model.bits[ahead] = !model.bits[ahead];
        }
    }
}
