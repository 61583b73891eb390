/* HF_FUZZ_HEAP, against a list in no order. The layout, and which of equal elements comes first, are
   the container's to choose. */
#include "engine/adapters/common.h"
#include "models/order.h"

#include <inttypes.h>

enum { PUSH, POP, REMOVE_AT, TOP };

static const hf_fuzz_heap *adapter;
static hf_offer offers[HF_RUN_NUMBERS];
static hf_list model;

static uint32_t least_value(void)
{
    uint32_t least = UINT32_MAX;
    for (int64_t i = 0; i < model.num; i++)
        if (hf_item_value(model.items[i]) < least)
            least = hf_item_value(model.items[i]);
    return least;
}

static int64_t index_of(hf_item got)
{
    for (int64_t i = 0; i < model.num; i++)
        if (model.items[i] == got)
            return i;
    HF_FUZZ_WRITE("CHECK(got != %s);", hf_fuzz_item_code(got));
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "element",
                 "expected one of its elements, got %" PRIu32 " (item %" PRIu32 ")",
                 hf_item_value(got), hf_item_identity(got));
}

HF_ADAPTED(PUSH, push, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_value)
{
    hf_item item = hf_give("item", arguments[0]);
    if (HF_TRY(adapter->push(hf_c, item)))
        hf_list_insert(&model, model.num, 1, &item);
    else
        hf_take_back(item);
    hf_expect_counts();
}

HF_ADAPTED(POP, pop, HF_ALSO_IN_RUNS, hf_is_not_empty, NULL)
{
    hf_item got = 0;
    HF_FUZZ_EXPECT("result", least_value(), HF_FUZZ_CALL(hf_item_value(got = adapter->pop(hf_c))));
    hf_list_remove_swap(&model, index_of(got), 1);
    if (adapter->owns_items)
        HF_FUZZ_CALL(hf_item_drop(got));
    hf_expect_dropped(1);
    hf_expect_counts();
}

HF_ADAPTED(TOP, top, HF_SINGLY, hf_is_not_empty, NULL)
{
    hf_item got = 0;
    HF_FUZZ_EXPECT("result", least_value(), HF_FUZZ_CALL(hf_item_value(got = adapter->top(hf_c))));
    index_of(got);
}

HF_ADAPTED(REMOVE_AT, remove_at, HF_SINGLY, NULL, &hf_an_index)
{
    hf_item got = 0;
    HF_FUZZ_CALL(got = adapter->get(hf_c, (size_t)arguments[0]));
    hf_list_remove_swap(&model, index_of(got), 1);
    HF_FUZZ_CALL(adapter->remove_at(hf_c, (size_t)arguments[0]));
    hf_expect_dropped(1);
    hf_expect_counts();
}

HF_ADAPTED(HF_REMOVE_IF, remove_if, HF_SINGLY, NULL, &hf_a_modulus, &hf_a_remainder)
{
    hf_choose(arguments);
    HF_FUZZ_CALL(adapter->remove_if(hf_c));
    for (int64_t i = model.num - 1; i >= 0; i--)
        if (hf_item_value(model.items[i]) % arguments[0] == arguments[1]) {
            hf_list_remove_swap(&model, i, 1);
            hf_expect_dropped(1);
        }
    hf_expect_counts();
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
    if (adapter->get) {
        HF_VISIT(hf_visit_by_index(adapter->get, hf_c, adapter->num(hf_c)));
        hf_expect_visits("contents", &model, NULL, NULL);
    }
    HF_FUZZ_EXPECT_LIVE((size_t)model.num, model.items);
}

static void check_iteration(void)
{
    hf_expect_visits("visits", &model, NULL, NULL);
}

static int64_t rank_with_identity(uint64_t item)
{
    return (int64_t)(hf_item_value(item) & INT32_MAX) << 32 | hf_item_identity(item);
}

/* Both sides are sorted. Without `get`, only the model can be shown. */
static void show(void)
{
    static hf_list expected, actual;
    hf_list_assign(&expected, &model);
    hf_order_stable_sort(&expected, rank_with_identity);
    size_t num = adapter->get ? adapter->num(hf_c) : 0;
    for (actual.num = 0; (size_t)actual.num < num && actual.num < HF_LIST_CAPACITY; actual.num++)
        actual.items[actual.num] = adapter->get(hf_c, (size_t)actual.num);
    hf_order_stable_sort(&actual, rank_with_identity);
    const hf_list *shown = adapter->get ? &actual : &expected;
    hf_fuzz_show_items(adapter->get ? "sorted" : "model", (size_t)expected.num, expected.items,
                       (size_t)shown->num, shown->items);
}

hf_fuzz_target hf_fuzz_heap_target(const char *name, const hf_fuzz_heap *definition)
{
    hf_kind kind = {
        .type = "hf_fuzz_heap",
        .variables = "hf_item got;",
        .offers = offers,
        .compares_items = true,
        .readers = {definition->get ? "get" : NULL},
        .empty = empty,
        .size = size,
        .replace_items = replace_items,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    HF_REQUIRE_FIELD(name, definition, push);
    HF_REQUIRE_FIELD(name, definition, pop);
    if (definition->remove_at && !definition->get)
        hf_give_up("%s sets .remove_at, which needs .get to tell what an index holds", name);
    adapter = definition;
    hf_fuzz_target target = hf_adapt(name, &kind, HF_COMMON_OF(definition));
    target.drain = target.operations->by_number[POP + HF_RUN_NUMBERS];
    return target;
}
