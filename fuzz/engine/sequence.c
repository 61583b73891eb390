/* HF_FUZZ_SEQUENCE: an adapter's functions as custom operations, against the list model. */
#include "engine/target.h"
#include "models/list.h"

enum { ADD, INSERT, REMOVE_AT, GET, RESERVE, CLEAR, SHRINK };

typedef struct sequence {
    void *container;
    hf_list model;
} sequence;

static const hf_fuzz_sequence *adapter;
static hf_fuzz_operations every_operation;

static bool has_room(const void *state)
{
    const sequence *s = state;
    return s->model.num < HF_LIST_CAPACITY;
}

static hf_fuzz_range up_to(int64_t high, int64_t mark)
{
    hf_fuzz_range range = hf_fuzz_between(0, high);
    range.mark = mark;
    return range;
}

HF_FUZZ_ARGUMENT(hf_sequence_value, "value")
{
    return hf_fuzz_between(0, UINT16_MAX);
}

HF_FUZZ_ARGUMENT(hf_sequence_index, "index")
{
    const sequence *s = state;
    return up_to(s->model.num - 1, s->model.num / 2);
}

HF_FUZZ_ARGUMENT(hf_sequence_gap, "index")
{
    const sequence *s = state;
    return up_to(s->model.num, s->model.num / 2);
}

HF_FUZZ_ARGUMENT(hf_sequence_count, "count")
{
    const sequence *s = state;
    return up_to(HF_LIST_CAPACITY, s->model.num);
}

/* Ends a call that may fail, which it may do only if it was refused memory. */
static bool succeeded(bool result)
{
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    if (!result && refused.growths + refused.shrinks == 0)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "result",
                     "expected true, as no allocation failed, got false");
    return result;
}

static void expect_counts(const sequence *s)
{
    HF_FUZZ_EXPECT("num", s->model.num, adapter->num(s->container));
    HF_FUZZ_EXPECT_LIVE_COUNT((size_t)s->model.num);
}

static void finish_adding(sequence *s, int64_t index, hf_item item, bool result)
{
    if (succeeded(result))
        hf_list_insert(&s->model, index, 1, &item);
    else
        hf_item_drop(item);
    expect_counts(s);
}

static void forget(sequence *s, int64_t index, int64_t count)
{
    for (int64_t i = index; i < index + count && !adapter->owns_items; i++)
        hf_item_drop(s->model.items[i]);
    hf_list_remove(&s->model, index, count);
}

HF_FUZZ_OPERATION(every_operation, ADD, add, has_room, &hf_sequence_value)
{
    sequence *s = state;
    hf_item item = hf_item_new((uint32_t)arguments[0]);
    hf_fuzz_begin_failures();
    finish_adding(s, s->model.num, item, adapter->add(s->container, item));
}

HF_FUZZ_OPERATION(every_operation, INSERT, insert, has_room, &hf_sequence_gap, &hf_sequence_value)
{
    sequence *s = state;
    hf_item item = hf_item_new((uint32_t)arguments[1]);
    hf_fuzz_begin_failures();
    finish_adding(s, arguments[0], item, adapter->insert(s->container, (size_t)arguments[0], item));
}

HF_FUZZ_OPERATION(every_operation, REMOVE_AT, remove_at, NULL, &hf_sequence_index)
{
    sequence *s = state;
    adapter->remove_at(s->container, (size_t)arguments[0]);
    forget(s, arguments[0], 1);
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, GET, get, NULL, &hf_sequence_index)
{
    sequence *s = state;
    int64_t index = arguments[0];
    HF_FUZZ_EXPECT_ITEM("result", index, s->model.items[index],
                        adapter->get(s->container, (size_t)index));
}

HF_FUZZ_OPERATION(every_operation, RESERVE, reserve, NULL, &hf_sequence_count)
{
    sequence *s = state;
    hf_fuzz_begin_failures();
    succeeded(adapter->reserve(s->container, (size_t)arguments[0]));
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, CLEAR, clear, NULL, NULL)
{
    sequence *s = state;
    adapter->clear(s->container);
    forget(s, 0, s->model.num);
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, SHRINK, shrink, NULL, NULL)
{
    sequence *s = state;
    adapter->shrink(s->container);
    expect_counts(s);
}

static void *create(const unsigned *settings)
{
    static sequence s;
    (void)settings;
    s.model.num = 0;
    s.container = adapter->create();
    return &s;
}

static void destroy(void *state)
{
    sequence *s = state;
    adapter->destroy(s->container);
    forget(s, 0, s->model.num);
}

static void check(void *state)
{
    const sequence *s = state;
    expect_counts(s);
    for (int64_t i = 0; i < s->model.num; i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, s->model.items[i],
                            adapter->get(s->container, (size_t)i));
    HF_FUZZ_EXPECT_LIVE((size_t)s->model.num, s->model.items);
}

static size_t size(const void *state)
{
    const sequence *s = state;
    return (size_t)s->model.num;
}

hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition)
{
    HF_REQUIRE_FIELD(name, definition, create);
    HF_REQUIRE_FIELD(name, definition, destroy);
    HF_REQUIRE_FIELD(name, definition, num);
    HF_REQUIRE_FIELD(name, definition, get);
    HF_REQUIRE_FIELD(name, definition, add);
    adapter = definition;

    const bool missing[HF_FUZZ_MAX_OPERATIONS] = {
        [INSERT] = !adapter->insert,   [REMOVE_AT] = !adapter->remove_at,
        [RESERVE] = !adapter->reserve, [CLEAR] = !adapter->clear,
        [SHRINK] = !adapter->shrink,
    };
    static hf_fuzz_operations offered;
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++)
        offered.by_number[number] = missing[number] ? NULL : every_operation.by_number[number];

    return (hf_fuzz_target){
        .operations = &offered,
        .create = create,
        .destroy = destroy,
        .check = check,
        .size = size,
        .fails_allocations = adapter->survives_oom,
        .name = name,
    };
}
