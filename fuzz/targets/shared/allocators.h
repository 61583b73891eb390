/* Part of heap.h: the allocators that a trace can choose. Traces store their positions, so add new
   ones at the end. Reproducers borrow these. */

/* Not a multiple of any element's size but a byte's, so that a class ends in part of an element. */
static inline size_t steps_of_50(size_t size)
{
    return size <= SIZE_MAX - 49 ? (size + 49) / 50 * 50 : size;
}

static inline size_t powers_of_two(size_t size)
{
    size_t rounded = 16;
    while (rounded < size && rounded <= SIZE_MAX / 2)
        rounded *= 2;
    return rounded < size ? size : rounded;
}

static inline size_t pages(size_t size)
{
    return size <= SIZE_MAX - 4095 ? (size + 4095) / 4096 * 4096 : size;
}

/* Allocator 0 is the default heap. Each has a rounding rule, or null. */
enum { ALLOCATORS = 5 };

static const char *const allocator_names[] = {"heap",          "exact", "steps_of_50",
                                              "powers_of_two", "pages", NULL};

static size_t (*const size_classes[])(size_t) = {NULL, NULL, steps_of_50, powers_of_two, pages};

static hf_allocator tracked_allocators[ALLOCATORS];

/* If it is not 0, a request to round must have this alignment. */
static size_t expected_alignment;

static inline size_t round_up_tracked(void *context, size_t size, size_t align)
{
    if (expected_alignment > 0)
        HF_FUZZ_EXPECT("round_up_alignment", expected_alignment, align);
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
