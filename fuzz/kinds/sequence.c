/* HF_FUZZ_SEQUENCE, against a list. */
#include "kinds/kind.h"
#include "models/order.h"

static const hf_fuzz_sequence *adapter;
static hf_offers offers;

HF_OFFER_IN_BULK(0, add, hf_has_room(), (hf_item, value, hf_a_new_item()))
{
    hf_finish_adding(hf_fuzz_model_num(), value, HF_FUZZ_TRY(adapter->add(c, value)));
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
    HF_FUZZ_EXPECT_ITEM("result", index, hf_elements.items[index],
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
    HF_FUZZ_EXPECT_ITEM("result", index, hf_elements.items[index], popped);
    hf_fuzz_model_remove_at(index);
    hf_fuzz_take_back(popped);
}

HF_OFFER_IN_BULK(10, pop, hf_elements.num > 0)
{
    finish_popping(hf_fuzz_model_num() - 1, HF_FUZZ_CALL(adapter->pop(c)));
}

HF_OFFER(11, set, true, (size_t, index, hf_an_index()), (hf_item, value, hf_a_new_item()))
{
    HF_FUZZ_CALL(adapter->set(c, index, value));
    hf_elements.items[index] = value;
}

HF_OFFER_IN_BULK(12, remove_at_swap, true, (size_t, index, hf_an_index()))
{
    HF_FUZZ_CALL(adapter->remove_at_swap(c, index));
    hf_list_remove_swap(&hf_elements, (int64_t)index, 1);
}

HF_OFFER_IN_BULK(13, add_front, hf_has_room(), (hf_item, value, hf_a_new_item()))
{
    hf_finish_adding(0, value, HF_FUZZ_TRY(adapter->add_front(c, value)));
}

HF_OFFER_IN_BULK(14, pop_front, hf_elements.num > 0)
{
    finish_popping(0, HF_FUZZ_CALL(adapter->pop_front(c)));
}

/* Items with the values from `first` up, in a block that just holds them. */
static hf_item *new_items(size_t count, uint32_t first)
{
    hf_item *items = hf_fuzz_scratch(count * sizeof *items);
    const char *array = hf_fuzz_writing ? hf_fuzz_bind_array("items", "hf_item", count) : NULL;
    for (size_t i = 0; i < count; i++) {
        items[i] = hf_fuzz_make((uint16_t)(first + i));
        HF_FUZZ_WRITE("%s[%zu] = %s;", array, i, hf_fuzz_item_code(items[i]));
    }
    return items;
}

static void finish_adding_many(size_t index, const hf_item *items, size_t count, bool succeeded)
{
    if (hf_succeeded(succeeded))
        hf_list_insert(&hf_elements, (int64_t)index, (int64_t)count, items);
    for (size_t i = 0; i < count && !succeeded; i++)
        hf_fuzz_take_back(items[i]);
}

HF_OFFER(15, append, true, (size_t, count, hf_an_amount()), (uint32_t, value, hf_any_value()))
{
    hf_item *items = new_items(count, value);
    finish_adding_many(hf_fuzz_model_num(), items, count,
                       HF_FUZZ_TRY(adapter->append(c, items, count)));
}

HF_OFFER(16, insert_range, true, (size_t, index, hf_a_gap()), (size_t, count, hf_an_amount()),
         (uint32_t, value, hf_any_value()))
{
    hf_item *items = new_items(count, value);
    finish_adding_many(index, items, count,
                       HF_FUZZ_TRY(adapter->insert_range(c, index, items, count)));
}

HF_OFFER(17, remove_range, true, (size_t, index, hf_a_gap()),
         (size_t, count, hf_a_span_from(index)))
{
    HF_FUZZ_CALL(adapter->remove_range(c, index, count));
    hf_list_remove(&hf_elements, (int64_t)index, (int64_t)count);
}

/* The model has the originals there. A container that owns its items must have cloned each. */
static void adopt_copies(size_t index, size_t count)
{
    hf_expect_counts();
    for (size_t i = index; adapter->owns_items && i < index + count; i++) {
        uint32_t value = hf_item_value(hf_elements.items[i]), earlier = hf_item_earlier_count();
        HF_FUZZ_LOCAL(hf_item got = 0);
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_item_is_new(got = adapter->get(c, i), value, earlier), i,
                                     value, earlier),
                       HF_FUZZ_OWNERSHIP, "fresh_copy",
                       "expected a new clone of %" PRIu32 " at index %zu, got %" PRIu32
                       " (item %" PRIu32 ")",
                       value, i, hf_item_value(got), hf_item_identity(got));
        hf_elements.items[i] = got;
    }
}

