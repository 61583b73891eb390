/* The capacity: on request, by the growth rules, by rounding, and by the shrinking rule. */
#include "support.h"

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#define HF_ALLOCATOR
#include <holdfast/array.h>

#define HF_NAME ue4
#define HF_T int32_t
#define HF_GROWTH hf_grow_ue4
#include <holdfast/array.h>

static int64_t wish;

static int64_t as_wished(int64_t need, int64_t max)
{
    (void)need, (void)max;
    return wish;
}

#define HF_NAME wishful
#define HF_T int32_t
#define HF_GROWTH as_wished
#define HF_LIMIT 50
#include <holdfast/array.h>

#define HF_NAME keeper
#define HF_T int32_t
#define HF_KEEP_SLACK
#include <holdfast/array.h>

/* An array of 0, 1, 2 and so on. */
static ints counting(const hf_allocator *allocator, int32_t num, int32_t max)
{
    ints a;
    ints_init_with(&a, allocator);
    assert_true(ints_reserve(&a, max));
    for (int32_t i = 0; i < num; i++)
        assert_int_equal(ints_add(&a, i), i);
    return a;
}

static int32_t max_after_free(ints *a)
{
    int32_t max = ints_max(a);
    ints_free(a);
    return max;
}

static int32_t grown(const hf_allocator *allocator, int32_t max, int32_t need)
{
    ints a = counting(allocator, 0, max);
    assert_int_equal(ints_add_zeroed(&a, need), 0);
    return max_after_free(&a);
}

static int32_t grown_by_ue4(int32_t max, int32_t need)
{
    ue4 a = {0};
    assert_true(ue4_reserve(&a, max) && ue4_set_num(&a, need, HF_SHRINK));
    max = ue4_max(&a);
    ue4_free(&a);
    return max;
}

static int32_t shrunk(int32_t max, int32_t num)
{
    ints a = counting(NULL, num + 1, max);
    assert_int_equal(ints_pop(&a), num);
    return max_after_free(&a);
}

static bool is_first(const int32_t *element, void *context)
{
    (void)context;
    return *element == 0;
}

TEST(the_first_allocation_is_the_larger_of_four_and_the_need)
{
    assert_int_equal(grown(NULL, 0, 0), 0);
    assert_int_equal(grown(NULL, 0, 1), 4);
    assert_int_equal(grown(NULL, 0, 4), 4);
    assert_int_equal(grown(NULL, 0, 5), 5);
    assert_int_equal(grown(NULL, 0, 1000), 1000);
}

TEST(a_block_grows_by_three_eighths_and_sixteen)
{
    assert_int_equal(grown(NULL, 1, 10), 29);
    assert_int_equal(grown(NULL, 1, 100), 153);
    assert_int_equal(grown(NULL, 1, 1000), 1391);
    assert_int_equal(grown(NULL, 10, 10), 10);
    for (int32_t need = 2; need < 100; need++)
        assert_int_equal(grown(NULL, need - 1, need), need + 3 * need / 8 + 16);
}

TEST(unreal_4_gives_slack_to_a_first_allocation_above_four)
{
    assert_int_equal(grown_by_ue4(0, 1), 4);
    assert_int_equal(grown_by_ue4(0, 4), 4);
    assert_int_equal(grown_by_ue4(0, 5), 22);
    assert_int_equal(grown_by_ue4(0, 100), 153);
    assert_int_equal(grown_by_ue4(1, 2), 18);
}

TEST(a_users_rule_is_clamped_between_the_need_and_the_limit)
{
    const int64_t cases[][2] = {{INT64_MIN, 10}, {9, 10}, {11, 11}, {51, 50}, {INT64_MAX, 50}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wishful a = {0};
        wish = cases[i][0];
        assert_int_equal(wishful_add_zeroed(&a, 10), 0);
        assert_int_equal(wishful_max(&a), cases[i][1]);
        wishful_free(&a);
    }
}

TEST(max_includes_what_an_allocator_rounds_up)
{
    test_heap heap = {.size_class = power_of_two};
    hf_allocator allocator = test_allocator(&heap);
    assert_int_equal(grown(&allocator, 0, 5), 8);
    assert_int_equal(grown(&allocator, 1, 100), 256);
    ints a = counting(&allocator, 9, 17);
    assert_int_equal(ints_allocated_size(&a), 128);
    ints_shrink(&a);
    size_t requests = heap.requests;
    ints_shrink(&a);
    assert_int_equal(heap.requests, requests);
    assert_int_equal(max_after_free(&a), 16);
}

TEST(reserve_shrink_reset_and_empty_are_exact)
{
    ints a = counting(NULL, 3, 7);
    assert_true(ints_reserve(&a, 5) && ints_max(&a) == 7);
    assert_true(ints_reserve(&a, 8) && ints_max(&a) == 8);
    ints_shrink(&a);
    assert_int_equal(ints_max(&a), 3);
    const int32_t *block = ints_data(&a);
    assert_true(ints_reset(&a, 2) && ints_max(&a) == 3 && ints_data(&a) == block);
    assert_true(ints_reset(&a, 200) && ints_max(&a) == 200);
    assert_true(ints_empty(&a, 6) && ints_max(&a) == 6);
    assert_true(ints_empty(&a, 9) && ints_max(&a) == 9);
    assert_true(ints_empty(&a, 0) && ints_max(&a) == 0);
    assert_null(ints_data(&a));
}

