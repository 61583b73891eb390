/* A sequence's operations that add many elements, or copies: from an array, from itself, or from
   another sequence. */
#include "kinds/sequence.h"

static const hf_fuzz_sequence *adapter;
static hf_offers offers;

/* Items with the values from `first` up, in a block that just holds them. */
static hf_item *new_items(size_t count, uint32_t first)
{
    hf_item *items = hf_fuzz_scratch(count * sizeof *items);
    const char *array = hf_fuzz_writing ? hf_fuzz_bind_array("items", "hf_item", count) : NULL;
    for (size_t i = 0; i < count; i++) {
        uint64_t value = ((uint64_t)first + i) % (uint64_t)(hf_highest_value() + 1);
        items[i] = hf_make_as(HF_ITEM_VALUE, (uint32_t)value);
        HF_FUZZ_WRITE("%s[%zu] = %s;", array, i, hf_fuzz_item_code(items[i]));
    }
    return items;
}

static void finish_adding_many(size_t index, hf_item *items, size_t count, bool succeeded)
{
    if (hf_added(succeeded, count)) {
        hf_settle_taken(HF_ITEM_VALUE, items, count);
        hf_list_insert(hf_elements, (int64_t)index, (int64_t)count, items);
    }
    for (size_t i = 0; i < count && !succeeded; i++)
        hf_settle_refused(items[i]);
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

/* The model has the originals there. A container that owns its items must have cloned each. */
static void adopt_copies(size_t index, size_t count)
{
    hf_expect_counts();
    for (size_t i = index; hf_owns(HF_ITEM_VALUE) && i < index + count; i++) {
        uint32_t value = hf_item_value(hf_elements->items[i]), earlier = hf_item_earlier_count();
        if (hf_elements->items[i] == HF_ITEM_NULL)
            continue;
        HF_FUZZ_LOCAL(hf_item got = 0);
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_item_is_new(got = adapter->get(c, i), value, earlier), i,
                                     value, earlier),
                       HF_FUZZ_OWNERSHIP, "fresh_copy",
                       "expected a new clone of %" PRIu32 " at index %zu, got %" PRIu32
                       " (item %" PRIu32 ")",
                       value, i, hf_item_value(got), hf_item_identity(got));
        hf_elements->items[i] = got;
    }
}

static void finish_copying(size_t index, const hf_item *from, size_t count, bool succeeded)
{
    static hf_list originals;
    if (!hf_added(succeeded, count))
        return;
    originals.num = 0;
    hf_list_insert(&originals, 0, (int64_t)count, from);
    hf_list_insert(hf_elements, (int64_t)index, originals.num, originals.items);
    adopt_copies(index, count);
}

HF_OFFER(18, append_self, hf_elements->num <= hf_offered_room())
{
    size_t num = hf_fuzz_model_num();
    finish_copying(num, hf_elements->items, num, HF_FUZZ_TRY(adapter->append_self(c)));
}

HF_OFFER(19, add_own, hf_has_room(), (size_t, from, hf_an_index()))
{
    finish_copying(hf_fuzz_model_num(), hf_elements->items + from, 1,
                   HF_FUZZ_TRY(adapter->add_own(c, from)));
}

HF_OFFER(20, insert_own, hf_has_room(), (size_t, index, hf_a_gap()), (size_t, from, hf_an_index()))
{
    finish_copying(index, hf_elements->items + from, 1,
                   HF_FUZZ_TRY(adapter->insert_own(c, index, from)));
}

static size_t growth_to(size_t count)
{
    return count > hf_fuzz_model_num() ? count - hf_fuzz_model_num() : 0;
}

/* A container that owns nothing keeps the very item. */
HF_OFFER(21, resize, true, (size_t, count, hf_a_size()),
         (hf_item, value, hf_owns(HF_ITEM_VALUE) ? hf_a_lent_item() : hf_a_new_item()))
{
    size_t num = hf_fuzz_model_num(), growth = growth_to(count);
    if (!hf_added(HF_FUZZ_TRY(adapter->resize(c, count, value)), growth))
        return;
    for (size_t i = num; i < count; i++)
        hf_elements->items[i] = value;
    hf_elements->num = (int64_t)count;
    adopt_copies(num, growth);
}

