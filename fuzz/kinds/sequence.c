/* HF_FUZZ_SEQUENCE and HF_FUZZ_QUEUE, against a list. */
#include "kinds/sequence.h"

#include "models/order.h"

enum { POP = 10, POP_FRONT = 14 };

static const hf_fuzz_sequence *adapter;
static hf_offers offers;

/* A full one that overwrites loses the element at its other end. */
static void finish_adding_at_end(bool is_front, hf_item item, bool succeeded)
{
    if (succeeded && hf_overwrites() && hf_fuzz_model_room() == 0)
        hf_fuzz_model_remove_at(is_front ? hf_fuzz_model_num() - 1 : 0);
    if (!succeeded && hf_overwrites()) {
        hf_succeeded(false);
        hf_settle_refused(item);
    } else {
        hf_finish_adding(is_front ? 0 : hf_fuzz_model_num(), item, succeeded);
    }
}

HF_OFFER_IN_BULK(0, add, hf_has_room() || hf_overwrites(), (hf_item, value, hf_a_new_item()))
{
    finish_adding_at_end(false, value, HF_FUZZ_TRY(adapter->add(c, value)));
}

HF_OFFER_IN_BULK(1, insert, hf_has_room(), (size_t, index, hf_a_gap()),
                 (hf_item, value, hf_a_new_item()))
{
    hf_finish_adding(index, value, HF_FUZZ_TRY(adapter->insert(c, index, value)));
}

HF_OFFER_IN_BULK(2, remove_at, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_CALL(adapter->remove_at(c, index));
    hf_fuzz_model_remove_at(index);
}

HF_OFFER(3, get, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_EXPECT_ITEM("result", index, hf_elements->items[index],
                        HF_FUZZ_CALL(adapter->get(c, index)));
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_finish_remove_if(modulus, remainder);
}

static void finish_popping(size_t index, hf_item popped)
{
    HF_FUZZ_EXPECT_ITEM("result", index, hf_elements->items[index], popped);
    hf_fuzz_model_remove_at(index);
    hf_settle_popped(popped);
}

HF_OFFER_IN_BULK(POP, pop, hf_elements->num > 0)
{
    finish_popping(hf_fuzz_model_num() - 1, HF_FUZZ_CALL(adapter->pop(c)));
}

HF_OFFER(11, set, true, (size_t, index, hf_an_index()), (hf_item, value, hf_a_new_item()))
{
    HF_FUZZ_CALL(adapter->set(c, index, value));
    hf_settle_taken(HF_ITEM_VALUE, &value, 1);
    hf_elements->items[index] = value;
}

HF_OFFER_IN_BULK(12, remove_at_swap, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_CALL(adapter->remove_at_swap(c, index));
    hf_list_remove_swap(hf_elements, (int64_t)index, 1);
}

HF_OFFER_IN_BULK(13, add_front, hf_has_room() || hf_overwrites(), (hf_item, value, hf_a_new_item()))
{
    finish_adding_at_end(true, value, HF_FUZZ_TRY(adapter->add_front(c, value)));
}

HF_OFFER_IN_BULK(POP_FRONT, pop_front, hf_elements->num > 0)
{
    finish_popping(0, HF_FUZZ_CALL(adapter->pop_front(c)));
}

HF_OFFER(17, remove_range, true, (size_t, index, hf_a_gap()),
         (size_t, count, hf_a_span_from(index)))
{
    HF_FUZZ_CALL(adapter->remove_range(c, index, count));
    hf_list_remove(hf_elements, (int64_t)index, (int64_t)count);
}

HF_OFFER(22, reverse, true)
{
    HF_FUZZ_CALL(adapter->reverse(c));
    hf_list_reverse(hf_elements);
}

static int64_t least_value(void)
{
    return hf_extreme_value(hf_elements, false);
}

static void sort_model(void)
{
    hf_expect_counts();
    if (hf_elements->num > 0)
        hf_in_its_order(hf_item_value(HF_FUZZ_QUERY(adapter->get(c, 0))), least_value);
    hf_order_stable_sort(hf_elements, hf_rank_of);
}

/* Equal elements may fall either way, so the model checks their places and then adopts them. */
HF_OFFER(23, sort, true)
{
    size_t count = hf_fuzz_model_num();
    HF_FUZZ_CALL(adapter->sort(c));
    sort_model();
    HF_FUZZ_QUERY(hf_fuzz_visit_by_index(adapter->get, c, count), count);
    hf_expect_visits("contents", hf_elements, NULL, NULL);
    for (size_t i = 0; i < count; i++) {
        HF_FUZZ_EXPECT("order", hf_item_value(hf_elements->items[i]),
                       HF_FUZZ_QUERY(hf_item_value(adapter->get(c, i)), i));
        hf_elements->items[i] = hf_fuzz_visited.first[i];
    }
}

