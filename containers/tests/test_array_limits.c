/* A request past a limit, or without memory, is refused with the array unchanged. This program
 * replaces the default heap, so it sees every request. */
#include <stddef.h>

static void *reallocate(void *context, void *block, size_t old_size, size_t size, size_t align);
static void release(void *context, void *block, size_t size, size_t align);
#define HF_REALLOC reallocate
#define HF_FREE release

#include "support.h"

static test_heap heap;

static void *reallocate(void *context, void *block, size_t old_size, size_t size, size_t align)
{
    assert_null(context);
    return test_reallocate(&heap, block, old_size, size, align);
}

static void release(void *context, void *block, size_t size, size_t align)
{
    assert_null(context);
    test_release(&heap, block, size, align);
}

#define HF_NAME ints
#define HF_T int32_t
#include <holdfast/array.h>

#define HF_NAME wide
#define HF_T int32_t
#define HF_INDEX_64
#include <holdfast/array.h>

#define HF_NAME bytes
#define HF_T char
#define HF_INDEX_64
#include <holdfast/array.h>

#define HF_NAME few
#define HF_T int32_t
#define HF_LIMIT 10
#define HF_ALLOCATOR
#include <holdfast/array.h>

/* Asks a full array of 1, 2, 3 for `count` more elements in every way. */
#define ASSERT_REFUSES_MORE(type, a, count)                            \
    do {                                                               \
        const int32_t *block = type##_data(a);                         \
        assert_int_equal(type##_add_uninitialized(a, count), HF_NONE); \
        assert_int_equal(type##_add_zeroed(a, count), HF_NONE);        \
        assert_int_equal(type##_add_defaulted(a, count), HF_NONE);     \
        assert_false(type##_insert_uninitialized(a, 1, count));        \
        assert_false(type##_insert_zeroed(a, 1, count));               \
        assert_false(type##_insert_defaulted(a, 1, count));            \
        assert_false(type##_append_range(a, count, block));            \
        assert_false(type##_insert_range(a, 0, count, block));         \
        assert_false(type##_copy(a, a, count));                        \
        assert_true(type##_data(a) == block && type##_max(a) == 3);    \
        ASSERT_HOLDS(type, a, 1, 2, 3);                                \
    } while (0)

/* The same, for `count` elements in all. */
#define ASSERT_REFUSES_TOTAL(type, a, count)                             \
    do {                                                                 \
        const int32_t *block = type##_data(a);                           \
        assert_false(type##_reserve(a, count));                          \
        assert_false(type##_reset(a, count));                            \
        assert_false(type##_empty(a, count));                            \
        assert_false(type##_fill(a, count, 0));                          \
        assert_false(type##_from_array(a, count, block));                \
        assert_false(type##_set_num(a, count, HF_SHRINK));               \
        assert_false(type##_set_num_zeroed(a, count, HF_SHRINK));        \
        assert_false(type##_set_num_uninitialized(a, count, HF_SHRINK)); \
        assert_true(type##_data(a) == block && type##_max(a) == 3);      \
        ASSERT_HOLDS(type, a, 1, 2, 3);                                  \
    } while (0)

TEST(the_replacement_heap_serves_every_block)
{
    ints a = {0};
    heap = (test_heap){0};
    assert_true(ints_push(&a, 1) && ints_reserve(&a, 9));
    assert_true(heap.requests == 2 && heap.last_request == 36 && heap.live == 1);
    assert_int_equal(test_block_at(&heap, ints_data(&a))->align, _Alignof(int32_t));
    ints_free(&a);
    ints_free(&a);
    assert_int_equal(heap.live, 0);
}

TEST(without_memory_nothing_changes)
{
    ints a = {0};
    heap = (test_heap){0};
    assert_true(ints_from_array(&a, INTS(1, 2, 3)));
    heap.exhausted = true;
    assert_int_equal(ints_add(&a, 4), HF_NONE);
    assert_false(ints_push(&a, 4) || ints_insert(&a, 0, 4) || ints_append(&a, &a));
    assert_false(ints_emplace(&a) || ints_emplace_at(&a, 0));
    ASSERT_REFUSES_MORE(ints, &a, 1);
    ASSERT_REFUSES_TOTAL(ints, &a, 4);
    ints_free(&a);
}

TEST(a_count_past_the_index_range_never_reaches_the_heap)
{
    ints a = {0};
    heap = (test_heap){0};
    assert_int_equal(ints_limit(), PTRDIFF_MAX > INT32_MAX ? INT32_MAX : INT32_MAX / 4);
    assert_true(ints_from_array(&a, INTS(1, 2, 3)));
    ASSERT_REFUSES_MORE(ints, &a, ints_limit() - 2);
    ASSERT_REFUSES_MORE(ints, &a, INT32_MAX);
    assert_int_equal(heap.requests, 1);
    ints_free(&a);
}

TEST(a_count_whose_bytes_overflow_never_reaches_the_heap)
{
    const int64_t wraps_to_16_bytes = (int64_t)(SIZE_MAX / 4) + 5;
    wide a = {0};
    heap = (test_heap){0};
    assert_int_equal(wide_limit(), PTRDIFF_MAX / 4);
    assert_true(wide_from_array(&a, INTS(1, 2, 3)));
    ASSERT_REFUSES_MORE(wide, &a, wide_limit() - 2);
    ASSERT_REFUSES_MORE(wide, &a, wraps_to_16_bytes);
    ASSERT_REFUSES_MORE(wide, &a, INT64_MAX);
    ASSERT_REFUSES_TOTAL(wide, &a, wide_limit() + 1);
    ASSERT_REFUSES_TOTAL(wide, &a, wraps_to_16_bytes);
    ASSERT_REFUSES_TOTAL(wide, &a, INT64_MAX);
    assert_int_equal(heap.requests, 1);
    wide_free(&a);
}

TEST(growth_near_the_limit_asks_for_exactly_the_limit)
{
    ints a = {0};
    bytes b = {0};
    heap = (test_heap){0};
    assert_true(ints_push(&a, 1) && bytes_push(&b, 1));
    heap.exhausted = true;
    assert_int_equal(ints_add_uninitialized(&a, ints_limit() - 9), HF_NONE);
    assert_int_equal(heap.last_request, (size_t)ints_limit() * 4);
    assert_int_equal(bytes_add_uninitialized(&b, bytes_limit() - 9), HF_NONE);
    assert_int_equal(heap.last_request, PTRDIFF_MAX);
    ints_free(&a);
    bytes_free(&b);
}

TEST(a_lowered_limit_can_be_reached_but_not_passed)
{
    few a = {0};
    heap = (test_heap){0};
    assert_true(few_from_array(&a, INTS(1, 2, 3)));
    ASSERT_REFUSES_MORE(few, &a, 8);
    ASSERT_REFUSES_TOTAL(few, &a, 11);
    assert_int_equal(few_add_zeroed(&a, 7), 3);
    assert_int_equal(few_max(&a), 10);
    assert_int_equal(few_add(&a, 1), HF_NONE);
    few_free(&a);
}

TEST(rounding_stops_at_the_limit)
{
    test_heap pages = {.size_class = whole_pages};
    hf_allocator allocator = test_allocator(&pages);
    few a;
    few_init_with(&a, &allocator);
    assert_true(few_push(&a, 1));
    assert_int_equal(few_max(&a), 10);
    few_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replacement_heap_serves_every_block),
        cmocka_unit_test(without_memory_nothing_changes),
        cmocka_unit_test(a_count_past_the_index_range_never_reaches_the_heap),
        cmocka_unit_test(a_count_whose_bytes_overflow_never_reaches_the_heap),
        cmocka_unit_test(growth_near_the_limit_asks_for_exactly_the_limit),
        cmocka_unit_test(a_lowered_limit_can_be_reached_but_not_passed),
        cmocka_unit_test(rounding_stops_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
