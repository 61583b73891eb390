/* HF_FUZZ_BITS, against the model of the bit array. Capacity is the container's to choose. */
#include "models/bits.h"
#include "engine/adapters/common.h"

enum { RESIZE, SET, GET, COUNT };
enum { ADD = HF_OWN_NUMBERS, INSERT, REMOVE_AT, FLIP, FLIP_ALL, SET_RANGE, FIND };

static const hf_fuzz_bits *adapter;
static hf_offer offers[HF_RUN_NUMBERS];
static hf_bits_model model;

HF_FUZZ_ARGUMENT(hf_a_bit, "value")
{
    return hf_fuzz_between(0, 1);
}

/* The mark is the start of the last word. */
HF_FUZZ_ARGUMENT(hf_a_bit_index, "index")
{
    return hf_up_to(model.num - 1, (model.num - 1) / 64 * 64);
}

static void insert_bits(int64_t index, int64_t count, int64_t value)
{
    hf_bits_insert(&model, (hf_heap_model){.largest_block = INT64_MAX}, index, count, value);
}

HF_ADAPTED(RESIZE, resize, HF_SINGLY, NULL, &hf_a_size, &hf_a_bit)
{
    bool succeeded = HF_TRY(adapter->resize(hf_c, (size_t)arguments[0], arguments[1]));
    if (succeeded && arguments[0] < model.num)
        hf_bits_remove(&model, arguments[0], model.num - arguments[0]);
    else if (succeeded)
        insert_bits(model.num, arguments[0] - model.num, arguments[1]);
    hf_expect_counts();
}

HF_ADAPTED(ADD, add, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_bit)
{
    if (HF_TRY(adapter->add(hf_c, arguments[0])))
        insert_bits(model.num, 1, arguments[0]);
    hf_expect_counts();
}

HF_ADAPTED(INSERT, insert, HF_SINGLY, hf_has_room, &hf_a_gap, &hf_a_bit)
{
    if (HF_TRY(adapter->insert(hf_c, (size_t)arguments[0], arguments[1])))
        insert_bits(arguments[0], 1, arguments[1]);
    hf_expect_counts();
}

HF_ADAPTED(REMOVE_AT, remove_at, HF_SINGLY, NULL, &hf_a_bit_index)
{
    HF_FUZZ_CALL(adapter->remove_at(hf_c, (size_t)arguments[0]));
    hf_bits_remove(&model, arguments[0], 1);
    hf_expect_counts();
}

HF_ADAPTED(SET, set, HF_ALSO_IN_RUNS, NULL, &hf_a_bit_index, &hf_a_bit)
{
    HF_FUZZ_CALL(adapter->set(hf_c, (size_t)arguments[0], arguments[1]));
    hf_bits_set(&model, arguments[0], 1, arguments[1]);
}

HF_ADAPTED(SET_RANGE, set_range, HF_SINGLY, NULL, &hf_a_gap, &hf_a_span, &hf_a_bit)
{
    HF_FUZZ_CALL(
        adapter->set_range(hf_c, (size_t)arguments[0], (size_t)arguments[1], arguments[2]));
    hf_bits_set(&model, arguments[0], arguments[1], arguments[2]);
}

HF_ADAPTED(FLIP, flip, HF_SINGLY, NULL, &hf_a_bit_index)
{
    HF_FUZZ_CALL(adapter->flip(hf_c, (size_t)arguments[0]));
    hf_bits_set(&model, arguments[0], 1, !hf_bits_get(&model, arguments[0]));
}

HF_ADAPTED(FLIP_ALL, flip_all, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->flip_all(hf_c));
    for (int64_t i = 0; i < model.num; i++)
        hf_bits_set(&model, i, 1, !hf_bits_get(&model, i));
}

HF_ADAPTED(GET, get, HF_SINGLY, NULL, &hf_a_bit_index)
{
    HF_FUZZ_EXPECT("result", hf_bits_get(&model, arguments[0]),
                   HF_FUZZ_CALL(adapter->get(hf_c, (size_t)arguments[0])));
}

HF_ADAPTED(COUNT, count, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_EXPECT("result", hf_bits_count(&model, 0, model.num),
                   HF_FUZZ_CALL(adapter->count(hf_c)));
}

HF_ADAPTED(FIND, find, HF_SINGLY, NULL, &hf_a_gap, &hf_a_bit)
{
    int64_t first = hf_bits_find(&model, arguments[0], 1, arguments[1]);
    size_t index = SIZE_MAX;
    HF_FUZZ_EXPECT("result", first >= 0,
                   HF_FUZZ_CALL(adapter->find(hf_c, (size_t)arguments[0], arguments[1], &index)));
    if (first >= 0)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(index));
}

static void empty(void)
{
    hf_bits_init(&model, NULL);
}

static int64_t size(void)
{
    return model.num;
}

static void check(void)
{
    for (size_t i = 0; i < (size_t)model.num; i++) {
        HF_FUZZ_BIND(i, "%zu", i);
        HF_FUZZ_EXPECT_ITEM("contents", i, model.bits[i], HF_FUZZ_QUERY(adapter->get(hf_c, i)));
    }
}

static const hf_list *set_indices(void)
{
    static hf_list indices;
    indices.num = 0;
    for (int64_t i = 0; i < model.num; i++)
        if (model.bits[i])
            indices.items[indices.num++] = (uint64_t)i;
    return &indices;
}

static void check_iteration(void)
{
    hf_expect_visits_in_order(set_indices());
}

static void show(void)
{
    const hf_list *expected = set_indices();
    hf_visits.count = 0;
    for (size_t i = 0, num = adapter->num(hf_c); i < num && i < HF_LIST_CAPACITY; i++)
        if (adapter->get(hf_c, i))
            hf_fuzz_visit(i);
    hf_fuzz_show_items("set", (size_t)expected->num, expected->items, hf_visits.count,
                       hf_visits.first);
}

hf_fuzz_target hf_fuzz_bits_target(const char *name, const hf_fuzz_bits *definition)
{
    HF_REQUIRE_FIELD(name, definition, resize);
    HF_REQUIRE_FIELD(name, definition, get);
    adapter = definition;
    hf_kind kind = {
        .type = "hf_fuzz_bits",
        .variables = adapter->find ? "size_t index;" : NULL,
        .offers = offers,
        .readers = {"get"},
        .empty = empty,
        .size = size,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    hf_fuzz_target target = hf_adapt(name, &kind, HF_COMMON_OF(definition));
    if (adapter->owns_items)
        hf_cannot_test(".owns_items", "a bit array is given no items");
    return target;
}