/* New elements hold anything, so it grows only if `set` can fill them without dropping that. */
HF_OFFER(27, set_num, true,
         (size_t, count, adapter->set && !hf_owns(HF_ITEM_VALUE) ? hf_a_size() : hf_a_gap()))
{
    size_t num = hf_fuzz_model_num();
    if (!hf_added(HF_FUZZ_TRY(adapter->set_num(c, count)), growth_to(count)))
        return;
    hf_elements->num = (int64_t)count;
    hf_expect_num();
    hf_item fill = num < count ? hf_make_as(HF_ITEM_VALUE, 1) : 0;
    for (size_t i = num; i < count; i++) {
        HF_FUZZ_CALL(adapter->set(c, i, fill), i, fill);
        hf_elements->items[i] = fill;
    }
}

HF_OFFER(30, slice, true, (size_t, index, hf_a_gap()), (size_t, count, hf_a_span_from(index)))
{
    HF_FUZZ_LOCAL(void *duplicate);
    if (!hf_succeeded(HF_FUZZ_TRY((duplicate = adapter->slice(c, index, count)) != NULL)))
        return;
    hf_expect_num();
    hf_check_contents();
    hf_elements->num = (int64_t)(index + count);
    hf_list_remove(hf_elements, 0, (int64_t)index);
    hf_go_on_with(duplicate);
}

static bool other_is_offered(void)
{
    return hf_other_elements->num <= hf_offered_room();
}

HF_OFFER(31, append_from, other_is_offered())
{
    void *source = hf_source(false);
    finish_copying(hf_fuzz_model_num(), hf_other_elements->items, (size_t)hf_other_elements->num,
                   HF_FUZZ_TRY(adapter->append_from(c, source)));
}

HF_OFFER(32, insert_from, other_is_offered(), (size_t, index, hf_a_gap()))
{
    void *source = hf_source(false);
    finish_copying(index, hf_other_elements->items, (size_t)hf_other_elements->num,
                   HF_FUZZ_TRY(adapter->insert_from(c, index, source)));
}

HF_OFFER(33, splice, other_is_offered(), (size_t, index, hf_a_gap()))
{
    void *source = hf_source(false);
    if (hf_added(HF_FUZZ_TRY(adapter->splice(c, index, source)), (size_t)hf_other_elements->num))
        hf_move_from_other(index, hf_other_elements->num);
}

HF_OFFER(34, split, hf_other_elements->num == 0, (size_t, index, hf_a_gap()))
{
    void *source = hf_source(false);
    if (!hf_succeeded(HF_FUZZ_TRY(adapter->split(c, index, source))))
        return;
    hf_list_insert(hf_other_elements, 0, hf_elements->num - (int64_t)index,
                   hf_elements->items + index);
    hf_elements->num = (int64_t)index;
}

HF_OFFER_IF(HF_RESIZE_HUGE, resize_huge,
            (adapter->resize || adapter->set_num) && hf_has_huge_sizes(), true, HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    if (adapter->resize)
        HF_FUZZ_EXPECT("result", false,
                       HF_FUZZ_CALL(adapter->resize(c, huge, hf_item_borrowed(1))));
    if (adapter->set_num)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->set_num(c, huge)));
}

/* It must refuse before it reads an item, so it is given none. */
HF_OFFER_IF(HF_APPEND_HUGE, append_huge,
            adapter->count_limit > 0 && (adapter->append || adapter->insert_range),
            hf_has_huge_amounts(), HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    const hf_item *items = new_items(0, 0);
    if (adapter->append)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->append(c, items, huge)));
    if (adapter->insert_range)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->insert_range(c, 0, items, huge)));
}

void hf_take_range_offers(const char *name, const hf_fuzz_sequence *definition)
{
    adapter = definition;
    bool makes_copies = adapter->append_self || adapter->add_own || adapter->insert_own ||
                        adapter->resize || adapter->append_from || adapter->insert_from;
    if (makes_copies && hf_owns(HF_ITEM_VALUE) && !adapter->get)
        hf_fuzz_give_up("%s has a function that copies its items, which needs .get", name);
    hf_take_offers(&offers, adapter);
}
