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
    bool may_fail = refused.growths + refused.shrinks > 0;
    if (may_fail)
        HF_FUZZ_IF_WRITING(hf_fuzz_accept_result(result));
    HF_FUZZ_EXPECT("result", result || !may_fail, result);
    return result;
}

static void expect_counts(const sequence *s)
{
    HF_FUZZ_EXPECT("num", s->model.num, HF_FUZZ_QUERY(adapter->num(s->container)));
    HF_FUZZ_EXPECT_LIVE_COUNT((size_t)s->model.num);
}

static void finish_adding(sequence *s, int64_t index, hf_item item, bool result)
{
    if (succeeded(result))
        hf_list_insert(&s->model, index, 1, &item);
    else
        hf_fuzz_discard(item);
    expect_counts(s);
}

static void forget(sequence *s, int64_t index, int64_t count)
{
    for (int64_t i = index; i < index + count && !adapter->owns_items; i++)
        hf_fuzz_discard(s->model.items[i]);
    hf_list_remove(&s->model, index, count);
}

HF_FUZZ_OPERATION(every_operation, ADD, add, has_room, &hf_sequence_value)
{
    sequence *s = state;
    hf_item item = hf_fuzz_make((uint32_t)arguments[0]);
    HF_FUZZ_BIND_ITEM(item);
    hf_fuzz_begin_failures();
    finish_adding(s, s->model.num, item, HF_FUZZ_CALL(adapter->add(s->container, item)));
}

HF_FUZZ_OPERATION(every_operation, INSERT, insert, has_room, &hf_sequence_gap, &hf_sequence_value)
{
    sequence *s = state;
    hf_item item = hf_fuzz_make((uint32_t)arguments[1]);
    HF_FUZZ_BIND_ITEM(item);
    hf_fuzz_begin_failures();
    finish_adding(s, arguments[0], item,
                  HF_FUZZ_CALL(adapter->insert(s->container, (size_t)arguments[0], item)));
}

HF_FUZZ_OPERATION(every_operation, REMOVE_AT, remove_at, NULL, &hf_sequence_index)
{
    sequence *s = state;
    HF_FUZZ_CALL(adapter->remove_at(s->container, (size_t)arguments[0]));
    forget(s, arguments[0], 1);
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, GET, get, NULL, &hf_sequence_index)
{
    sequence *s = state;
    int64_t index = arguments[0];
    HF_FUZZ_EXPECT_ITEM("result", index, s->model.items[index],
                        HF_FUZZ_CALL(adapter->get(s->container, (size_t)arguments[0])));
}

HF_FUZZ_OPERATION(every_operation, RESERVE, reserve, NULL, &hf_sequence_count)
{
    sequence *s = state;
    hf_fuzz_begin_failures();
    succeeded(HF_FUZZ_CALL(adapter->reserve(s->container, (size_t)arguments[0])));
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, CLEAR, clear, NULL, NULL)
{
    sequence *s = state;
    HF_FUZZ_CALL(adapter->clear(s->container));
    forget(s, 0, s->model.num);
    expect_counts(s);
}

HF_FUZZ_OPERATION(every_operation, SHRINK, shrink, NULL, NULL)
{
    sequence *s = state;
    HF_FUZZ_CALL(adapter->shrink(s->container));
    expect_counts(s);
}

static void begin_reproducer(void)
{
    hf_fuzz_declare("extern const hf_fuzz_sequence hf_fuzz_definition_;");
    hf_fuzz_write("const hf_fuzz_sequence *adapter = &hf_fuzz_definition_;");
    hf_fuzz_write("void *c = adapter->create();");
    hf_fuzz_bind("s->container", "c");
}

static void *create(const unsigned *settings)
{
    static sequence s;
    (void)settings;
    s.model.num = 0;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    s.container = adapter->create();
    return &s;
}

static void destroy(void *state)
{
    sequence *s = state;
    HF_FUZZ_CALL(adapter->destroy(s->container));
    forget(s, 0, s->model.num);
}

static void check(void *state)
{
    const sequence *s = state;
    expect_counts(s);
    for (size_t i = 0; i < (size_t)s->model.num; i++) {
        HF_FUZZ_BIND(i, "%zu", i);
        HF_FUZZ_EXPECT_ITEM("contents", i, s->model.items[i],
                            HF_FUZZ_QUERY(adapter->get(s->container, i)));
    }
    HF_FUZZ_EXPECT_LIVE((size_t)s->model.num, s->model.items);
}

static void show(void *state)
{
    static hf_item actual[HF_LIST_CAPACITY];
    const sequence *s = state;
    size_t num = adapter->num(s->container), count = 0;
    hf_fuzz_show_number("num", s->model.num, (int64_t)num);
    for (; count < num && count < HF_LIST_CAPACITY; count++)
        actual[count] = adapter->get(s->container, count);
    hf_fuzz_show_items("items", (size_t)s->model.num, s->model.items, count, actual);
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
        .show = show,
        .fails_allocations = adapter->survives_oom,
        .name = name,
    };
}
