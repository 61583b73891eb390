/* HF_FUZZ_SEQUENCE, against the list model. */
#include "engine/adapters/common.h"
#include "models/order.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ADD, INSERT, REMOVE_AT, GET };
enum {
    POP = HF_OWN_NUMBERS,
    SET,
    REMOVE_AT_SWAP,
    ADD_FRONT,
    POP_FRONT,
    APPEND,
    INSERT_RANGE,
    REMOVE_RANGE,
    APPEND_SELF,
    ADD_OWN,
    INSERT_OWN,
    RESIZE,
    REVERSE,
    SORT,
    STABLE_SORT,
    FIND
};

static const hf_fuzz_sequence *adapter;
static hf_offer offers[HF_RUN_NUMBERS];
static hf_list model, copies;

HF_FUZZ_ARGUMENT(hf_a_source, "from")
{
    return hf_up_to(model.num - 1, model.num / 2);
}

static void finish_adding(int64_t index, hf_item item, bool succeeded)
{
    if (succeeded)
        hf_list_insert(&model, index, 1, &item);
    else
        hf_take_back(item);
    hf_expect_counts();
}

HF_ADAPTED(ADD, add, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_value)
{
    hf_item item = hf_give("item", arguments[0]);
    finish_adding(model.num, item, HF_TRY(adapter->add(hf_c, item)));
}

HF_ADAPTED(ADD_FRONT, add_front, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_value)
{
    hf_item item = hf_give("item", arguments[0]);
    finish_adding(0, item, HF_TRY(adapter->add_front(hf_c, item)));
}

HF_ADAPTED(INSERT, insert, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_gap, &hf_a_value)
{
    hf_item item = hf_give("item", arguments[1]);
    finish_adding(arguments[0], item, HF_TRY(adapter->insert(hf_c, (size_t)arguments[0], item)));
}

static hf_item *give_many(int64_t count, int64_t first)
{
    HF_FUZZ_WRITE("items = hf_new_items(%" PRId64 ", %" PRId64 ");", count, first);
    hf_expect_made(count);
    return hf_new_items((size_t)count, (uint32_t)first);
}

static void finish_adding_many(int64_t index, hf_item *items, int64_t count, bool succeeded)
{
    HF_FUZZ_BIND((size_t)count, "%" PRId64, count);
    if (succeeded) {
        hf_list_insert(&model, index, count, items);
    } else if (adapter->owns_items) {
        HF_FUZZ_CALL(hf_drop_items(items, (size_t)count));
        hf_expect_dropped(count);
    }
    HF_FUZZ_CALL(free(items));
    hf_expect_counts();
}

HF_ADAPTED(APPEND, append, HF_SINGLY, NULL, &hf_an_amount, &hf_a_value)
{
    hf_item *items = give_many(arguments[0], arguments[1]);
    finish_adding_many(model.num, items, arguments[0],
                       HF_TRY(adapter->append(hf_c, items, (size_t)arguments[0])));
}

HF_ADAPTED(INSERT_RANGE, insert_range, HF_SINGLY, NULL, &hf_a_gap, &hf_an_amount, &hf_a_value)
{
    hf_item *items = give_many(arguments[1], arguments[2]);
    finish_adding_many(
        arguments[0], items, arguments[1],
        HF_TRY(adapter->insert_range(hf_c, (size_t)arguments[0], items, (size_t)arguments[1])));
}

/* `copies` has the originals. A container that owns its items must have cloned each. */
static void finish_copying(int64_t index, bool succeeded)
{
    int64_t count = succeeded ? copies.num : 0;
    hf_list_insert(&model, index, count, copies.items);
    hf_expect_made(adapter->owns_items ? count : 0);
    hf_expect_counts();
    for (int64_t i = index; adapter->owns_items && i < index + count; i++) {
        uint32_t value = hf_item_value(model.items[i]), earlier = hf_item_earlier_count();
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("hf_is_new_item(adapter->get(c, %" PRId64
                                               "), %" PRIu32 ", %" PRIu32 ")",
                                               i, value, earlier));
        hf_item copy = model.items[i] = adapter->get(hf_c, (size_t)i);
        bool is_new = hf_is_new_item(copy, value, earlier);
        HF_FUZZ_IF_WRITING(hf_code_expect("fresh_copy", true, is_new));
        if (!is_new)
            HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "fresh_copy",
                         "expected a new clone of %" PRIu32 " at index %" PRId64 ", got %" PRIu32
                         " (item %" PRIu32 ")",
                         value, i, hf_item_value(copy), hf_item_identity(copy));
    }
}

