/* Where the elements live: the heap, an allocator, the struct; and the kinds of element. */
#include "support.h"

#define HF_NAME ints
#define HF_T int32_t
#include <holdfast/array.h>

#define HF_NAME small
#define HF_T int32_t
#define HF_INLINE 4
#define HF_ALLOCATOR
#include <holdfast/array.h>

#define HF_NAME fixed
#define HF_T int32_t
#define HF_FIXED 3
#include <holdfast/array.h>

typedef struct {
    _Alignas(256) int32_t id;
} aligned;

#define HF_NAME lines
#define HF_T aligned
#define HF_INLINE 2
#define HF_ALLOCATOR
#include <holdfast/array.h>

#define HF_NAME words
#define HF_T const char *
#define HF_STRING
#include <holdfast/array.h>

typedef struct {
    int32_t id;
    char initial;
} person;

static int32_t next_id;

#define HF_NAME people
#define HF_T person
#define HF_EQUAL(a, b) ((a).id == (b).id)
#define HF_KEY char
#define HF_HAS_KEY(element, key) ((element).initial == (key))
#define HF_DEFAULT ((person){next_id++, '?'})
#include <holdfast/array.h>

TEST(an_array_is_a_pointer_and_two_counts)
{
    ints a = {0};
    assert_int_equal(sizeof a, sizeof(void *) == 8 ? 16 : 12);
    assert_null(ints_data(&a));
    assert_true(ints_reserve(&a, 10));
    assert_int_equal(ints_allocated_size(&a), 40);
    ints_free(&a);
}

TEST(inline_elements_spill_to_the_heap_and_come_back)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    small a;
    small_init_with(&a, &allocator);
    assert_int_equal(small_max(&a), 4);
    assert_true(small_append_range(&a, INTS(1, 2, 3, 4)));
    assert_true(heap.requests == 0 && small_allocated_size(&a) == 0);
    assert_true(small_push(&a, 5));
    assert_true(small_max(&a) == 22 && small_allocated_size(&a) == 88 && heap.live == 1);
    ASSERT_HOLDS(small, &a, 1, 2, 3, 4, 5);
    assert_true(small_reserve(&a, 100));
    heap.exhausted = true;
    small_remove_range(&a, 0, 3, HF_SHRINK);
    assert_true(small_max(&a) == 4 && heap.live == 0);
    assert_false(small_append_range(&a, INTS(6, 7, 8)));
    ASSERT_HOLDS(small, &a, 4, 5);
}

TEST(an_inline_array_may_be_moved_bytewise)
{
    small a = {0}, b;
    assert_true(small_append_range(&a, INTS(1, 2)));
    memcpy(&b, &a, sizeof a);
    memset(&a, 0xA5, sizeof a);
    ASSERT_HOLDS(small, &b, 1, 2);
}

TEST(a_fixed_array_refuses_one_more)
{
    fixed a = {0};
    assert_int_equal(sizeof a, 4 * sizeof(int32_t));
    assert_true(fixed_limit() == 3 && fixed_from_array(&a, INTS(1, 2, 3)));
    assert_int_equal(fixed_add(&a, 4), HF_NONE);
    assert_false(fixed_insert(&a, 0, 4) || fixed_reserve(&a, 4) || fixed_fill(&a, 4, 0));
    assert_false(fixed_append(&a, &a) || fixed_copy(&a, &a, 1) || fixed_reset(&a, 4));
    ASSERT_HOLDS(fixed, &a, 1, 2, 3);
    assert_true(fixed_empty(&a, 0) && fixed_max(&a) == 3 && fixed_allocated_size(&a) == 0);
}

TEST(move_takes_the_allocator_and_copy_and_free_keep_it)
{
    test_heap first = {0}, second = {0};
    hf_allocator from_first = test_allocator(&first), from_second = test_allocator(&second);
    small a, b;
    small_init_with(&a, &from_first);
    small_init_with(&b, &from_second);
    assert_true(small_fill(&a, 10, 1) && small_copy(&b, &a, 0));
    assert_true(first.live == 1 && second.live == 1);
    const int32_t *block = small_data(&b);
    small_move(&a, &b);
    assert_ptr_equal(small_data(&a), block);
    assert_int_equal(first.live, 0);
    small_free(&a);
    assert_true(small_reserve(&a, 10) && small_reserve(&b, 10));
    assert_true(first.live == 0 && second.live == 2);
    small_free(&a);
    small_free(&b);
    assert_int_equal(second.live, 0);
}

TEST(over_aligned_elements_stay_aligned)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    const hf_allocator *allocators[] = {NULL, &allocator};
    for (size_t which = 0; which < COUNT(allocators); which++) {
        lines a;
        lines_init_with(&a, allocators[which]);
        for (int32_t i = 0; i < 200; i++) {
            assert_true(lines_push(&a, (aligned){i}));
            assert_int_equal((uintptr_t)lines_data(&a) % 256, 0);
        }
        for (int32_t i = 199; i >= 0; i--) {
            assert_int_equal((uintptr_t)lines_data(&a) % 256, 0);
            assert_int_equal(lines_pop(&a).id, i);
        }
        lines_free(&a);
    }
}

TEST(strings_compare_by_their_text)
{
    words a = {0};
    char same[] = "two";
    assert_true(words_push(&a, "one") && words_push(&a, "two"));
    assert_int_equal(words_add_unique(&a, same), 1);
    assert_int_equal(words_find(&a, "tw"), HF_NONE);
    assert_int_equal(words_find(&a, NULL), HF_NONE);
    assert_true(words_push(&a, NULL));
    assert_int_equal(words_find(&a, NULL), 2);
    assert_int_equal(words_find(&a, ""), HF_NONE);
    assert_int_equal(words_remove(&a, same), 1);
    words_free(&a);
}

TEST(structs_have_their_own_equality_key_and_default)
{
    people a = {0};
    next_id = 10;
    assert_int_equal(people_add_defaulted(&a, 3), 0);
    assert_int_equal(next_id, 13);
    people_at(&a, 2)->initial = 'k';
    assert_int_equal(people_find(&a, (person){11, 'x'}), 1);
    assert_int_equal(people_index_of_by_key(&a, 'k'), 2);
    assert_int_equal(people_find_by_key(&a, '?')->id, 10);
    assert_null(people_find_by_key(&a, 'x'));
    people_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_is_a_pointer_and_two_counts),
        cmocka_unit_test(inline_elements_spill_to_the_heap_and_come_back),
        cmocka_unit_test(an_inline_array_may_be_moved_bytewise),
        cmocka_unit_test(a_fixed_array_refuses_one_more),
        cmocka_unit_test(move_takes_the_allocator_and_copy_and_free_keep_it),
        cmocka_unit_test(over_aligned_elements_stay_aligned),
        cmocka_unit_test(strings_compare_by_their_text),
        cmocka_unit_test(structs_have_their_own_equality_key_and_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
