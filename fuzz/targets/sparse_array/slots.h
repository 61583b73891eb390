/* Part of variant.h: the operations that take, free and walk single slots. */

static bool is_allocated(int64_t index)
{
    return hf_sparse_has(model, index);
}

static bool is_free(int64_t index)
{
    return !is_allocated(index);
}

/* Or so many that even their flags are more than the largest tracked block holds. */
static hf_fuzz_range or_refused(hf_fuzz_range range)
{
    return hf_fuzz_or_huge(range, (int64_t)HF_FUZZ_LARGEST_BLOCK * 8 + 1, INT32_MAX);
}

/* An operation that takes any index does nothing if that slot is in the wrong state for it. */
#define ANY_INDEX hf_fuzz_up_to(model->end - 1, 63)
#define ANY_NEW_INDEX or_refused(hf_fuzz_up_to(HF_SPARSE_SLOTS - 1, model->end))
#define A_SIZE or_refused(hf_fuzz_up_to(HF_SPARSE_SLOTS, model->max))
#define A_VALUE hf_fuzz_between(0, UINT16_MAX)

static bool has_room(void)
{
    return hf_sparse_num(model) < HF_SPARSE_SLOTS;
}

/* Steps the model after a call that was to put `item` there, and says whether it must have. */
static bool took(int64_t index, element item)
{
    bool is_taken = hf_sparse_insert(model, last_heap(), index, item);
    if (!is_taken && OWNS)
        hf_fuzz_discard(item);
    return is_taken;
}

static void expect_added(int64_t index, element item, int32_t result)
{
    HF_FUZZ_EXPECT("result", took(index, item) ? index : -1, result);
}

HF_FUZZ_RULE_IF(0, add, has_room(), (int64_t, value, A_VALUE))
{
    element item = new_element(value);
    expect_added(hf_sparse_next_index(model), item, HF_FUZZ_TRY(subject_add(&a, item), item));
}

static void remove_at(int32_t index)
{
    HF_FUZZ_TRY(subject_remove_at(&a, index), index);
    hf_sparse_remove(model, index);
}

HF_FUZZ_RULE(1, remove_at, (int32_t, index, ANY_INDEX))
{
    if (is_allocated(index))
        remove_at(index);
}

HF_FUZZ_RULE(2, reserve, (int32_t, count, A_SIZE))
{
    bool result = HF_FUZZ_TRY(subject_reserve(&a, count));
    HF_FUZZ_EXPECT("result", hf_sparse_reserve(model, last_heap(), count), result);
}

HF_FUZZ_RULE(3, insert_at, (int32_t, index, ANY_NEW_INDEX), (int64_t, value, A_VALUE))
{
    if (is_allocated(index))
        return;
    element item = new_element(value);
    bool result = HF_FUZZ_TRY(subject_insert_at(&a, index, item), item);
    HF_FUZZ_EXPECT("result", took(index, item), result);
}

HF_FUZZ_RULE(4, emplace_at, (int32_t, index, ANY_NEW_INDEX), (int64_t, value, A_VALUE))
{
    if (is_allocated(index))
        return;
    element item = new_element(value);
    HF_FUZZ_LOCAL(element * place);
    bool result = HF_FUZZ_TRY((place = subject_emplace_at(&a, index)) != NULL);
    HF_FUZZ_EXPECT("result", took(index, item), result);
    if (result)
        HF_FUZZ_CALL(*place = item, item);
}

HF_FUZZ_RULE_IF(5, add_lowest, has_room(), (int64_t, value, A_VALUE))
{
    element item = new_element(value);
    expect_added(hf_sparse_lowest_unused(model), item,
                 HF_FUZZ_TRY(subject_add_lowest(&a, item), item));
}

HF_FUZZ_RULE_IF(6, add_uninitialized, has_room(), (int64_t, value, A_VALUE))
{
    element item = new_element(value);
    int32_t index = HF_FUZZ_TRY(subject_add_uninitialized(&a));
    expect_added(hf_sparse_next_index(model), item, index);
    if (index >= 0)
        HF_FUZZ_CALL(*subject_at(&a, index) = item, index, item);
}

static int64_t allocated_from(int64_t index)
{
    int64_t count = 0;
    while (is_allocated(index + count))
        count++;
    return count;
}

HF_FUZZ_RULE(7, remove_range, (int32_t, index, ANY_INDEX),
             (int32_t, count, hf_fuzz_between(0, allocated_from(index))))
{
    HF_FUZZ_TRY(subject_remove_range(&a, index, count));
    for (int64_t i = 0; i < count; i++)
        hf_sparse_remove(model, index + i);
}

