/* HF_FUZZ_BITS, against a list of zeros and ones. Capacity is the container's to choose. */
#include "kinds/algebra.h"
#include "kinds/listed.h"

static const hf_fuzz_bits *adapter;
static hf_offers offers;

static hf_fuzz_range a_bit(void)
{
    return hf_fuzz_between(0, 1);
}

/* The mark is the start of the last word. */
static hf_fuzz_range an_index(void)
{
    return hf_fuzz_up_to(hf_elements->num - 1, (hf_elements->num - 1) / 64 * 64);
}

static void fill(size_t from, size_t to, bool value)
{
    for (size_t i = from; i < to; i++)
        hf_elements->items[i] = value;
}

static const hf_list *set_indices(void)
{
    static hf_list indices;
    indices.num = 0;
    for (int64_t i = 0; i < hf_elements->num; i++)
        if (hf_elements->items[i])
            indices.items[indices.num++] = (uint64_t)i;
    return &indices;
}

HF_OFFER(0, resize, true, (size_t, count, hf_a_size()), (bool, value, a_bit()))
{
    size_t num = hf_fuzz_model_num();
    if (!hf_added(HF_FUZZ_TRY(adapter->resize(c, count, value)), count > num ? count - num : 0))
        return;
    fill(num, count, value);
    hf_elements->num = (int64_t)count;
}

HF_OFFER_IN_BULK(1, set, true, (size_t, index, an_index()), (bool, value, a_bit()))
{
    HF_FUZZ_CALL(adapter->set(c, index, value));
    hf_elements->items[index] = value;
}

HF_OFFER(2, get, true, (size_t, index, an_index()))
{
    HF_FUZZ_EXPECT("result", hf_elements->items[index], HF_FUZZ_CALL(adapter->get(c, index)));
}

HF_OFFER(3, count, true)
{
    HF_FUZZ_EXPECT("result", set_indices()->num, HF_FUZZ_CALL(adapter->count(c)));
}

HF_OFFER_IN_BULK(10, add, hf_has_room(), (bool, value, a_bit()))
{
    hf_finish_adding(hf_fuzz_model_num(), value, HF_FUZZ_TRY(adapter->add(c, value)));
}

HF_OFFER(11, insert, hf_has_room(), (size_t, index, hf_a_gap()), (bool, value, a_bit()))
{
    hf_finish_adding(index, value, HF_FUZZ_TRY(adapter->insert(c, index, value)));
}

HF_OFFER(12, remove_at, true, (size_t, index, an_index()))
{
    HF_FUZZ_CALL(adapter->remove_at(c, index));
    hf_fuzz_model_remove_at(index);
}

HF_OFFER(13, flip, true, (size_t, index, an_index()))
{
    HF_FUZZ_CALL(adapter->flip(c, index));
    hf_elements->items[index] ^= 1;
}

HF_OFFER(14, flip_all, true)
{
    HF_FUZZ_CALL(adapter->flip_all(c));
    for (int64_t i = 0; i < hf_elements->num; i++)
        hf_elements->items[i] ^= 1;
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
    while (first < num && hf_elements->items[first] != value)
        first++;
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    HF_FUZZ_EXPECT("result", first < num, HF_FUZZ_CALL(adapter->find(c, index, value, &found)));
    if (first < num)
        HF_FUZZ_EXPECT("index", first, HF_FUZZ_QUERY(found));
}

HF_OFFER_IF(HF_RESIZE_HUGE, resize_huge, hf_has_huge_sizes(), true, HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->resize(c, huge, false)));
}

static bool bit_of(const hf_list *bits, int64_t index)
{
    return index < bits->num && bits->items[index];
}

/* Unless the container takes two lengths, `c` is first given the other's. Null if that failed. */
static void *operand(bool itself)
{
    void *source = hf_source(itself);
    size_t count = (size_t)(itself ? hf_elements : hf_other_elements)->num;
    if (!adapter->mixes_lengths && count != hf_fuzz_model_num()) {
        HF_FUZZ_BIND_HERE(count, "%zu", count);
        HF_FUZZ_BIND_HERE(value, "false");
        HF_FUZZ_BODY(resize)(NULL, count, false);
    }
    return adapter->mixes_lengths || count == hf_fuzz_model_num() ? source : NULL;
}

