/* Part of variant.h: making the arrays, and comparing them with their models. */

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_borrow(__BASE_FILE__);
    hf_fuzz_borrow(ELEMENT_FILE);
    if (traits->has_default)
        hf_fuzz_declare("enum { DEFAULT_VALUE = %d };", DEFAULT_VALUE);
    hf_fuzz_declare("#define HF_NAME subject\n#define HF_T element");
    hf_fuzz_copy_lines(__BASE_FILE__, "#define HF_");
    hf_fuzz_declare("#include <holdfast/array.h>");
    hf_fuzz_borrow("targets/array/helpers.h");
    hf_fuzz_write("subject a = {0};\nsubject b = {0};");
    HF_FUZZ_NAME(&a);
    HF_FUZZ_NAME(&b);
#ifdef IS_NUMBER
    hf_fuzz_bind("wrap", "%s", "");
    hf_fuzz_bind("unwrap", "%s", "");
#endif
#ifdef IS_ITS_OWN_KEY
    hf_fuzz_bind("KEY_OF", "%s", "");
#endif
    if (hf_fuzz_reproduces("stable_pointers"))
        hf_fuzz_write("const void *block_of_a, *block_of_b;");
    if (hf_fuzz_reproduces("round_up_alignment"))
        hf_fuzz_write("expected_alignment = _Alignof(element);");
}

static void init(subject *s, unsigned allocator)
{
    HF_FUZZ_CALL(memset(s, 0xA5, sizeof(subject)), s);
    if (allocator == 0)
        HF_FUZZ_CALL(subject_init(s), s);
#ifdef HAS_ALLOCATOR
    else
        HF_FUZZ_CALL(subject_init_with(s, tracked_allocator(allocator)), s, allocator);
#endif
}

static void *create(const unsigned *settings)
{
#ifdef HAS_ALLOCATOR
    unsigned allocator = settings[1];
#else
    unsigned allocator = ((void)settings, 0);
#endif
    start_models(&these_traits, allocator);
    expected_alignment = _Alignof(element);
    for (int i = 0; i < 2; i++)
        arrays[i] = hf_fuzz_reallocate(arrays, NULL, 0, sizeof(subject), _Alignof(subject));
    HF_FUZZ_IF_WRITING(begin_reproducer());
    if (allocator > 0)
        init(&a, allocator);
    else
        memset(&a, 0, sizeof a);
    /* A program reads better with a zeroed `b`, which is as good unless the fault is in `init`. */
    if (allocator > 0 || !hf_fuzz_writing || hf_fuzz_needs_tracked_memory())
        init(&b, allocator);
    else
        memset(&b, 0, sizeof b);
    check_quickly(NULL);
    return arrays;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(subject_free(&a));
    HF_FUZZ_CALL(subject_free(&b));
    for (int i = 0; i < 2; i++)
        hf_fuzz_release(arrays, arrays[i], sizeof(subject), _Alignof(subject));
}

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

static void show_contents(subject *s, const char *label)
{
    const hf_list *list = &side_of(s)->model.list;
    size_t count = 0;
    for (; (int64_t)count < subject_num(s) && count < MOST_ELEMENTS; count++)
        visited[count] = unwrap(subject_data(s)[count]);
    hf_fuzz_show_items(label, (size_t)list->num, list->items, count, visited);
}

static void show(void *state)
{
    (void)state;
    hf_fuzz_show_number("num", num(), subject_num(&a));
    hf_fuzz_show_number("max", side_a->model.capacity.max, subject_max(&a));
    show_contents(&a, "a");
    if (side_b->model.list.num > 0 || subject_num(&b) != 0)
        show_contents(&b, "b");
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(num() + side_b->model.list.num);
}
