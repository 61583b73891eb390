#include "targets/array/fixture.h"

#include "targets/shared/heap.h"

const array_traits *traits;
array_side *side_a, *side_b;
hf_item staged[MOST_ELEMENTS];

static uint32_t serial;

#define MODEL (&side_a->model)

void reset_model(array_side *side, unsigned allocator)
{
    side->model.capacity = (hf_capacity){&traits->rules, size_classes[allocator], 0};
    hf_array_model_free(&side->model);
    side->may_have_moved = true;
}

void start_models(const array_traits *of_variant, unsigned allocator)
{
    static array_side sides[2];
    traits = of_variant;
    serial = 0;
    reset_model(side_a = &sides[0], allocator);
    reset_model(side_b = &sides[1], allocator);
}

int64_t num(void)
{
    return MODEL->list.num;
}

hf_item item_at(int64_t index)
{
    return MODEL->list.items[index];
}

hf_item new_item(int64_t value)
{
    if (traits->owns)
        return hf_fuzz_make((uint32_t)value);
    return (hf_item)(++serial % traits->identities) << 32 | (uint32_t)value;
}

void discard(hf_item item)
{
    if (traits->owns && item != 0)
        hf_fuzz_discard(item);
}

hf_item new_in_series(int64_t value, int64_t index)
{
    return new_item((value + index % 11) % (traits->highest_value + 1));
}

void stage_from(const array_side *side, int64_t first, int64_t count)
{
    memcpy(staged, side->model.list.items + first, (size_t)count * sizeof(hf_item));
}

void stage_repeated(int64_t count, hf_item item)
{
    for (int64_t i = 0; i < count && count <= MOST_ELEMENTS; i++)
        staged[i] = item;
}

bool took(int64_t index, hf_item item)
{
    bool is_taken = hf_array_model_insert(MODEL, last_heap(), index, 1, &item);
    if (!is_taken)
        discard(item);
    return is_taken;
}

/* The model holds, at these indices, what the array should have cloned or made by default. Checks that
   the array holds fresh items of that origin, and gives the model their identities. */
static void adopt(int64_t index, int64_t count)
{
    if (!traits->owns)
        return;
    traits->check_quickly(NULL);
    for (int64_t i = index; i < index + count; i++)
        if (item_at(i) != 0)
            MODEL->list.items[i] = fresh_copy(traits->read(i), item_at(i));
}

static bool gains_slots(filling how, int64_t index, int64_t count)
{
    stage_repeated(count, how == DEFAULTED && traits->has_default ? DEFAULT_VALUE : 0);
    return hf_array_model_insert(MODEL, last_heap(), index, count, staged);
}

/* Takes note of the defaults that the call made, or writes the slots that it left unwritten. */
static void finish_slots(filling how, int64_t index, int64_t count)
{
    if (how == DEFAULTED && traits->has_default)
        adopt(index, count);
    for (int64_t i = 0; i < count && how == UNINITIALIZED; i++)
        traits->write(index + i, MODEL->list.items[index + i] = new_in_series(1, i));
}

void expect_inserted_slots(filling how, int64_t index, int64_t count, bool result)
{
    HF_FUZZ_EXPECT("result", gains_slots(how, index, count), result);
    if (result)
        finish_slots(how, index, count);
}

void expect_added_slots(filling how, int64_t count, int64_t result)
{
    int64_t end = num();
    HF_FUZZ_EXPECT("result", gains_slots(how, end, count) ? end : -1, result);
    if (result != -1)
        finish_slots(how, end, count);
}

void expect_resized(filling how, int64_t count, bool may_shrink, bool result)
{
    if (count > num()) {
        expect_inserted_slots(how, num(), count - num(), result);
        return;
    }
    HF_FUZZ_EXPECT("result", true, result);
    removed(HF_REMOVE_IN_ORDER, count, num() - count, may_shrink);
}

void expect_inserted_copies(int64_t index, int64_t count, bool result)
{
    bool expected = hf_fuzz_refused().clones == 0 &&
                    hf_array_model_insert(MODEL, last_heap(), index, count, staged);
    HF_FUZZ_EXPECT("result", expected, result);
    if (expected)
        adopt(index, count);
}

