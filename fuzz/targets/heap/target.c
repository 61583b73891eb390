/* The `heap` target: the array's heap functions, on heaps and on arrays that are none. */
#include "instances/ordered/fixture.h"

hf_fuzz_operations ordered_operations;

static bool is_a_heap(void)
{
    return order_is_consistent() && hf_order_first_unheaped(&model.list, rank_of) < 0;
}

static void expect_rearranged(bool into_a_heap)
{
    expect_same_elements();
    int64_t child = into_a_heap ? hf_order_first_unheaped(&model.list, rank_of) : -1;
    expect_in_order("heap", child, (child - 1) / 2);
}

HF_FUZZ_OPERATION(ordered_operations, 0, heap_push, has_room, &a_value)
{
    bool was_a_heap = is_a_heap();
    hf_item item = hf_fuzz_make((uint32_t)arguments[0]);
    int64_t index = ordered_call(ORDERED_HEAP_PUSH, 0, item);
    if (!model_add(item)) {
        HF_FUZZ_EXPECT("result", -1, index);
        hf_fuzz_discard(item);
        return;
    }
    expect_rearranged(was_a_heap);
    int64_t place = 0;
    while (model.list.items[place] != item)
        place++;
    HF_FUZZ_EXPECT("result", place, index);
    expect_comparisons(floor_log2(model.list.num));
}

/* The function hands the element back, or else removes it itself. */
static void remove_from_heap(ordered_function function, int64_t index, bool hands_back)
{
    bool was_a_heap = is_a_heap();
    hf_item item = model.list.items[index];
    int64_t most = 2 * floor_log2(model.list.num);
    hf_item result = (hf_item)ordered_call(function, index, 0);
    if (hands_back)
        HF_FUZZ_EXPECT_ITEM("result", index, item, result);
    if (hands_back || !instance->owns)
        hf_fuzz_discard(item);
    hf_array_model_remove(&model, last_heap, HF_REMOVE_BY_SWAP, index, 1,
                          function != ORDERED_HEAP_POP_NO_SHRINK);
    expect_rearranged(was_a_heap);
    expect_comparisons(most);
}

HF_FUZZ_OPERATION(ordered_operations, 1, heap_pop, has_elements, NULL)
{
    remove_from_heap(ORDERED_HEAP_POP, 0, true);
}

HF_FUZZ_OPERATION(ordered_operations, 2, heap_remove_at, NULL, &an_index)
{
    remove_from_heap(ORDERED_HEAP_REMOVE_AT, arguments[0], false);
}

HF_FUZZ_OPERATION(ordered_operations, 3, add, has_room, &a_value)
{
    add_value(arguments[0]);
}

HF_FUZZ_OPERATION(ordered_operations, 4, add_run, NULL, &a_count, &a_pattern, &a_spread)
{
    add_run(arguments[0], arguments[1], arguments[2]);
}

HF_FUZZ_OPERATION(ordered_operations, 5, heapify, NULL, NULL)
{
    ordered_call(ORDERED_HEAPIFY, 0, 0);
    expect_rearranged(order_is_consistent());
    expect_comparisons(2 * model.list.num);
}

HF_FUZZ_OPERATION(ordered_operations, 6, heap_pop_no_shrink, has_elements, NULL)
{
    remove_from_heap(ORDERED_HEAP_POP_NO_SHRINK, 0, true);
}

HF_FUZZ_OPERATION(ordered_operations, 7, heap_pop_discard, has_elements, NULL)
{
    remove_from_heap(ORDERED_HEAP_POP_DISCARD, 0, false);
}

HF_FUZZ_OPERATION(ordered_operations, 8, heap_top, has_elements, NULL)
{
    HF_FUZZ_EXPECT("result", 0, ordered_call(ORDERED_HEAP_TOP, 0, 0));
    HF_FUZZ_EXPECT("result", 0, ordered_call(ORDERED_HEAP_TOP_CONST, 0, 0));
}

HF_FUZZ_OPERATION(ordered_operations, 9, is_heap, NULL, NULL)
{
    int64_t result = ordered_call(ORDERED_IS_HEAP, 0, 0);
    if (order_is_consistent())
        HF_FUZZ_EXPECT("result", is_a_heap(), result);
}

HF_FUZZ_OPERATION(ordered_operations, 10, free, NULL, NULL)
{
    remove_everything();
}

HF_FUZZ_TARGET(heap) = ORDERED_TARGET(ordered_operations);
