/* Adding elements that are not copies, and resizing. */
#include "targets/array/fixture.h"

static bool can_add_unique(const void *state)
{
    return can_compare(state) && has_room(state);
}

/* Steps the model for one element that the call took, unless it had to refuse. */
static bool took(fixture *f, int64_t index, hf_item item)
{
    bool added = hf_array_model_insert(&f->a->model, f->heap, index, 1, &item);
    if (!added)
        fixture_discard(f, item);
    return added;
}

OPERATION(0, add, has_room, &a_value)
{
    int64_t end = num_of(f->a);
    hf_item item = fixture_make(f, arguments[0]);
    int64_t result = fixture_call(f, ARRAY_ADD, (array_call){.item = item});
    HF_FUZZ_EXPECT("result", took(f, end, item) ? end : -1, result);
}

OPERATION(1, push, has_room, &a_value)
{
    hf_item item = fixture_make(f, arguments[0]);
    int64_t result = fixture_call(f, ARRAY_PUSH, (array_call){.item = item});
    HF_FUZZ_EXPECT("result", took(f, num_of(f->a), item), result);
}

OPERATION(2, add_unique, can_add_unique, &a_value)
{
    int64_t end = num_of(f->a);
    hf_item item = fixture_make(f, arguments[0]);
    int64_t result = fixture_call(f, ARRAY_ADD_UNIQUE, (array_call){.item = item});
    int64_t expected = hf_array_model_find(&f->a->model, equals_item, &item);
    if (expected < 0 && took(f, end, item))
        expected = end;
    HF_FUZZ_EXPECT("result", expected, result);
}

OPERATION(3, insert, has_room, &a_gap, &a_value)
{
    hf_item item = fixture_make(f, arguments[1]);
    int64_t result =
        fixture_call(f, ARRAY_INSERT, (array_call){.index = arguments[0], .item = item});
    HF_FUZZ_EXPECT("result", took(f, arguments[0], item), result);
}

static void emplace(fixture *f, array_function function, int64_t index, int64_t value)
{
    hf_item item = fixture_make(f, value);
    int64_t result = fixture_call(f, function, (array_call){.index = index});
    HF_FUZZ_EXPECT("result", took(f, index, item) ? index : -1, result);
    if (result >= 0)
        fixture_store(f, index, 1, &item);
}

OPERATION(4, emplace, has_room, &a_value)
{
    emplace(f, ARRAY_EMPLACE, num_of(f->a), arguments[0]);
}

OPERATION(5, emplace_at, has_room, &a_gap, &a_value)
{
    emplace(f, ARRAY_EMPLACE_AT, arguments[0], arguments[1]);
}

typedef enum filling { UNINITIALIZED, ZEROED, DEFAULTED } filling;

/* Steps the model for a call that was to add `count` slots, and returns whether it must have. */
static bool gains_slots(fixture *f, filling how, int64_t index, int64_t count)
{
    bool by_default = how == DEFAULTED && f->instance->has_default;
    fixture_repeat(f, count, by_default ? ARRAY_DEFAULT_VALUE : 0);
    return hf_array_model_insert(&f->a->model, f->heap, index, count, f->items);
}

/* Takes note of the defaults that the call made, or writes the slots that it left unwritten. */
static void finish_slots(fixture *f, filling how, int64_t index, int64_t count)
{
    if (how == DEFAULTED && f->instance->has_default)
        fixture_adopt(f, index, count);
    if (how == UNINITIALIZED) {
        fixture_make_run(f, count, 1);
        fixture_store(f, index, count, f->items);
        hf_list_remove(&f->a->model.list, index, count);
        hf_list_insert(&f->a->model.list, index, count, f->items);
    }
}

static void add_slots(fixture *f, array_function function, filling how, int64_t count)
{
    int64_t end = num_of(f->a);
    int64_t result = fixture_call(f, function, (array_call){.count = count});
    HF_FUZZ_EXPECT("result", gains_slots(f, how, end, count) ? end : -1, result);
    if (result != -1)
        finish_slots(f, how, end, count);
}

/* For the calls that return a bool. */
static void added_slots(fixture *f, filling how, int64_t index, int64_t count, int64_t result)
{
    HF_FUZZ_EXPECT("result", gains_slots(f, how, index, count), result);
    if (result)
        finish_slots(f, how, index, count);
}

OPERATION(6, add_uninitialized, NULL, &a_count_to_add)
{
    add_slots(f, ARRAY_ADD_UNINITIALIZED, UNINITIALIZED, arguments[0]);
}

OPERATION(7, add_zeroed, can_zero, &a_count_to_add)
{
    add_slots(f, ARRAY_ADD_ZEROED, ZEROED, arguments[0]);
}

OPERATION(8, add_defaulted, NULL, &a_count_to_add)
{
    add_slots(f, ARRAY_ADD_DEFAULTED, DEFAULTED, arguments[0]);
}

static void insert_slots(fixture *f, array_function function, filling how, int64_t index,
                         int64_t count)
{
    int64_t result = fixture_call(f, function, (array_call){.index = index, .count = count});
    added_slots(f, how, index, count, result);
}

OPERATION(9, insert_uninitialized, NULL, &a_gap, &a_count_to_add)
{
    insert_slots(f, ARRAY_INSERT_UNINITIALIZED, UNINITIALIZED, arguments[0], arguments[1]);
}

OPERATION(10, insert_zeroed, can_zero, &a_gap, &a_count_to_add)
{
    insert_slots(f, ARRAY_INSERT_ZEROED, ZEROED, arguments[0], arguments[1]);
}

OPERATION(11, insert_defaulted, NULL, &a_gap, &a_count_to_add)
{
    insert_slots(f, ARRAY_INSERT_DEFAULTED, DEFAULTED, arguments[0], arguments[1]);
}

static void set_num(fixture *f, array_function function, filling how, int64_t num, bool shrink)
{
    int64_t before = num_of(f->a);
    int64_t result = fixture_call(f, function, (array_call){.count = num, .shrink = shrink});
    if (num > before) {
        added_slots(f, how, before, num - before, result);
        return;
    }
    HF_FUZZ_EXPECT("result", true, result);
    fixture_removed(f, HF_REMOVE_IN_ORDER, num, before - num, shrink);
}

OPERATION(12, set_num, NULL, &a_total, &a_shrink)
{
    set_num(f, ARRAY_SET_NUM, DEFAULTED, arguments[0], arguments[1]);
}

OPERATION(13, set_num_zeroed, can_zero, &a_total, &a_shrink)
{
    set_num(f, ARRAY_SET_NUM_ZEROED, ZEROED, arguments[0], arguments[1]);
}

OPERATION(14, set_num_uninitialized, NULL, &a_total, &a_shrink)
{
    set_num(f, ARRAY_SET_NUM_UNINITIALIZED, UNINITIALIZED, arguments[0], arguments[1]);
}

OPERATION(15, set_num_unsafe, NULL, &a_gap)
{
    int64_t num = arguments[0];
    fixture_call(f, ARRAY_SET_NUM_UNSAFE, (array_call){.count = num});
    for (int64_t i = num; i < num_of(f->a); i++)
        fixture_discard(f, item_of(f->a, i));
    hf_list_remove(&f->a->model.list, num, num_of(f->a) - num);
}
