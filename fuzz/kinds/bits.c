/* HF_FUZZ_BITS, against a list of zeros and ones. Capacity is the container's to choose. */
#include "kinds/kind.h"

static const hf_fuzz_bits *adapter;
static hf_offers offers;

static hf_fuzz_range a_bit(void)
{
    return hf_fuzz_between(0, 1);
}

/* The mark is the start of the last word. */
static hf_fuzz_range an_index(void)
{
    return hf_fuzz_up_to(hf_elements.num - 1, (hf_elements.num - 1) / 64 * 64);
}

static void fill(size_t from, size_t to, bool value)
{
    for (size_t i = from; i < to; i++)
        hf_elements.items[i] = value;
}

static const hf_list *set_indices(void)
{
    static hf_list indices;
    indices.num = 0;
    for (int64_t i = 0; i < hf_elements.num; i++)
        if (hf_elements.items[i])
            indices.items[indices.num++] = (uint64_t)i;
    return &indices;
}

HF_OFFER(0, resize, true, (size_t, count, hf_a_size()), (bool, value, a_bit()))
{
    if (!hf_succeeded(HF_FUZZ_TRY(adapter->resize(c, count, value))))
        return;
    fill(hf_fuzz_model_num(), count, value);
    hf_elements.num = (int64_t)count;
}

HF_OFFER_IN_BULK(1, set, true, (size_t, index, an_index()), (bool, value, a_bit()))
{
    HF_FUZZ_CALL(adapter->set(c, index, value));
    hf_elements.items[index] = value;
}

HF_OFFER(2, get, true, (size_t, index, an_index()))
{
    HF_FUZZ_EXPECT("result", hf_elements.items[index], HF_FUZZ_CALL(adapter->get(c, index)));
}

HF_OFFER(3, count, true)
{
    HF_FUZZ_EXPECT("result", set_indices()->num, HF_FUZZ_CALL(adapter->count(c)));
}

HF_OFFER_IN_BULK(10, add, hf_has_room(), (bool, value, a_bit()))
{
    if (hf_succeeded(HF_FUZZ_TRY(adapter->add(c, value))))
        hf_fuzz_model_insert(hf_fuzz_model_num(), value);
}

HF_OFFER(11, insert, hf_has_room(), (size_t, index, hf_a_gap()), (bool, value, a_bit()))
{
    if (hf_succeeded(HF_FUZZ_TRY(adapter->insert(c, index, value))))
        hf_fuzz_model_insert(index, value);
}

HF_OFFER(12, remove_at, true, (size_t, index, an_index()))
{
    HF_FUZZ_CALL(adapter->remove_at(c, index));
    hf_fuzz_model_remove_at(index);
}

HF_OFFER(13, flip, true, (size_t, index, an_index()))
{
    HF_FUZZ_CALL(adapter->flip(c, index));
    hf_elements.items[index] ^= 1;
}

HF_OFFER(14, flip_all, true)
{
    HF_FUZZ_CALL(adapter->flip_all(c));
    for (int64_t i = 0; i < hf_elements.num; i++)
        hf_elements.items[i] ^= 1;
}

HF_OFFER(15, set_range, true, (size_t, index, hf_a_gap()), (size_t, count, hf_a_span_from(index)),
         (bool, value, a_bit()))
{
    HF_FUZZ_CALL(adapter->set_range(c, index, count, value));
    fill(index, index + count, value);
}

HF_OFFER(16, find, true, (size_t, index, hf_a_gap()), (bool, value, a_bit()))
{
    size_t first = index, num = hf_fuzz_model_num();
    while (first < num && hf_elements.items[first] != value)
        first++;
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    HF_FUZZ_EXPECT("result", first < num, HF_FUZZ_CALL(adapter->find(c, index, value, &found)));
    if (first < num)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(found));
}

static void check(void)
{
    for (size_t i = 0; i < (size_t)hf_elements.num; i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, hf_elements.items[i],
                            HF_FUZZ_QUERY(adapter->get(c, i), i));
}

static void check_iteration(void)
{
    hf_expect_visits_in_order(set_indices());
}

static void show(void)
{
    const hf_list *expected = set_indices();
    hf_fuzz_forget_visits();
    for (size_t i = 0, num = adapter->num(c); i < num && i < HF_LIST_CAPACITY; i++)
        if (adapter->get(c, i))
            hf_fuzz_visit(i);
    hf_fuzz_show_items("set", (size_t)expected->num, expected->items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_bits_target(const char *name, const hf_fuzz_bits *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, resize);
    HF_FUZZ_REQUIRE_FIELD(name, definition, get);
    adapter = definition;
    hf_kind kind = {
        .offers = &offers,
        .model = &hf_listed_model,
        .claims.readers = {"get"},
        .claims.untestable_trait = adapter->owns_items ? ".owns_items" : NULL,
        .claims.why_untestable = "a bit array is given no items",
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    return hf_adapt(name, kind, HF_COMMON_OF(definition));
}