static void finish_copying(size_t index, size_t from, size_t count, bool succeeded)
{
    if (!hf_succeeded(succeeded))
        return;
    for (size_t i = 0; i < count; i++)
        hf_fuzz_model_insert(index + i, hf_elements.items[from + i]);
    adopt_copies(index, count);
}

HF_OFFER(18, append_self, hf_elements.num <= hf_fuzz_model_room())
{
    size_t num = hf_fuzz_model_num();
    finish_copying(num, 0, num, HF_FUZZ_TRY(adapter->append_self(c)));
}

HF_OFFER(19, add_own, hf_has_room(), (size_t, from, hf_an_index()))
{
    finish_copying(hf_fuzz_model_num(), from, 1, HF_FUZZ_TRY(adapter->add_own(c, from)));
}

HF_OFFER(20, insert_own, hf_has_room(), (size_t, index, hf_a_gap()), (size_t, from, hf_an_index()))
{
    finish_copying(index, from, 1, HF_FUZZ_TRY(adapter->insert_own(c, index, from)));
}

/* A container that owns nothing keeps the very item. */
HF_OFFER(21, resize, true, (size_t, count, hf_a_size()),
         (hf_item, value,
          adapter->owns_items ? hf_fuzz_borrowed_item(hf_any_value()) : hf_a_new_item()))
{
    size_t num = hf_fuzz_model_num();
    if (!hf_succeeded(HF_FUZZ_TRY(adapter->resize(c, count, value))))
        return;
    for (size_t i = num; i < count; i++)
        hf_elements.items[i] = value;
    hf_elements.num = (int64_t)count;
    adopt_copies(num, count > num ? count - num : 0);
}

HF_OFFER(22, reverse, true)
{
    HF_FUZZ_CALL(adapter->reverse(c));
    hf_list_reverse(&hf_elements);
}

static int64_t rank(uint64_t item)
{
    return hf_item_value(item);
}

/* Equal elements may fall either way, so the model checks their places and then adopts them. */
HF_OFFER(23, sort, true)
{
    HF_FUZZ_CALL(adapter->sort(c));
    hf_order_stable_sort(&hf_elements, rank);
    hf_expect_counts();
    HF_FUZZ_QUERY(hf_fuzz_visit_by_index(adapter->get, c, adapter->num(c)));
    hf_expect_visits("contents", &hf_elements, NULL, NULL);
    for (size_t i = 0; i < (size_t)hf_elements.num; i++) {
        HF_FUZZ_EXPECT("order", hf_item_value(hf_elements.items[i]),
                       HF_FUZZ_QUERY(hf_item_value(adapter->get(c, i)), i));
        hf_elements.items[i] = hf_fuzz_visited.first[i];
    }
}

HF_OFFER(24, stable_sort, true)
{
    HF_FUZZ_CALL(adapter->stable_sort(c));
    hf_order_stable_sort(&hf_elements, rank);
}

HF_OFFER(25, find, true, (hf_item, value, hf_fuzz_borrowed_item(hf_any_value())))
{
    size_t first = 0, num = hf_fuzz_model_num();
    while (first < num && hf_item_value(hf_elements.items[first]) != hf_item_value(value))
        first++;
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    HF_FUZZ_EXPECT("result", first < num, HF_FUZZ_CALL(adapter->find(c, value, &found)));
    if (first < num)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(found));
}

static void check(void)
{
    for (size_t i = 0; i < (size_t)hf_elements.num; i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, hf_elements.items[i],
                            HF_FUZZ_QUERY(adapter->get(c, i), i));
    HF_FUZZ_EXPECT_LIVE((size_t)hf_elements.num, hf_elements.items);
}

static void check_iteration(void)
{
    hf_expect_visits_in_order(&hf_elements);
}

static void show(void)
{
    size_t num = adapter->num(c);
    hf_fuzz_visit_by_index(adapter->get, c, num < HF_LIST_CAPACITY ? num : HF_LIST_CAPACITY);
    hf_fuzz_show_items("items", (size_t)hf_elements.num, hf_elements.items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, get);
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    adapter = definition;
    hf_kind kind = {
        .offers = &offers,
        .model = &hf_listed_model,
        .compares_items = adapter->sort || adapter->stable_sort || adapter->find,
        .claims.readers = {"get"},
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    return hf_adapt(name, kind, HF_COMMON_OF(definition));
}
