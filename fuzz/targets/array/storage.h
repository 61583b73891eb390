/* Part of variant.h: an array's life and capacity. */

HF_FUZZ_RULE(43, free)
{
    HF_FUZZ_TRY(subject_free(&a));
    hf_array_model_free(&side_a->model);
}

static void start_again(unsigned allocator)
{
    HF_FUZZ_TRY(subject_free(&a));
    init(&a, allocator);
    reset_model(side_a, allocator);
}

HF_FUZZ_RULE(44, init)
{
    start_again(0);
}

#ifdef HAS_ALLOCATOR
HF_FUZZ_RULE(45, init_with, (unsigned, allocator, hf_fuzz_between(1, 4)))
{
    start_again(allocator);
}
#endif

HF_FUZZ_RULE(46, move, (subject *, source, A_SOURCE))
{
    array_side *from = side_of(source);
    bool gives_block = hf_capacity_heap_bytes(&from->model.capacity) > 0;
    HF_FUZZ_TRY(subject_move(&a, source));
    hf_array_model_move(&side_a->model, &from->model);
    if (!gives_block)
        return;
    side_a->block = from->block;
    side_a->max = from->max;
    if (hf_fuzz_writing && hf_fuzz_reproduces("stable_pointers") && source == &b)
        hf_fuzz_write("block_of_a = block_of_b;");
}

HF_FUZZ_RULE(47, exchange)
{
    HF_FUZZ_CALL(exchange(&a, &b));
    array_side *held = side_a;
    side_a = side_b;
    side_b = held;
    side_a->may_have_moved = side_b->may_have_moved = true;
}

HF_FUZZ_RULE(48, reserve, (subject_index, count, a_capacity()))
{
    expect_reserved(count, HF_FUZZ_TRY(subject_reserve(&a, count)));
}

HF_FUZZ_RULE(49, shrink)
{
    HF_FUZZ_TRY(subject_shrink(&a));
    hf_capacity_lower(&side_a->model.capacity, last_heap(), num());
}

HF_FUZZ_RULE(50, reset, (subject_index, count, a_capacity()))
{
    if (expect_reserved(count, HF_FUZZ_TRY(subject_reset(&a, count))))
        side_a->model.list.num = 0;
}

HF_FUZZ_RULE(51, empty, (subject_index, count, a_capacity()))
{
    if (!expect_reserved(count, HF_FUZZ_TRY(subject_empty(&a, count))))
        return;
    side_a->model.list.num = 0;
    hf_capacity_lower(&side_a->model.capacity, last_heap(), count);
}
