/* Part of variant.h: comparing the arrays with their models. */

static hf_item read_slot(int64_t index)
{
    return HF_FUZZ_QUERY(unwrap(subject_data(&a)[index]), index);
}

static void write_slot(int64_t index, hf_item item)
{
    HF_FUZZ_CALL(subject_data(&a)[index] = wrap(item), index, item);
}

/* Compares the sizes, and that the block has not moved without cause. */
static void settle(subject *s, const char *name)
{
    array_side *side = side_of(s);
    HF_FUZZ_EXPECT("num", side->model.list.num, HF_FUZZ_QUERY(subject_num(s), s));
    HF_FUZZ_EXPECT("capacity", side->model.capacity.max, HF_FUZZ_QUERY(subject_max(s), s));
    if (subject_data(s) != side->block && subject_max(s) == side->max && !side->may_have_moved) {
        HF_FUZZ_WRITE("CHECK(subject_data(&%s) == block_of_%s);", name, name);
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "stable_pointers",
                     "expected the same block, as the capacity is the same, got another");
    }
    if (hf_fuzz_writing && hf_fuzz_reproduces("stable_pointers"))
        hf_fuzz_write("block_of_%s = subject_data(&%s);", name, name);
    side->block = subject_data(s);
    side->max = subject_max(s);
    side->may_have_moved = false;
}

static void check_quickly(void *state)
{
    (void)state;
    settle(&a, "a");
    settle(&b, "b");
}

static void check_storage(subject *s)
{
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(!subject_data(s) == !subject_max(s), s), HF_FUZZ_INVARIANT,
                   "storage", "expected null data exactly when the capacity is 0, got %s",
                   subject_data(s) ? "a block" : "null");
    HF_FUZZ_EXPECT("alignment", 0,
                   HF_FUZZ_QUERY((uintptr_t)subject_data(s) % _Alignof(element), s));
#ifdef EXPECTS_POISON
    if (subject_max(s) > subject_num(s) && subject_max(s) > EMBEDDED)
        HF_FUZZ_ASSERT(
            HF_FUZZ_QUERY(__asan_address_is_poisoned(subject_data(s) + subject_num(s)), s),
            HF_FUZZ_INVARIANT, "poison",
            "expected spare capacity to be poisoned, got a readable slot");
#endif
}

/* Returns how many items the array owns. */
static size_t check_contents(subject *s)
{
    const hf_list *list = &side_of(s)->model.list;
    const element *data = subject_data(s);
    size_t owned = 0;
    for (int64_t i = 0; i < list->num; i++)
        if (hf_fuzz_writing || unwrap(data[i]) != list->items[i])
            HF_FUZZ_EXPECT_ITEM("contents", i, list->items[i],
                                HF_FUZZ_QUERY(unwrap(subject_data(s)[i]), s, i));
    for (int64_t i = 0; i < list->num && these_traits.owns; i++)
        if (list->items[i] != 0)
            visited[owned++] = list->items[i];
    HF_FUZZ_EXPECT_LIVE(owned, visited);
    return owned;
}

static void check(void *state)
{
    (void)state;
    check_storage(&a);
    check_storage(&b);
    size_t owned = check_contents(&a);
    HF_FUZZ_EXPECT_LIVE_COUNT(owned + check_contents(&b));
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(num() + side_b->model.list.num);
}