static bool replaced(bool rebuilds, int64_t count, int64_t slack, bool result)
{
    bool expected = hf_fuzz_refused().clones == 0 &&
                    (rebuilds ? hf_array_model_rebuild
                              : hf_array_model_overwrite)(MODEL, last_heap(), count, staged, slack);
    HF_FUZZ_EXPECT("result", expected, result);
    side_a->may_have_moved = expected && rebuilds;
    return expected;
}

void expect_replaced(bool rebuilds, int64_t count, int64_t slack, bool result)
{
    if (replaced(rebuilds, count, slack, result))
        adopt(0, count);
}

void expect_filtered_copy(int64_t count, int64_t matches, bool result)
{
    if (replaced(true, matches, count - matches, result)) {
        hf_capacity_lower(&MODEL->capacity, last_heap(), matches);
        adopt(0, matches);
    }
}

void removed(hf_removal how, int64_t index, int64_t count, bool may_shrink)
{
    hf_item previous = 0;
    for (int64_t i = index; i < index + count && traits->owns; i++) {
        hf_item item = item_at(i);
        if (hf_item_drop_order(item) == 0)
            continue;
        HF_FUZZ_ASSERT(
            HF_FUZZ_QUERY(hf_item_drop_order(previous) < hf_item_drop_order(item), previous, item),
            HF_FUZZ_OWNERSHIP, "drop_order",
            "expected drops in ascending order, got index %d before a lower one", (int)i);
        previous = item;
    }
    hf_array_model_remove(MODEL, last_heap(), how, index, count, may_shrink);
}

void expect_popped(bool may_shrink, hf_item result)
{
    HF_FUZZ_EXPECT_ITEM("result", num() - 1, item_at(num() - 1), result);
    discard(result);
    removed(HF_REMOVE_IN_ORDER, num() - 1, 1, may_shrink);
}

/* The context is a modulus and a remainder. */
static bool leaves(uint64_t item, const void *context)
{
    const uint32_t *by = context;
    return (by[0] > 0 ? hf_item_value(item) % by[0] : hf_item_value(item)) == by[1];
}

int64_t first_leaving(uint32_t modulus, uint32_t remainder)
{
    return hf_array_model_find(MODEL, leaves, (uint32_t[]){modulus, remainder});
}

int64_t last_leaving(uint32_t modulus, uint32_t remainder)
{
    return hf_array_model_find_last(MODEL, leaves, (uint32_t[]){modulus, remainder});
}

int64_t stage_leaving(const array_side *side, uint32_t modulus, uint32_t remainder)
{
    int64_t count = 0;
    for (int64_t i = 0; i < side->model.list.num; i++)
        if (leaves(side->model.list.items[i], (uint32_t[]){modulus, remainder}))
            staged[count++] = side->model.list.items[i];
    return count;
}

bool has_equal_values(const array_side *side)
{
    bool is_equal = num() == side->model.list.num;
    for (int64_t i = 0; is_equal && i < num(); i++)
        is_equal = hf_item_value(item_at(i)) == hf_item_value(side->model.list.items[i]);
    return is_equal;
}

void expect_removed_single(hf_removal how, hf_item item, int64_t result)
{
    int64_t index = first_leaving(0, hf_item_value(item));
    HF_FUZZ_EXPECT("result", index >= 0, result);
    if (index >= 0)
        removed(how, index, 1, true);
}

void expect_removed_all(hf_removal how, uint32_t modulus, uint32_t remainder, int64_t result)
{
    uint32_t by[] = {modulus, remainder};
    HF_FUZZ_EXPECT("result", hf_array_model_remove_all(MODEL, last_heap(), how, leaves, by),
                   result);
}

bool expect_reserved(int64_t count, bool result)
{
    HF_FUZZ_EXPECT("result", hf_capacity_reserve(&MODEL->capacity, last_heap(), 0, count), result);
    return result;
}
