/* Every form of removal. */
#include "targets/array/fixture.h"

static void pop(fixture *f, array_function function, bool may_shrink)
{
    int64_t top = num_of(f->a) - 1;
    hf_item popped = 0;
    fixture_call(f, function, (array_call){.out = &popped});
    HF_FUZZ_EXPECT_ITEM("result", top, item_of(f->a, top), popped);
    fixture_discard(f, popped);
    fixture_removed(f, HF_REMOVE_IN_ORDER, top, 1, may_shrink);
}

OPERATION(16, pop, has_elements, NULL)
{
    pop(f, ARRAY_POP, true);
}

OPERATION(17, pop_no_shrink, has_elements, NULL)
{
    pop(f, ARRAY_POP_NO_SHRINK, false);
}

OPERATION(18, remove_at, NULL, &an_index)
{
    fixture_call(f, ARRAY_REMOVE_AT, (array_call){.index = arguments[0]});
    fixture_removed(f, HF_REMOVE_IN_ORDER, arguments[0], 1, true);
}

OPERATION(19, remove_at_swap, NULL, &an_index)
{
    fixture_call(f, ARRAY_REMOVE_AT_SWAP, (array_call){.index = arguments[0]});
    fixture_removed(f, HF_REMOVE_BY_SWAP, arguments[0], 1, true);
}

static void remove_range(fixture *f, array_function function, hf_removal how,
                         const int64_t *arguments)
{
    array_call call = {.index = arguments[0], .count = arguments[1], .shrink = arguments[2]};
    fixture_call(f, function, call);
    fixture_removed(f, how, call.index, call.count, call.shrink);
}

OPERATION(20, remove_range, NULL, &a_gap, &a_count_from_index, &a_shrink)
{
    remove_range(f, ARRAY_REMOVE_RANGE, HF_REMOVE_IN_ORDER, arguments);
}

OPERATION(21, remove_range_swap, NULL, &a_gap, &a_count_from_index, &a_shrink)
{
    remove_range(f, ARRAY_REMOVE_RANGE_SWAP, HF_REMOVE_BY_SWAP, arguments);
}

static void remove_single(fixture *f, array_function function, hf_removal how, hf_item item)
{
    int64_t result = fixture_call(f, function, (array_call){.item = item});
    int64_t index = hf_array_model_find(&f->a->model, equals_item, &item);
    HF_FUZZ_EXPECT("result", index >= 0, result);
    if (index >= 0)
        fixture_removed(f, how, index, 1, true);
}

OPERATION(22, remove_single, can_compare, &a_value)
{
    hf_item item = fixture_make(f, arguments[0]);
    remove_single(f, ARRAY_REMOVE_SINGLE, HF_REMOVE_IN_ORDER, item);
    fixture_discard(f, item);
}

OPERATION(23, remove_single_swap, can_compare, &a_value)
{
    hf_item item = fixture_make(f, arguments[0]);
    remove_single(f, ARRAY_REMOVE_SINGLE_SWAP, HF_REMOVE_BY_SWAP, item);
    fixture_discard(f, item);
}

OPERATION(24, remove_single_own, can_compare, &an_index)
{
    remove_single(f, ARRAY_REMOVE_SINGLE, HF_REMOVE_IN_ORDER, item_of(f->a, arguments[0]));
}

OPERATION(25, remove_single_swap_own, can_compare, &an_index)
{
    remove_single(f, ARRAY_REMOVE_SINGLE_SWAP, HF_REMOVE_BY_SWAP, item_of(f->a, arguments[0]));
}

static void remove_equal(fixture *f, array_function function, hf_removal how, hf_item item)
{
    int64_t result = fixture_call(f, function, (array_call){.item = item});
    HF_FUZZ_EXPECT("result",
                   hf_array_model_remove_all(&f->a->model, f->heap, how, equals_item, &item),
                   result);
}

OPERATION(26, remove, can_compare, &a_value)
{
    hf_item item = fixture_make(f, arguments[0]);
    remove_equal(f, ARRAY_REMOVE, HF_REMOVE_IN_ORDER, item);
    fixture_discard(f, item);
}

OPERATION(27, remove_swap, can_compare, &a_value)
{
    hf_item item = fixture_make(f, arguments[0]);
    remove_equal(f, ARRAY_REMOVE_SWAP, HF_REMOVE_BY_SWAP, item);
    fixture_discard(f, item);
}

OPERATION(28, remove_own, can_compare, &an_index)
{
    remove_equal(f, ARRAY_REMOVE, HF_REMOVE_IN_ORDER, item_of(f->a, arguments[0]));
}

OPERATION(29, remove_swap_own, can_compare, &an_index)
{
    remove_equal(f, ARRAY_REMOVE_SWAP, HF_REMOVE_BY_SWAP, item_of(f->a, arguments[0]));
}

static void remove_all(fixture *f, array_function function, hf_removal how, array_filter filter)
{
    int64_t result =
        fixture_call_filtered(f, function, (array_call){.filter = &filter}, num_of(f->a));
    HF_FUZZ_EXPECT("result",
                   hf_array_model_remove_all(&f->a->model, f->heap, how, passes_filter, &filter),
                   result);
}

OPERATION(30, remove_all, NULL, &a_modulus, &a_remainder)
{
    remove_all(f, ARRAY_REMOVE_ALL, HF_REMOVE_IN_ORDER, filter_of(arguments));
}

OPERATION(31, remove_all_swap, NULL, &a_modulus, &a_remainder)
{
    remove_all(f, ARRAY_REMOVE_ALL_SWAP, HF_REMOVE_BY_SWAP, filter_of(arguments));
}
