/* Part of variant.h: making, showing and destroying the arrays. */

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
