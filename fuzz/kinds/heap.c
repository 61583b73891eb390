/* HF_FUZZ_HEAP, against a list in no order. The layout, and which of equal elements comes first, are
   the container's to choose. */
#include "kinds/listed.h"
#include "models/order.h"

enum { POP = 1 };

static const hf_fuzz_heap *adapter;
static hf_offers offers;

static int64_t next_value(void)
{
    return hf_extreme_value(hf_elements, adapter->pops_greatest);
}

static void expect_next(uint32_t value)
{
    HF_FUZZ_EXPECT("result", hf_in_its_order(value, next_value), value);
}

static int64_t place_of(hf_item got)
{
    for (int64_t i = 0; i < hf_elements->num; i++)
        if (hf_elements->items[i] == got)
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

HF_OFFER_IN_BULK(POP, pop, hf_elements->num > 0)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    expect_next(HF_FUZZ_CALL(hf_item_value(got = adapter->pop(c))));
    hf_list_remove_swap(hf_elements, place_of(got), 1);
    if (hf_owns(HF_ITEM_VALUE) && !adapter->pop_drops)
        HF_FUZZ_CALL(hf_item_drop(got));
}

HF_OFFER(2, remove_at, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    HF_FUZZ_CALL(got = adapter->get(c, index));
    hf_list_remove_swap(hf_elements, place_of(got), 1);
    HF_FUZZ_CALL(adapter->remove_at(c, index));
}

HF_OFFER(3, top, hf_elements->num > 0)
{
    HF_FUZZ_LOCAL(hf_item got = 0);
    expect_next(HF_FUZZ_CALL(hf_item_value(got = adapter->top(c))));
    place_of(got);
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_finish_remove_if(modulus, remainder);
}

/* It goes by the model's places, so that it needs no `get`. */
HF_OFFER_IN_BULK(10, remove, true, (size_t, place, hf_an_index()))
{
    hf_item old = hf_elements->items[place];
    HF_FUZZ_CALL(adapter->remove(c, old), old);
    hf_list_remove_swap(hf_elements, (int64_t)place, 1);
}

HF_OFFER(11, change, true, (size_t, place, hf_an_index()), (hf_item, value, hf_a_new_item()))
{
    hf_item old = hf_elements->items[place];
    HF_FUZZ_CALL(adapter->change(c, old, value), old);
    hf_settle_taken(HF_ITEM_VALUE, &value, 1);
    hf_elements->items[place] = value;
}

static void finish_merge(bool succeeded)
{
    if (hf_succeeded(succeeded))
        hf_move_from_other(hf_fuzz_model_num(), hf_other_elements->num);
}

static void start(void)
{
    HF_NAME_FIELD(get);
}

static void check(void)
{
    size_t count = hf_fuzz_model_num();
    if (adapter->get) {
        HF_FUZZ_QUERY(hf_fuzz_visit_by_index(adapter->get, c, count), count);
        hf_expect_visits("contents", hf_elements, NULL, NULL);
    }
    hf_expect_live(HF_ITEM_VALUE, hf_elements->items, hf_elements->num);
}

static void check_iteration(size_t most)
{
    hf_expect_some_visits(hf_elements, NULL, NULL, most);
}

static int64_t rank_with_identity(uint64_t item)
{
    return hf_rank_of(item) << 31 | (hf_item_identity(item) & INT32_MAX);
}

/* Both sides are sorted. Without `get`, only the model can be shown. */
static void show(void)
{
    static hf_list expected, actual;
    hf_list_assign(&expected, hf_elements);
    hf_order_stable_sort(&expected, rank_with_identity);
    size_t num = adapter->get ? hf_actual_num() : 0;
    for (actual.num = 0; (size_t)actual.num < num && actual.num < HF_LIST_CAPACITY; actual.num++)
        actual.items[actual.num] = adapter->get(c, (size_t)actual.num);
    hf_order_stable_sort(&actual, rank_with_identity);
    const hf_list *shown = adapter->get ? &actual : &expected;
    hf_fuzz_show_items(adapter->get ? "sorted" : "model", (size_t)expected.num, expected.items,
                       (size_t)shown->num, shown->items);
}

hf_fuzz_target hf_fuzz_heap_target(const char *name, const hf_fuzz_heap *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, push);
    HF_FUZZ_REQUIRE_FIELD(name, definition, pop);
    HF_REQUIRE_WITH(name, definition, remove_at, get);
    adapter = definition;
    hf_hold_as_traits_say(name);
    hf_kind kind = {
        .model = hf_listed_model,
        .holds_items = true,
        .compares_items = true,
        .claims.readers = {definition->get ? "get" : NULL},
        .start = start,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
        .compare_sides = hf_compare_in_any_order,
        .finish_merge = finish_merge,
    };
    hf_take_offers(&offers, adapter);
    hf_fuzz_target target = hf_adapt(name, kind);
    target.drain = offers.rules.by_number[POP];
    return target;
}
