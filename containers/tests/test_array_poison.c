/* Under ASan, exactly the spare capacity of a block is poisoned. */
#include "support.h"

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#define HF_ALLOCATOR
#include <holdfast/array.h>

#define HF_NAME small
#define HF_T int32_t
#define HF_INLINE 4
#include <holdfast/array.h>

#define ASSERT_POISON_AFTER(call)                                                 \
    do {                                                                          \
        (void)(call);                                                             \
        assert_true(ints_slack(&a) > 0);                                          \
        for (int32_t i = 0; i < ints_max(&a); i++)                                \
            assert_int_equal(__asan_address_is_poisoned(a.data + i), i >= a.num); \
    } while (0)

TEST(poison_follows_num)
{
    ints a = {0};
    ASSERT_POISON_AFTER(ints_reserve(&a, 3));
    ASSERT_POISON_AFTER(ints_add(&a, 1));
    ASSERT_POISON_AFTER(ints_append_range(&a, INTS(2, 3, 4)));
    ASSERT_POISON_AFTER(ints_insert_range(&a, 1, INTS(5, 6)));
    ASSERT_POISON_AFTER(ints_add_zeroed(&a, 200));
    ASSERT_POISON_AFTER(ints_pop(&a));
    ASSERT_POISON_AFTER(ints_remove(&a, 0));
    ASSERT_POISON_AFTER(ints_set_num_unsafe(&a, 3));
    ASSERT_POISON_AFTER(ints_copy(&a, &a, 30));
    ASSERT_POISON_AFTER(ints_reset(&a, 0));
    ints_free(&a);
}

TEST(poison_survives_a_failed_reallocation)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    ints a;
    ints_init_with(&a, &allocator);
    ASSERT_POISON_AFTER(ints_add(&a, 1));
    heap.exhausted = true;
    ASSERT_POISON_AFTER(ints_reserve(&a, 50));
    ASSERT_POISON_AFTER(ints_shrink(&a));
    ints_free(&a);
}

static void release_clean(void *context, void *block, size_t size, size_t align)
{
    assert_null(__asan_region_is_poisoned(block, size));
    test_release(context, block, size, align);
}

TEST(an_allocator_gets_its_block_back_clean)
{
    test_heap heap = {0};
    hf_allocator allocator = {test_reallocate, release_clean, NULL, &heap};
    ints a;
    ints_init_with(&a, &allocator);
    ASSERT_POISON_AFTER(ints_add(&a, 1));
    ints_free(&a);
    assert_int_equal(heap.live, 0);
}

TEST(slots_in_the_struct_are_never_poisoned)
{
    small a = {0};
    assert_true(small_push(&a, 1) && small_push(&a, 2));
    (void)small_pop(&a);
    assert_null(__asan_region_is_poisoned(&a, sizeof a));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poison_follows_num),
        cmocka_unit_test(poison_survives_a_failed_reallocation),
        cmocka_unit_test(an_allocator_gets_its_block_back_clean),
        cmocka_unit_test(slots_in_the_struct_are_never_poisoned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
