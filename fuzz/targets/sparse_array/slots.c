/* The operations that take, free and walk single slots. */
#include "targets/sparse_array/fixture.h"

/* Even the flags of this many slots are more than the largest tracked block holds. */
#define REFUSED ((int64_t)HF_FUZZ_LARGEST_BLOCK * 8 + 1)

HF_FUZZ_ARGUMENT(a_value, "value")
{
    return hf_fuzz_between(0, UINT16_MAX);
}

/* Any index is legal. An operation does nothing if that slot is in the wrong state for it. */
HF_FUZZ_ARGUMENT(an_index, "index")
{
    return (hf_fuzz_range){.high = model->end - 1, .mark = 63};
}

HF_FUZZ_ARGUMENT(a_new_index, "index")
{
    return (hf_fuzz_range){0, HF_SPARSE_SLOTS - 1, model->end, REFUSED, INT32_MAX};
}

HF_FUZZ_ARGUMENT(a_size, "count")
{
    return (hf_fuzz_range){0, HF_SPARSE_SLOTS, model->max, REFUSED, INT32_MAX};
}

static bool has_room(const void *state)
{
    (void)state;
    return hf_sparse_num(model) < HF_SPARSE_SLOTS;
}

static bool take(int64_t index, hf_item element, int64_t result, int64_t success, int64_t failure)
{
    bool is_taken = hf_sparse_insert(model, last_heap, index, element);
    HF_FUZZ_EXPECT("result", is_taken ? success : failure, result);
    if (!is_taken)
        give_up_element(element);
    return is_taken;
}

static bool add_with(sparse_function function, int64_t index, hf_item element)
{
    return take(index, element, RUN(function, .item = element), index, -1);
}

OPERATION(0, add, has_room, &a_value)
{
    add_with(SPARSE_ADD, hf_sparse_next_index(model), new_element(arguments[0]));
}

OPERATION(1, remove_at, NULL, &an_index)
{
    if (!hf_sparse_has(model, arguments[0])) {
        skip_step();
        return;
    }
    RUN(SPARSE_REMOVE_AT, .index = arguments[0]);
    hf_sparse_remove(model, arguments[0]);
}

OPERATION(2, reserve, NULL, &a_size)
{
    int64_t result = RUN(SPARSE_RESERVE, .count = arguments[0]);
    HF_FUZZ_EXPECT("result", hf_sparse_reserve(model, last_heap, arguments[0]), result);
}

static void insert_with(sparse_function function, int64_t index, int64_t value)
{
    if (hf_sparse_has(model, index)) {
        skip_step();
        return;
    }
    hf_item element = new_element(value);
    int64_t result = RUN(function, .index = index, .item = element);
    if (take(index, element, result, true, false) && function == SPARSE_EMPLACE_AT)
        RUN(SPARSE_WRITE_PLACE, .item = element);
}

OPERATION(3, insert_at, NULL, &a_new_index, &a_value)
{
    insert_with(SPARSE_INSERT_AT, arguments[0], arguments[1]);
}

OPERATION(4, emplace_at, NULL, &a_new_index, &a_value)
{
    insert_with(SPARSE_EMPLACE_AT, arguments[0], arguments[1]);
}

OPERATION(5, add_lowest, has_room, &a_value)
{
    add_with(SPARSE_ADD_LOWEST, hf_sparse_lowest_unused(model), new_element(arguments[0]));
}

OPERATION(6, add_uninitialized, has_room, &a_value)
{
    int64_t index = hf_sparse_next_index(model);
    hf_item element = new_element(arguments[0]);
    if (add_with(SPARSE_ADD_UNINITIALIZED, index, element))
        RUN(SPARSE_WRITE_AT, .index = index, .item = element);
}

HF_FUZZ_ARGUMENT(an_allocated_count, "count")
{
    int64_t count = 0;
    while (hf_sparse_has(model, earlier[0] + count))
        count++;
    return hf_fuzz_between(0, count);
}

OPERATION(7, remove_range, NULL, &an_index, &an_allocated_count)
{
    RUN(SPARSE_REMOVE_RANGE, .index = arguments[0], .count = arguments[1]);
    for (int64_t i = 0; i < arguments[1]; i++)
        hf_sparse_remove(model, arguments[0] + i);
}