static void copy_of(hf_item item, int64_t count)
{
    for (copies.num = 0; copies.num < count; copies.num++)
        copies.items[copies.num] = item;
}

static bool can_double(const void *state)
{
    (void)state;
    return model.num <= hf_room();
}

HF_ADAPTED(APPEND_SELF, append_self, HF_SINGLY, can_double, NULL)
{
    hf_list_assign(&copies, &model);
    finish_copying(model.num, HF_TRY(adapter->append_self(hf_c)));
}

HF_ADAPTED(ADD_OWN, add_own, HF_SINGLY, hf_has_room, &hf_a_source)
{
    copy_of(model.items[arguments[0]], 1);
    finish_copying(model.num, HF_TRY(adapter->add_own(hf_c, (size_t)arguments[0])));
}

HF_ADAPTED(INSERT_OWN, insert_own, HF_SINGLY, hf_has_room, &hf_a_gap, &hf_a_source)
{
    copy_of(model.items[arguments[1]], 1);
    finish_copying(arguments[0],
                   HF_TRY(adapter->insert_own(hf_c, (size_t)arguments[0], (size_t)arguments[1])));
}

static void forget(int64_t index, int64_t count)
{
    hf_list_remove(&model, index, count);
    hf_expect_dropped(count);
}

HF_ADAPTED(RESIZE, resize, HF_SINGLY, NULL, &hf_a_size, &hf_a_value)
{
    HF_FUZZ_BIND(fill, "LENT(%" PRId64 ")", arguments[1]);
    hf_item fill = adapter->owns_items ? LENT(arguments[1]) : hf_give("fill", arguments[1]);
    bool succeeded = HF_TRY(adapter->resize(hf_c, (size_t)arguments[0], fill));
    copy_of(fill, arguments[0] - model.num);
    if (succeeded && arguments[0] < model.num)
        forget(arguments[0], model.num - arguments[0]);
    finish_copying(model.num, succeeded);
}

HF_ADAPTED(SET, set, HF_SINGLY, NULL, &hf_an_index, &hf_a_value)
{
    hf_item item = model.items[arguments[0]] = hf_give("item", arguments[1]);
    HF_FUZZ_CALL(adapter->set(hf_c, (size_t)arguments[0], item));
    hf_expect_dropped(1);
    hf_expect_counts();
}

HF_ADAPTED(REMOVE_AT, remove_at, HF_ALSO_IN_RUNS, NULL, &hf_an_index)
{
    HF_FUZZ_CALL(adapter->remove_at(hf_c, (size_t)arguments[0]));
    forget(arguments[0], 1);
    hf_expect_counts();
}

HF_ADAPTED(REMOVE_AT_SWAP, remove_at_swap, HF_ALSO_IN_RUNS, NULL, &hf_an_index)
{
    HF_FUZZ_CALL(adapter->remove_at_swap(hf_c, (size_t)arguments[0]));
    hf_list_remove_swap(&model, arguments[0], 1);
    hf_expect_dropped(1);
    hf_expect_counts();
}

HF_ADAPTED(REMOVE_RANGE, remove_range, HF_SINGLY, NULL, &hf_a_gap, &hf_a_span)
{
    HF_FUZZ_CALL(adapter->remove_range(hf_c, (size_t)arguments[0], (size_t)arguments[1]));
    forget(arguments[0], arguments[1]);
    hf_expect_counts();
}

HF_ADAPTED(HF_REMOVE_IF, remove_if, HF_SINGLY, NULL, &hf_a_modulus, &hf_a_remainder)
{
    hf_choose(arguments);
    HF_FUZZ_CALL(adapter->remove_if(hf_c));
    for (int64_t i = model.num - 1; i >= 0; i--)
        if (hf_item_value(model.items[i]) % arguments[0] == arguments[1])
            forget(i, 1);
    hf_expect_counts();
}

