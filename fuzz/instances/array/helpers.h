/* Part of bind.h: what the calls of functions.h need beside the array. Reproducers borrow these. */

#if HAS_ALLOCATOR
static hf_allocator allocators[ALLOCATORS];

static size_t round_up(void *context, size_t size, size_t align)
{
    HF_FUZZ_EXPECT("round_up_alignment", _Alignof(element), align);
    return size_classes[(hf_allocator *)context - allocators](size);
}

/* It writes over the block, which must no longer be poisoned. */
static void release(void *context, void *block, size_t size, size_t align)
{
    hf_fuzz_release(context, memset(block, 0, size), size, align);
}

/* Each is its own context, and so the owner of its blocks. */
static const hf_allocator *allocator_for(unsigned number)
{
    allocators[number] = (hf_allocator){
        hf_fuzz_reallocate, release, size_classes[number] ? round_up : NULL, &allocators[number]};
    return &allocators[number];
}
#endif

static hf_item item_in(element value)
{
    return unwrap(&value);
}

static bool accepts(const element *candidate, void *context)
{
    array_filter *filter = context;
    filter->calls++;
    return array_filter_accepts(filter, VALUE_OF(unwrap(candidate)));
}

static int64_t position(subject *a, const element *pointer)
{
    return pointer ? pointer - subject_data(a) : -1;
}

static int64_t loop(subject *a, hf_item *out)
{
    int64_t count = 0;
    HF_ARRAY_FOR_EACH (subject, it, a)
        out[count++] = unwrap(it);
    return count;
}

static int64_t loop_const(const subject *a, hf_item *out)
{
    int64_t count = 0;
    HF_ARRAY_FOR_EACH_CONST (subject, it, a)
        out[count++] = unwrap(it);
    return count;
}
