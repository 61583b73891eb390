/* Part of heap.h: allocators on tracked memory. Reproducers borrow these. */

static hf_allocator tracked_allocators[ALLOCATORS];

static inline size_t round_up_tracked(void *context, size_t size, size_t align)
{
    (void)align;
    return size_classes[(hf_allocator *)context - tracked_allocators](size);
}

/* An arena would hand the block out again, so none of it may still be poisoned. */
static inline void release_tracked(void *context, void *block, size_t size, size_t align)
{
    hf_fuzz_release(context, memset(block, 0, size), size, align);
}

/* Each is its own context, and so the owner of its blocks. */
static inline const hf_allocator *tracked_allocator(unsigned number)
{
    hf_allocator *allocator = &tracked_allocators[number];
    *allocator = (hf_allocator){hf_fuzz_reallocate, release_tracked,
                                size_classes[number] ? round_up_tracked : NULL, allocator};
    return number == 0 ? NULL : allocator;
}