static bool cleared(int32_t slack, bool result)
{
    static const hf_list nothing;
    HF_FUZZ_EXPECT("result", hf_sparse_make_room(model, last_heap(), slack), result);
    if (result)
        hf_sparse_fill(model, &nothing);
    return result;
}

HF_FUZZ_RULE(8, reset, (int32_t, count, A_SIZE))
{
    cleared(count, HF_FUZZ_TRY(subject_reset(&a, count)));
}

HF_FUZZ_RULE(9, empty, (int32_t, count, A_SIZE))
{
    if (cleared(count, HF_FUZZ_TRY(subject_empty(&a, count))))
        lower_capacity(count);
}

static int64_t first_element_from(int64_t index)
{
    while (index < model->end && is_free(index))
        index++;
    return index < model->end ? index : -1;
}

static hf_bit_cursor start_at(int32_t from)
{
    HF_FUZZ_LOCAL(hf_bit_cursor it);
    HF_FUZZ_EXPECT("result", first_element_from(from),
                   HF_FUZZ_TRY((it = subject_first(&a, from)).index, from));
    return it;
}

static hf_bit_cursor step(hf_bit_cursor it)
{
    int64_t next = first_element_from(it.index + 1);
    HF_FUZZ_EXPECT("result", next, HF_FUZZ_TRY((it = subject_next(&a, it)).index));
    return it;
}

/* It removes every so many elements as it comes to them, or none for 0. */
HF_FUZZ_RULE(10, walk, (int32_t, from, hf_fuzz_up_to(model->end + 1, 63)),
             (int, remove_every, hf_fuzz_between(0, 4)))
{
    int visited = 0;
    for (hf_bit_cursor it = start_at(from); it.index >= 0; it = step(it))
        if (remove_every > 0 && ++visited % remove_every == 0)
            remove_at(it.index);
}

HF_FUZZ_RULE(11, find_by_predicate, (uint32_t, remainder, hf_fuzz_between(0, 6)))
{
    int64_t index = first_element_from(0);
    while (index >= 0 && value_of(model->slots[index]) % 7 != remainder)
        index = first_element_from(index + 1);
    HF_FUZZ_EXPECT(
        "result", index,
        HF_FUZZ_TRY(subject_index_of_by_predicate(&a, has_remainder, &(uint32_t){remainder})));
    HF_FUZZ_EXPECT_ITEM(
        "result", index, index < 0 ? 0 : model->slots[index],
        HF_FUZZ_TRY(item_at(subject_find_by_predicate(&a, has_remainder, &(uint32_t){remainder}))));
}

/* Not one of the array's own: many adds, of scattered values with ties. */
HF_FUZZ_RULE(12, add_run,
             (int64_t, count, hf_fuzz_up_to(HF_SPARSE_SLOTS - hf_sparse_num(model), 16)))
{
    for (int64_t i = 0; i < count; i++)
        HF_FUZZ_BODY(add)(state, (i * i * 31 + i * 7) % 41);
}

/* At each element, it removes the one so many slots further on, which the walk has not come to.
   At the element `free_at`, it frees the array. That may be 0 even if there is no slot. */
HF_FUZZ_RULE(13, walk_changing_ahead, (int32_t, distance, hf_fuzz_between(1, 70)),
             (int32_t, free_at, hf_fuzz_or_huge(hf_fuzz_between(-1, model->end - 1), 0, 0)))
{
    for (hf_bit_cursor it = start_at(0); it.index >= 0; it = step(it))
        if (it.index == free_at) {
            HF_FUZZ_TRY(subject_free(&a));
            clear(model);
        } else if (is_allocated(it.index + distance)) {
            remove_at(it.index + distance);
        }
}

/* These take only a slot that is in the right state. */

HF_FUZZ_RULE(14, remove_allocated, (int32_t, index, hf_fuzz_such_that(ANY_INDEX, is_allocated)))
{
    remove_at(index);
}

HF_FUZZ_RULE(15, insert_at_free, (int32_t, index, hf_fuzz_such_that(ANY_INDEX, is_free)),
             (int64_t, value, A_VALUE))
{
    HF_FUZZ_BODY(insert_at)(state, index, value);
}

HF_FUZZ_RULE(16, emplace_at_free, (int32_t, index, hf_fuzz_such_that(ANY_INDEX, is_free)),
             (int64_t, value, A_VALUE))
{
    HF_FUZZ_BODY(emplace_at)(state, index, value);
}
