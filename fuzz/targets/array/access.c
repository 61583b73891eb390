/* Sizes, access and reordering. An accessor's operation also calls its `_const` form. */
#include "targets/array/fixture.h"

static int64_t ask(fixture *f, array_function function, int64_t index)
{
    return fixture_call(f, function, (array_call){.index = index});
}

/* `num` and `max` are compared after every operation. */
OPERATION(52, slack, NULL, NULL)
{
    HF_FUZZ_EXPECT("result", f->a->model.capacity.max - num_of(f->a), ask(f, ARRAY_SLACK, 0));
}

OPERATION(53, limit, NULL, NULL)
{
    HF_FUZZ_EXPECT("result", f->instance->rules.limit, ask(f, ARRAY_LIMIT, 0));
}

OPERATION(54, is_empty, NULL, NULL)
{
    HF_FUZZ_EXPECT("result", num_of(f->a) == 0, ask(f, ARRAY_IS_EMPTY, 0));
}

HF_FUZZ_ARGUMENT(any_integer, "index")
{
    const fixture *f = state;
    hf_fuzz_range range =
        hf_fuzz_between(-f->instance->highest_index - 1, f->instance->highest_index);
    range.mark = num_of(f->a);
    return range;
}

OPERATION(55, is_valid_index, NULL, &any_integer)
{
    int64_t index = arguments[0];
    HF_FUZZ_EXPECT("result", 0 <= index && index < num_of(f->a),
                   ask(f, ARRAY_IS_VALID_INDEX, index));
}

OPERATION(56, allocated_size, NULL, NULL)
{
    HF_FUZZ_EXPECT("result", hf_capacity_heap_bytes(&f->a->model.capacity),
                   ask(f, ARRAY_ALLOCATED_SIZE, 0));
}

OPERATION(57, at, NULL, &an_index)
{
    HF_FUZZ_EXPECT("result", arguments[0], ask(f, ARRAY_AT, arguments[0]));
    HF_FUZZ_EXPECT("const_result", arguments[0], ask(f, ARRAY_AT_CONST, arguments[0]));
}

OPERATION(58, top, has_elements, NULL)
{
    HF_FUZZ_EXPECT("result", num_of(f->a) - 1, ask(f, ARRAY_TOP, 0));
    HF_FUZZ_EXPECT("const_result", num_of(f->a) - 1, ask(f, ARRAY_TOP_CONST, 0));
}

OPERATION(59, last, NULL, &an_index)
{
    int64_t expected = num_of(f->a) - 1 - arguments[0];
    HF_FUZZ_EXPECT("result", expected, ask(f, ARRAY_LAST, arguments[0]));
    HF_FUZZ_EXPECT("const_result", expected, ask(f, ARRAY_LAST_CONST, arguments[0]));
}

OPERATION(60, data, NULL, NULL)
{
    HF_FUZZ_EXPECT("const_result", f->a->model.capacity.max > 0 ? 0 : -1,
                   ask(f, ARRAY_DATA_CONST, 0));
}

OPERATION(61, end, NULL, NULL)
{
    int64_t expected = f->a->model.capacity.max > 0 ? num_of(f->a) : -1;
    HF_FUZZ_EXPECT("result", expected, ask(f, ARRAY_END, 0));
    HF_FUZZ_EXPECT("const_result", expected, ask(f, ARRAY_END_CONST, 0));
}

static void loop(fixture *f, array_function function, const char *check)
{
    HF_FUZZ_EXPECT(check, num_of(f->a), fixture_call(f, function, (array_call){.out = f->items}));
    for (int64_t i = 0; i < num_of(f->a); i++) {
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("visited[%d]", (int)i));
        HF_FUZZ_EXPECT_ITEM(check, i, item_of(f->a, i), f->items[i]);
    }
}

OPERATION(62, for_each, NULL, NULL)
{
    loop(f, ARRAY_FOR_EACH, "result");
    loop(f, ARRAY_FOR_EACH_CONST, "const_result");
}

static void swap(fixture *f, array_function function, int64_t i, int64_t j)
{
    fixture_call(f, function, (array_call){.index = i, .other_index = j});
    hf_list_swap(&f->a->model.list, i, j);
}

OPERATION(63, swap, NULL, &an_index, &an_index)
{
    swap(f, ARRAY_SWAP, arguments[0], arguments[1]);
}

OPERATION(64, swap_memory, NULL, &an_index, &an_index)
{
    swap(f, ARRAY_SWAP_MEMORY, arguments[0], arguments[1]);
}

OPERATION(65, reverse, NULL, NULL)
{
    fixture_call(f, ARRAY_REVERSE, (array_call){0});
    hf_list_reverse(&f->a->model.list);
}