static void clear_with(sparse_function function, int64_t slack)
{
    static const hf_list nothing;
    int64_t result = RUN(function, .count = slack);
    HF_FUZZ_EXPECT("result", hf_sparse_make_room(model, last_heap, slack), result);
    if (result)
        hf_sparse_fill(model, &nothing);
    if (result && function == SPARSE_EMPTY)
        lower_capacity(slack);
}

OPERATION(8, reset, NULL, &a_size)
{
    clear_with(SPARSE_RESET, arguments[0]);
}

OPERATION(9, empty, NULL, &a_size)
{
    clear_with(SPARSE_EMPTY, arguments[0]);
}

HF_FUZZ_ARGUMENT(a_start, "from")
{
    return (hf_fuzz_range){.high = model->end + 1, .mark = 63};
}

HF_FUZZ_ARGUMENT(a_period, "remove_every")
{
    return hf_fuzz_between(0, 4);
}

static int64_t first_element_from(int64_t index)
{
    while (index < model->end && !hf_sparse_has(model, index))
        index++;
    return index < model->end ? index : -1;
}

/* It removes every so many elements as it comes to them, or none for 0. */
OPERATION(10, walk, NULL, &a_start, &a_period)
{
    int64_t index = first_element_from(arguments[0]);
    HF_FUZZ_EXPECT("result", index, RUN(SPARSE_FIRST, .index = arguments[0]));
    for (int64_t visited = 1; index >= 0; visited++) {
        if (arguments[1] > 0 && visited % arguments[1] == 0) {
            RUN(SPARSE_REMOVE_AT, .index = index);
            hf_sparse_remove(model, index);
        }
        index = first_element_from(index + 1);
        HF_FUZZ_EXPECT("result", index, RUN(SPARSE_NEXT, .count = 0));
    }
}

HF_FUZZ_ARGUMENT(a_distance, "distance")
{
    return (hf_fuzz_range){.low = 1, .high = 70, .mark = 1};
}

HF_FUZZ_ARGUMENT(a_last_index, "free_at")
{
    return (hf_fuzz_range){.low = -1, .high = model->end - 1, .mark = -1};
}

/* At each element, it removes the one so many slots further on, which the walk has not come to.
 * At the element `free_at`, it frees the array. */
OPERATION(13, walk_changing_ahead, NULL, &a_distance, &a_last_index)
{
    int64_t index = first_element_from(0);
    HF_FUZZ_EXPECT("result", index, RUN(SPARSE_FIRST, .index = 0));
    while (index >= 0) {
        int64_t ahead = index + arguments[0];
        if (index == arguments[1]) {
            RUN(SPARSE_FREE, .count = 0);
            model->end = model->max = model->free.num = 0;
        } else if (hf_sparse_has(model, ahead)) {
            RUN(SPARSE_REMOVE_AT, .index = ahead);
            hf_sparse_remove(model, ahead);
        }
        index = first_element_from(index + 1);
        HF_FUZZ_EXPECT("result", index, RUN(SPARSE_NEXT, .count = 0));
    }
}

HF_FUZZ_ARGUMENT(a_remainder, "remainder")
{
    return hf_fuzz_between(0, 6);
}

OPERATION(11, find_by_predicate, NULL, &a_remainder)
{
    int64_t index = first_element_from(0);
    while (index >= 0 && value_of(model->slots[index]) % 7 != arguments[0])
        index = first_element_from(index + 1);
    HF_FUZZ_EXPECT("result", index, RUN(SPARSE_INDEX_OF, .count = arguments[0]));
    HF_FUZZ_EXPECT_ITEM("result", index, index < 0 ? 0 : model->slots[index],
                        (hf_item)RUN(SPARSE_FIND, .count = arguments[0]));
}

HF_FUZZ_ARGUMENT(a_number_to_add, "count")
{
    return (hf_fuzz_range){.high = HF_SPARSE_SLOTS - hf_sparse_num(model), .mark = 16};
}

/* Not one of the array's own: many adds, of scattered values with ties. */
OPERATION(12, add_run, NULL, &a_number_to_add)
{
    HF_FUZZ_WRITE("/* A run of %d. */", (int)arguments[0]);
    for (int64_t i = 0; i < arguments[0]; i++)
        add_with(SPARSE_ADD, hf_sparse_next_index(model), new_element((i * i * 31 + i * 7) % 41));
}