HF_OFFER(24, stable_sort, true)
{
    HF_FUZZ_CALL(adapter->stable_sort(c));
    sort_model();
}

/* The size if there is none. */
static size_t first_equal_to(hf_item item)
{
    size_t first = 0;
    while (first < hf_fuzz_model_num() &&
           hf_item_value(hf_elements->items[first]) != hf_item_value(item))
        first++;
    return first;
}

HF_OFFER(25, find, true, (hf_item, value, hf_a_lent_item()))
{
    size_t first = first_equal_to(value), num = hf_fuzz_model_num();
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    HF_FUZZ_EXPECT("result", first < num, HF_FUZZ_CALL(adapter->find(c, value, &found)));
    if (first < num)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(found));
}

HF_OFFER_IN_BULK(26, remove, true, (hf_item, value, hf_a_lent_item()))
{
    size_t first = first_equal_to(value), num = hf_fuzz_model_num();
    HF_FUZZ_EXPECT("result", first < num, HF_FUZZ_CALL(adapter->remove(c, value)));
    if (first < num)
        hf_fuzz_model_remove_at(first);
}

HF_OFFER(28, swap_at, true, (size_t, index, hf_an_index()), (size_t, other_index, hf_an_index()))
{
    HF_FUZZ_CALL(adapter->swap_at(c, index, other_index));
    hf_list_swap(hf_elements, (int64_t)index, (int64_t)other_index);
}

HF_OFFER(29, rotate, true, (size_t, count, hf_a_gap()))
{
    static hf_list front;
    HF_FUZZ_CALL(adapter->rotate(c, count));
    front.num = 0;
    hf_list_insert(&front, 0, (int64_t)count, hf_elements->items);
    hf_list_remove(hf_elements, 0, front.num);
    hf_list_insert(hf_elements, hf_elements->num, front.num, front.items);
}

static void check(void)
{
    for (size_t i = 0; adapter->get && i < (size_t)hf_elements->num; i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, hf_elements->items[i],
                            HF_FUZZ_QUERY(adapter->get(c, i), i));
    hf_expect_live(HF_ITEM_VALUE, hf_elements->items, hf_elements->num);
}

static void check_iteration(size_t most)
{
    hf_expect_visits_in_order(hf_elements, most);
}

/* Without `get`, only the model can be shown. */
static void show(void)
{
    size_t num = hf_actual_num(), expected = hf_fuzz_model_num();
    if (!adapter->get) {
        hf_fuzz_show_items("model", expected, hf_elements->items, expected, hf_elements->items);
        return;
    }
    hf_fuzz_visit_by_index(adapter->get, c, num < HF_LIST_CAPACITY ? num : HF_LIST_CAPACITY);
    hf_fuzz_show_items("items", expected, hf_elements->items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

static hf_fuzz_target adapt(const char *name, const hf_fuzz_sequence *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_REQUIRE_WITH(name, definition, sort, get);
    HF_REQUIRE_WITH(name, definition, stable_sort, get);
    adapter = definition;
    hf_hold_as_traits_say(name);
    hf_kind kind = {
        .model = hf_listed_model,
        .holds_items = true,
        .compares_items = adapter->sort || adapter->stable_sort || adapter->find || adapter->remove,
        .can_overwrite = true,
        .merges_partly = true,
        .needs_other =
            adapter->append_from || adapter->insert_from || adapter->splice || adapter->split,
        .claims.readers = {adapter->get ? "get" : NULL},
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
        .compare_sides = hf_compare_in_order,
        .finish_merge = hf_finish_splice,
    };
    hf_take_offers(&offers, adapter);
    hf_take_range_offers(name, adapter);
    return hf_adapt(name, kind);
}

hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition)
{
    HF_READ_COMMON(name, definition);
    if (!definition->get)
        hf_fuzz_give_up("%s does not set .get, which is required; HF_FUZZ_QUEUE needs none", name);
    return adapt(name, definition);
}

/* Taking its elements out may be the only way to see them. */
hf_fuzz_target hf_fuzz_queue_target(const char *name, const hf_fuzz_sequence *definition)
{
    HF_READ_COMMON(name, definition);
    if (!definition->pop && !definition->pop_front)
        hf_fuzz_give_up("%s sets neither .pop nor .pop_front, and one is required", name);
    hf_fuzz_target target = adapt(name, definition);
    target.drain = offers.rules.by_number[definition->pop_front ? POP_FRONT : POP];
    return target;
}
