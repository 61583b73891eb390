/* Everything that copies elements, from elsewhere or from the array itself. */
#include "targets/array/fixture.h"

#include <string.h>

static bool can_append(const void *state)
{
    const fixture *f = state;
    int64_t num = num_of(f->a);
    return can_copy(f) && 2 * num <= MOST_ELEMENTS && num + num_of(f->other) <= MOST_ELEMENTS;
}

/* A C array of new elements, in a block of exactly their size. They are in `f->items` too. */
static void *make_elements(fixture *f, int64_t count, int64_t value)
{
    if (count == 0)
        return NULL;
    size_t size = (size_t)(count * f->instance->rules.element_size);
    void *elements = hf_fuzz_reallocate(f, NULL, 0, size, f->instance->element_align);
    fixture_make_run(f, count, value);
    HF_FUZZ_IF_WRITING(code_elements(f, count, f->items));
    f->instance->write(elements, count, f->items);
    return elements;
}

static void discard_elements(const fixture *f, void *elements, int64_t count)
{
    fixture_discard_run(f, count);
    hf_fuzz_free(elements);
}

/* Puts some of a model's elements in `f->items`. */
static void stage(fixture *f, const side *s, int64_t first, int64_t count)
{
    memcpy(f->items, s->model.list.items + first, (size_t)count * sizeof(hf_item));
}

/* Makes a call that should insert copies of `f->items` at `call.index`. */
static void insert_copies(fixture *f, array_function function, array_call call)
{
    int64_t result = fixture_call(f, function, call);
    bool expected = !f->clone_refused &&
                    hf_array_model_insert(&f->a->model, f->heap, call.index, call.count, f->items);
    HF_FUZZ_EXPECT("result", expected, result);
    if (expected)
        fixture_adopt(f, call.index, call.count);
}

OPERATION(32, append, can_append, &a_source)
{
    const side *source = source_of(f, arguments[0]);
    stage(f, source, 0, num_of(source));
    insert_copies(
        f, ARRAY_APPEND,
        (array_call){.source = source->array, .index = num_of(f->a), .count = num_of(source)});
}

static void insert_new(fixture *f, array_function function, int64_t index, int64_t count,
                       int64_t value)
{
    void *elements = make_elements(f, count, value);
    insert_copies(f, function, (array_call){.index = index, .count = count, .elements = elements});
    discard_elements(f, elements, count);
}

OPERATION(33, append_range, can_copy, &a_count_of_items, &a_value)
{
    insert_new(f, ARRAY_APPEND_RANGE, num_of(f->a), arguments[0], arguments[1]);
}

OPERATION(34, insert_range, can_copy, &a_gap, &a_count_of_items, &a_value)
{
    insert_new(f, ARRAY_INSERT_RANGE, arguments[0], arguments[1], arguments[2]);
}

static void insert_own(fixture *f, array_function function, int64_t index, int64_t first,
                       int64_t count)
{
    stage(f, f->a, first, count);
    insert_copies(
        f, function,
        (array_call){.index = index, .count = count, .elements = fixture_own_elements(f, first)});
}

OPERATION(35, append_range_own, can_append, &a_gap, &a_count_from_index)
{
    insert_own(f, ARRAY_APPEND_RANGE, num_of(f->a), arguments[0], arguments[1]);
}

/* The range to copy comes first, and then where it goes. */
OPERATION(36, insert_range_own, can_append, &a_gap, &a_count_from_index, &a_gap)
{
    insert_own(f, ARRAY_INSERT_RANGE, arguments[2], arguments[0], arguments[1]);
}

/* Steps the model for a call that should have replaced the contents with copies of `f->items`. */
static void replaced(fixture *f, int64_t result, bool rebuilds, int64_t count, int64_t slack)
{
    hf_array_model *model = &f->a->model;
    bool expected = !f->clone_refused &&
                    (rebuilds ? hf_array_model_rebuild(model, f->heap, count, f->items, slack)
                              : hf_array_model_overwrite(model, f->heap, count, f->items, slack));
    HF_FUZZ_EXPECT("result", expected, result);
    f->a->may_have_moved = expected && rebuilds;
    if (expected)
        fixture_adopt(f, 0, count);
}

static void from_array(fixture *f, int64_t count, const void *elements)
{
    int64_t result =
        fixture_call(f, ARRAY_FROM_ARRAY, (array_call){.count = count, .elements = elements});
    replaced(f, result, f->instance->clones, count, 0);
}

OPERATION(37, from_array, can_copy, &a_total_of_items, &a_value)
{
    void *elements = make_elements(f, arguments[0], arguments[1]);
    from_array(f, arguments[0], elements);
    discard_elements(f, elements, arguments[0]);
}

OPERATION(38, from_array_own, can_copy, &a_gap, &a_count_from_index)
{
    stage(f, f->a, arguments[0], arguments[1]);
    from_array(f, arguments[1], fixture_own_elements(f, arguments[0]));
}

OPERATION(39, copy, can_copy, &a_source, &a_count_to_add)
{
    const side *source = source_of(f, arguments[0]);
    stage(f, source, 0, num_of(source));
    int64_t result =
        fixture_call(f, ARRAY_COPY, (array_call){.source = source->array, .count = arguments[1]});
    replaced(f, result, f->instance->clones, num_of(source), arguments[1]);
}

static void fill(fixture *f, int64_t count, hf_item item)
{
    fixture_repeat(f, count, item);
    int64_t result = fixture_call(f, ARRAY_FILL, (array_call){.count = count, .item = item});
    replaced(f, result, f->instance->clones, count, 0);
}

OPERATION(40, fill, can_copy, &a_total, &a_value)
{
    hf_item item = fixture_make(f, arguments[1]);
    fill(f, arguments[0], item);
    fixture_discard(f, item);
}

OPERATION(41, fill_own, can_copy, &a_total, &an_index)
{
    fill(f, arguments[0], item_of(f->a, arguments[1]));
}

OPERATION(42, filter_by_predicate, can_copy, &a_modulus, &a_remainder, &a_source)
{
    array_filter filter = filter_of(arguments);
    const side *source = source_of(f, arguments[2]);
    int64_t matches = 0;
    for (int64_t i = 0; i < num_of(source); i++)
        if (passes_filter(item_of(source, i), &filter))
            f->items[matches++] = item_of(source, i);

    array_call call = {.source = source->array, .filter = &filter};
    int64_t result = fixture_call_filtered(f, ARRAY_FILTER_BY_PREDICATE, call, num_of(source));
    replaced(f, result, true, matches, num_of(source) - matches);
    if (result)
        hf_capacity_lower(&f->a->model.capacity, f->heap, matches);
}