static void finish_popping(int64_t index, hf_item popped)
{
    HF_FUZZ_EXPECT_ITEM("result", index, model.items[index], popped);
    hf_list_remove(&model, index, 1);
    hf_take_back(popped);
    hf_expect_counts();
}

HF_ADAPTED(POP, pop, HF_ALSO_IN_RUNS, hf_is_not_empty, NULL)
{
    finish_popping(model.num - 1, HF_FUZZ_CALL(adapter->pop(hf_c)));
}

HF_ADAPTED(POP_FRONT, pop_front, HF_ALSO_IN_RUNS, hf_is_not_empty, NULL)
{
    finish_popping(0, HF_FUZZ_CALL(adapter->pop_front(hf_c)));
}

HF_ADAPTED(GET, get, HF_SINGLY, NULL, &hf_an_index)
{
    HF_FUZZ_EXPECT_ITEM("result", arguments[0], model.items[arguments[0]],
                        HF_FUZZ_CALL(adapter->get(hf_c, (size_t)arguments[0])));
}

HF_ADAPTED(FIND, find, HF_SINGLY, NULL, &hf_a_value)
{
    int64_t first = 0;
    while (first < model.num && hf_item_value(model.items[first]) != arguments[0])
        first++;
    size_t index = SIZE_MAX;
    HF_FUZZ_EXPECT("result", first < model.num,
                   HF_FUZZ_CALL(adapter->find(hf_c, LENT(arguments[0]), &index)));
    if (first < model.num)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(index));
}

HF_ADAPTED(REVERSE, reverse, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->reverse(hf_c));
    hf_list_reverse(&model);
    hf_expect_counts();
}

HF_ADAPTED(STABLE_SORT, stable_sort, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->stable_sort(hf_c));
    hf_order_stable_sort(&model, hf_rank_of_item);
    hf_expect_counts();
}

/* Equal elements may fall either way, so the model checks their places and then adopts them. */
HF_ADAPTED(SORT, sort, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->sort(hf_c));
    hf_order_stable_sort(&model, hf_rank_of_item);
    hf_expect_counts();
    HF_VISIT(hf_visit_by_index(adapter->get, hf_c, adapter->num(hf_c)));
    hf_expect_visits("contents", &model, NULL, NULL);
    for (size_t i = 0; i < (size_t)model.num; i++) {
        HF_FUZZ_BIND(i, "%zu", i);
        HF_FUZZ_EXPECT("order", hf_item_value(model.items[i]),
                       HF_FUZZ_QUERY(hf_item_value(adapter->get(hf_c, i))));
        model.items[i] = hf_visits.first[i];
    }
}

static void empty(void)
{
    model.num = 0;
}

static int64_t size(void)
{
    return model.num;
}

static void replace_items(hf_item (*clone_of)(hf_item item))
{
    hf_replace_each(&model, clone_of);
}

static void check(void)
{
    for (size_t i = 0; i < (size_t)model.num; i++) {
        HF_FUZZ_BIND(i, "%zu", i);
        HF_FUZZ_EXPECT_ITEM("contents", i, model.items[i], HF_FUZZ_QUERY(adapter->get(hf_c, i)));
    }
    HF_FUZZ_EXPECT_LIVE((size_t)model.num, model.items);
}

static void check_iteration(void)
{
    hf_expect_visits_in_order(&model);
}

static void show(void)
{
    size_t num = adapter->num(hf_c);
    hf_visits.count = 0;
    hf_visit_by_index(adapter->get, hf_c, num < HF_LIST_CAPACITY ? num : HF_LIST_CAPACITY);
    hf_fuzz_show_items("items", (size_t)model.num, model.items, hf_visits.count, hf_visits.first);
}

hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition)
{
    HF_REQUIRE_FIELD(name, definition, get);
    HF_REQUIRE_FIELD(name, definition, add);
    adapter = definition;
    bool needs_variables = adapter->append || adapter->insert_range || adapter->find;
    hf_kind kind = {
        .type = "hf_fuzz_sequence",
        .variables = needs_variables ? "hf_item *items;\nsize_t index;" : NULL,
        .offers = offers,
        .compares_items = adapter->sort || adapter->stable_sort || adapter->find,
        .readers = {"get"},
        .empty = empty,
        .size = size,
        .replace_items = replace_items,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    return hf_adapt(name, &kind, HF_COMMON_OF(definition));
}
