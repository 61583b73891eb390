/* HF_FUZZ_HEAP, against a list in no order. The layout, and which of equal elements comes first, are
   the container's to choose. */
#include "kinds/kind.h"
#include "models/order.h"

enum { POP = 1 };

static const hf_fuzz_heap *adapter;
static hf_offers offers;

static uint32_t least_value(void)
{
    uint32_t least = UINT32_MAX;
    for (int64_t i = 0; i < hf_elements.num; i++)
        if (hf_item_value(hf_elements.items[i]) < least)
            least = hf_item_value(hf_elements.items[i]);
    return least;
}

static int64_t place_of(hf_item got)
{
    for (int64_t i = 0; i < hf_elements.num; i++)
        if (hf_elements.items[i] == got)
            return i;
    HF_FUZZ_WRITE("CHECK(got != %s);", hf_fuzz_item_code(got));
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "element",
                 "expected one of its elements, got %" PRIu32 " (item %" PRIu32 ")",
                 hf_item_value(got), hf_item_identity(got));
}

HF_OFFER_IN_BULK(0, push, hf_has_room(), (hf_item, value, hf_a_new_item()))
{
    hf_finish_adding(hf_fuzz_model_num(), value, HF_FUZZ_TRY(adapter->push(c, value)));
}

HF_OFFER_IN_BULK(POP, pop, hf_elements.num > 0)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_EXPECT("result", least_value(), HF_FUZZ_CALL(hf_item_value(got = adapter->pop(c))));
    hf_list_remove_swap(&hf_elements, place_of(got), 1);
    if (adapter->owns_items)
        HF_FUZZ_CALL(hf_item_drop(got));
}

HF_OFFER(2, remove_at, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_CALL(got = adapter->get(c, index));
    hf_list_remove_swap(&hf_elements, place_of(got), 1);
    HF_FUZZ_CALL(adapter->remove_at(c, index));
}

HF_OFFER(3, top, hf_elements.num > 0)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_EXPECT("result", least_value(), HF_FUZZ_CALL(hf_item_value(got = adapter->top(c))));
    place_of(got);
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_finish_remove_if(modulus, remainder);
}

static void start(void)
{
    HF_NAME_FIELD(get);
}

static void check(void)
{
    if (adapter->get) {
        HF_FUZZ_QUERY(hf_fuzz_visit_by_index(adapter->get, c, adapter->num(c)));
        hf_expect_visits("contents", &hf_elements, NULL, NULL);
    }
    HF_FUZZ_EXPECT_LIVE((size_t)hf_elements.num, hf_elements.items);
}

static void check_iteration(void)
{
    hf_expect_visits("visits", &hf_elements, NULL, NULL);
}

static int64_t rank_with_identity(uint64_t item)
{
    return (int64_t)(hf_item_value(item) & INT32_MAX) << 32 | hf_item_identity(item);
}

/* Both sides are sorted. Without `get`, only the model can be shown. */
static void show(void)
{
    static hf_list expected, actual;
    hf_list_assign(&expected, &hf_elements);
    hf_order_stable_sort(&expected, rank_with_identity);
    size_t num = adapter->get ? adapter->num(c) : 0;
    for (actual.num = 0; (size_t)actual.num < num && actual.num < HF_LIST_CAPACITY; actual.num++)
        actual.items[actual.num] = adapter->get(c, (size_t)actual.num);
    hf_order_stable_sort(&actual, rank_with_identity);
    const hf_list *shown = adapter->get ? &actual : &expected;
    hf_fuzz_show_items(adapter->get ? "sorted" : "model", (size_t)expected.num, expected.items,
                       (size_t)shown->num, shown->items);
}

hf_fuzz_target hf_fuzz_heap_target(const char *name, const hf_fuzz_heap *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, push);
    HF_FUZZ_REQUIRE_FIELD(name, definition, pop);
    if (definition->remove_at && !definition->get)
        hf_fuzz_give_up("%s sets .remove_at, which needs .get to tell what an index holds", name);
    adapter = definition;
    hf_kind kind = {
        .offers = &offers,
        .model = &hf_listed_model,
        .compares_items = true,
        .claims.readers = {definition->get ? "get" : NULL},
        .start = start,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    hf_fuzz_target target = hf_adapt(name, kind, HF_COMMON_OF(definition));
    target.drain = offers.rules.by_number[POP];
    return target;
}