/* Of two lengths it may keep its own or take the other's, as long as no set bit of its own is lost. */
static void finish_combining(hf_combination how, bool itself, bool succeeded)
{
    if (!hf_succeeded(succeeded))
        return;
    const hf_list *from = itself ? hf_elements : hf_other_elements;
    int64_t num = hf_elements->num;
    if (from->num != num && hf_accept_num() == from->num &&
        (from->num > num || how == HF_INTERSECTION))
        num = from->num;
    for (int64_t i = 0; i < num; i++)
        hf_elements->items[i] = hf_is_in_result(how, bit_of(hf_elements, i), bit_of(from, i));
    hf_elements->num = num;
}

#define OFFER_COMBINATION(how, field)                                                 \
    HF_OFFER(HF_ALGEBRA + how, field, true, (bool, itself, hf_itself_or_other(true))) \
    {                                                                                 \
        void *source = operand(itself);                                               \
        if (source)                                                                   \
            finish_combining(how, itself, HF_FUZZ_TRY(adapter->field(c, source)));    \
    }

OFFER_COMBINATION(HF_UNION, union_with)
OFFER_COMBINATION(HF_INTERSECTION, intersect_with)
OFFER_COMBINATION(HF_DIFFERENCE, subtract)
OFFER_COMBINATION(HF_XOR, xor_with)

static bool would_be_clear(hf_combination how, bool itself)
{
    const hf_list *from = itself ? hf_elements : hf_other_elements;
    for (int64_t i = 0; i < hf_elements->num || i < from->num; i++)
        if (hf_is_in_result(how, bit_of(hf_elements, i), bit_of(from, i)))
            return false;
    return true;
}

HF_OFFER(HF_IS_SUBSET, is_subset, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = operand(itself);
    if (source)
        HF_FUZZ_EXPECT("result", would_be_clear(HF_DIFFERENCE, itself),
                       HF_FUZZ_CALL(adapter->is_subset(c, source)));
}

HF_OFFER(HF_IS_DISJOINT, is_disjoint, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = operand(itself);
    if (source)
        HF_FUZZ_EXPECT("result", would_be_clear(HF_INTERSECTION, itself),
                       HF_FUZZ_CALL(adapter->is_disjoint(c, source)));
}

static hf_likeness_of_pair compare_sides(void)
{
    hf_likeness_of_pair exactly = hf_compare_in_order();
    bool is_alike =
        exactly == HF_DIFFERENT && adapter->mixes_lengths && would_be_clear(HF_XOR, false);
    return is_alike ? HF_ALIKE : exactly;
}

static void check(void)
{
    for (size_t i = 0; i < (size_t)hf_elements->num; i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, hf_elements->items[i],
                            HF_FUZZ_QUERY(adapter->get(c, i), i));
}

static void check_iteration(size_t most)
{
    hf_expect_visits_in_order(set_indices(), most);
}

static void show(void)
{
    const hf_list *expected = set_indices();
    hf_fuzz_forget_visits();
    for (size_t i = 0, num = hf_actual_num(); i < num && i < HF_LIST_CAPACITY; i++)
        if (adapter->get(c, i))
            hf_fuzz_visit(i);
    hf_fuzz_show_items("set", (size_t)expected->num, expected->items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_bits_target(const char *name, const hf_fuzz_bits *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, resize);
    HF_FUZZ_REQUIRE_FIELD(name, definition, get);
    HF_REQUIRE_WITH(name, definition, mixes_lengths, num);
    adapter = definition;
    hf_kind kind = {
        .model = hf_listed_model,
        .merges_partly = true,
        .needs_other = HF_HAS_ALGEBRA(adapter),
        .least_huge = 16 * HF_FUZZ_LARGEST_BLOCK,
        .claims.readers = {"get"},
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
        .compare_sides = compare_sides,
        .finish_merge = hf_finish_splice,
    };
    hf_take_offers(&offers, adapter);
    return hf_adapt(name, kind);
}