TEST(replacing_the_contents_leaves_exactly_the_capacity_needed)
{
    ints a = counting(NULL, 0, 50), source = counting(NULL, 3, 10);
    assert_true(ints_copy(&a, &source, 2) && ints_max(&a) == 5);
    assert_true(ints_copy(&a, &source, 8) && ints_max(&a) == 11);
    assert_true(ints_fill(&a, 12, 1) && ints_max(&a) == 12);
    assert_true(ints_from_array(&a, INTS(1, 2)) && ints_max(&a) == 2);
    assert_true(ints_filter_by_predicate(&a, &source, is_first, NULL) && ints_max(&a) == 1);
    ints_free(&a);
    ints_free(&source);
}

TEST(removal_shrinks_to_double_under_a_quarter_and_over_64_spare)
{
    assert_int_equal(shrunk(400, 100), 400);
    assert_int_equal(shrunk(401, 100), 200);
    assert_int_equal(shrunk(400, 99), 198);
    assert_int_equal(shrunk(74, 10), 74);
    assert_int_equal(shrunk(75, 10), 20);
    assert_int_equal(shrunk(64, 0), 64);
    assert_int_equal(shrunk(65, 0), 0);
    for (int32_t max = 1; max <= 130; max++)
        for (int32_t num = 0; num < max; num++)
            assert_int_equal(shrunk(max, num), 4 * num < max && max - num > 64 ? 2 * num : max);
}

#define ASSERT_LEAVES(max, removal)                \
    do {                                           \
        ints a = counting(NULL, 11, 100);          \
        (void)(removal);                           \
        assert_int_equal(max_after_free(&a), max); \
    } while (0)

TEST(every_removal_may_shrink)
{
    ASSERT_LEAVES(20, ints_remove_at(&a, 0));
    ASSERT_LEAVES(20, ints_remove_at_swap(&a, 0));
    ASSERT_LEAVES(20, ints_remove_range(&a, 0, 1, HF_SHRINK));
    ASSERT_LEAVES(20, ints_remove_range_swap(&a, 0, 1, HF_SHRINK));
    ASSERT_LEAVES(20, ints_remove(&a, 0));
    ASSERT_LEAVES(20, ints_remove_swap(&a, 0));
    ASSERT_LEAVES(20, ints_remove_single(&a, 0));
    ASSERT_LEAVES(20, ints_remove_single_swap(&a, 0));
    ASSERT_LEAVES(20, ints_remove_all(&a, is_first, NULL));
    ASSERT_LEAVES(20, ints_remove_all_swap(&a, is_first, NULL));
    ASSERT_LEAVES(20, ints_set_num(&a, 10, HF_SHRINK));
    ASSERT_LEAVES(20, ints_set_num_zeroed(&a, 10, HF_SHRINK));
    ASSERT_LEAVES(20, ints_set_num_uninitialized(&a, 10, HF_SHRINK));
}

TEST(a_removal_keeps_the_block_when_asked_or_when_nothing_goes)
{
    ASSERT_LEAVES(100, ints_pop_no_shrink(&a));
    ASSERT_LEAVES(100, ints_remove_range(&a, 0, 1, HF_NO_SHRINK));
    ASSERT_LEAVES(100, ints_remove_range_swap(&a, 0, 1, HF_NO_SHRINK));
    ASSERT_LEAVES(100, ints_set_num(&a, 10, HF_NO_SHRINK));
    ASSERT_LEAVES(100, ints_set_num_zeroed(&a, 10, HF_NO_SHRINK));
    ASSERT_LEAVES(100, ints_set_num_uninitialized(&a, 10, HF_NO_SHRINK));
    ASSERT_LEAVES(100, ints_set_num_unsafe(&a, 10));
    ASSERT_LEAVES(100, ints_remove_range(&a, 3, 0, HF_SHRINK));
    ASSERT_LEAVES(100, ints_remove(&a, 99));
}

TEST(keep_slack_shrinks_only_on_request)
{
    keeper a = {0};
    assert_true(keeper_fill(&a, 100, 1));
    keeper_remove_range(&a, 0, 97, HF_SHRINK);
    (void)keeper_pop(&a);
    assert_int_equal(keeper_max(&a), 100);
    keeper_shrink(&a);
    assert_int_equal(keeper_max(&a), 2);
    keeper_free(&a);
}

TEST(a_shrink_that_fails_keeps_the_block)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    ints a = counting(&allocator, 3, 100);
    const int32_t *block = ints_data(&a);
    heap.exhausted = true;
    ints_remove_at(&a, 0);
    ints_shrink(&a);
    ASSERT_HOLDS(ints, &a, 1, 2);
    assert_true(ints_empty(&a, 1));
    assert_int_equal(heap.requests, 4);
    assert_ptr_equal(ints_data(&a), block);
    assert_int_equal(max_after_free(&a), 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_allocation_is_the_larger_of_four_and_the_need),
        cmocka_unit_test(a_block_grows_by_three_eighths_and_sixteen),
        cmocka_unit_test(unreal_4_gives_slack_to_a_first_allocation_above_four),
        cmocka_unit_test(a_users_rule_is_clamped_between_the_need_and_the_limit),
        cmocka_unit_test(max_includes_what_an_allocator_rounds_up),
        cmocka_unit_test(reserve_shrink_reset_and_empty_are_exact),
        cmocka_unit_test(replacing_the_contents_leaves_exactly_the_capacity_needed),
        cmocka_unit_test(removal_shrinks_to_double_under_a_quarter_and_over_64_spare),
        cmocka_unit_test(every_removal_may_shrink),
        cmocka_unit_test(a_removal_keeps_the_block_when_asked_or_when_nothing_goes),
        cmocka_unit_test(keep_slack_shrinks_only_on_request),
        cmocka_unit_test(a_shrink_that_fails_keeps_the_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
