/* What the containers' tests share: cmocka, and an allocator that checks how it is called. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Pinned, so that every run is the same. A test may change it while no table has elements. */
static uint64_t test_secret __attribute__((unused));
#ifndef HF_HASH_SECRET
#define HF_HASH_SECRET test_secret
#endif

#include <holdfast/core/allocator.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT(items) (sizeof(items) / sizeof(items)[0])

#ifdef HF_POISONS
#define ASSERT_POISONED(address) assert_true(__asan_address_is_poisoned(address))
#else
#define ASSERT_POISONED(address) (void)(address)
#endif

/* The count and the items, as from_array and its like take them. */
#define INTS(...) (int32_t) COUNT(((int32_t[]){__VA_ARGS__})), ((int32_t[]){__VA_ARGS__})

/* Asserts that an array of int32_t holds exactly these elements. */
#define ASSERT_HOLDS(type, a, ...)                                                \
    do {                                                                          \
        const int32_t expected[] = {__VA_ARGS__};                                 \
        assert_int_equal(HF_PASTE(type, _num)(a), COUNT(expected));               \
        assert_memory_equal(HF_PASTE(type, _data)(a), expected, sizeof expected); \
    } while (0)

typedef struct {
    void *start;
    size_t size, align;
} test_block;

typedef struct {
    size_t (*size_class)(size_t size); /* null for no rounding */
    bool exhausted;                    /* refuses every request */
    size_t requests, last_request, bytes_moved, live;
    test_block blocks[8];
} test_heap;

static inline test_block *test_block_at(test_heap *heap, const void *start)
{
    for (size_t i = 0; i < COUNT(heap->blocks); i++)
        if (heap->blocks[i].start == start)
            return &heap->blocks[i];
    fail_msg("the heap has no block at %p", start);
    abort();
}

static inline void test_release(void *context, void *start, size_t size, size_t align)
{
    test_heap *heap = context;
    assert_non_null(start);
    test_block *block = test_block_at(heap, start);
    assert_int_equal(size, block->size);
    assert_int_equal(align, block->align);
    free(start);
    *block = (test_block){0};
    heap->live--;
}

/* Always moves the block, so that ASan sees any pointer that was kept. */
static inline void *test_reallocate(void *context, void *old, size_t old_size, size_t size,
                                    size_t align)
{
    test_heap *heap = context;
    assert_true(size > 0);
    heap->requests++;
    heap->last_request = size;
    if (heap->exhausted)
        return NULL;
    test_block *block = test_block_at(heap, NULL);
    void *start = align > sizeof(void *) ? aligned_alloc(align, size) : malloc(size);
    *block = (test_block){start, size, align};
    heap->live++;
    if (old) {
        size_t kept = old_size < size ? old_size : size;
        memcpy(start, old, kept);
        heap->bytes_moved += kept;
        test_release(heap, old, old_size, align);
    }
    return start;
}

static inline size_t test_round_up(void *context, size_t size, size_t align)
{
    (void)align;
    return ((test_heap *)context)->size_class(size);
}

static inline hf_allocator test_allocator(test_heap *heap)
{
    return (hf_allocator){test_reallocate, test_release, heap->size_class ? test_round_up : NULL,
                          heap};
}

static inline size_t power_of_two(size_t size)
{
    size_t power = 1;
    while (power < size)
        power *= 2;
    return power;
}

static inline size_t whole_pages(size_t size)
{
    return (size + 4095) / 4096 * 4096;
}

#endif
