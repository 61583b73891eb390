/* The bit array: the manual's examples, every offset round a word's edge, its storage and its checks. */
#include "failed_checks.h"

#include <holdfast/bit_array.h>

enum { BITS = 200 };

static bool pattern(int32_t i)
{
    return (i * i + i / 7) % 3 == 0;
}

static hf_bit_array patterned(void)
{
    hf_bit_array a = {0};
    for (int32_t i = 0; i < BITS; i++)
        assert_int_equal(hf_bit_array_add(&a, pattern(i)), i);
    return a;
}

static void assert_slack_is_clear(const hf_bit_array *a)
{
    assert_true(a->num % 64 == 0 || a->words[a->num / 64] >> a->num % 64 == 0);
}

TEST(the_iterator_yields_exactly_the_thirty_set_bits_of_fifty)
{
    hf_bit_array a = {0};
    assert_true(hf_bit_array_fill(&a, 50, false));
    for (int32_t start = 0; start < 50; start += 20)
        hf_bit_array_set_range(&a, start, 10, true);
    int32_t seen = 0;
    HF_BIT_ARRAY_FOR_EACH (it, &a) {
        assert_int_equal(it.index, seen / 10 * 20 + seen % 10);
        seen++;
    }
    assert_int_equal(seen, 30);
    assert_int_equal(hf_bit_array_count(&a), 30);
    hf_bit_array_free(&a);
}

TEST(a_walk_of_two_arrays_stops_at_the_shorter)
{
    hf_bit_array a = patterned(), b = {0};
    assert_true(hf_bit_array_fill(&b, 70, true));
    int32_t seen = 0;
    HF_BIT_ARRAY_FOR_EACH_IN_BOTH (it, &a, &b)
        seen += pattern(it.index) && it.index < 70 ? 1 : 1000;
    assert_int_equal(seen, hf_bit_array_count_range(&a, 0, 70));
    hf_bit_array_free(&a);
    hf_bit_array_free(&b);
}

TEST(insertion_and_removal_work_at_every_offset_and_length)
{
    hf_bit_array a = patterned();
    for (int32_t index = 0; index <= 130; index++) {
        for (int32_t count = 0; count <= 130; count++) {
            assert_true(hf_bit_array_insert_many(&a, index, count, true));
            assert_int_equal(hf_bit_array_count_range(&a, index, count), count);
            assert_int_equal(hf_bit_array_get(&a, index + count), pattern(index));
            hf_bit_array_remove_range(&a, index, count);
            assert_slack_is_clear(&a);
        }
        for (int32_t i = 0; i < BITS; i++)
            assert_int_equal(hf_bit_array_get(&a, i), pattern(i));
    }
    hf_bit_array_free(&a);
}

TEST(bits_that_were_cut_off_do_not_come_back)
{
    hf_bit_array a = {0};
    assert_true(hf_bit_array_fill(&a, 100, true));
    assert_true(hf_bit_array_set_num(&a, 3, true));
    hf_bit_array_not(&a);
    assert_slack_is_clear(&a);
    assert_int_equal(hf_bit_array_add_uninitialized(&a, 97), 3);
    assert_int_equal(hf_bit_array_find(&a, true), HF_NONE);
    hf_bit_array_free(&a);
}

TEST(an_allocator_serves_the_block_and_may_round_or_refuse)
{
    test_heap heap = {.size_class = power_of_two};
    hf_allocator allocator = test_allocator(&heap);
    hf_bit_array a;
    hf_bit_array_init_with(&a, &allocator);
    assert_true(hf_bit_array_fill(&a, 3 * 64, true));
    assert_int_equal(hf_bit_array_max(&a), 4 * 64);
    ASSERT_POISONED(a.words + 3);
    heap.exhausted = true;
    assert_int_equal(hf_bit_array_add_many(&a, 65, false), HF_NONE);
    assert_int_equal(hf_bit_array_count(&a), 3 * 64);
    ASSERT_POISONED(a.words + 3);
    hf_bit_array_free(&a);
    assert_int_equal(heap.live, 0);
}

TEST(a_count_past_the_limit_is_refused_without_a_request)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    hf_bit_array a;
    hf_bit_array_init_with(&a, &allocator);
    assert_int_equal(hf_bit_array_add(&a, true), 0);
    assert_int_equal(hf_bit_array_add_many(&a, INT32_MAX, true), HF_NONE);
    assert_int_equal(heap.requests, 1);
    hf_bit_array_free(&a);
}

TEST(a_bad_index_names_the_function_and_the_values)
{
    static hf_bit_array a;
    a = patterned();
    ASSERT_FAILS("index 200, num 200: expected 0 <= index < num", hf_bit_array_get, &a, BITS);
    ASSERT_FAILS("index -1, num 200: expected 0 <= index < num", hf_bit_array_set, &a, -1, true);
    hf_bit_array_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_iterator_yields_exactly_the_thirty_set_bits_of_fifty),
        cmocka_unit_test(a_walk_of_two_arrays_stops_at_the_shorter),
        cmocka_unit_test(insertion_and_removal_work_at_every_offset_and_length),
        cmocka_unit_test(bits_that_were_cut_off_do_not_come_back),
        cmocka_unit_test(an_allocator_serves_the_block_and_may_round_or_refuse),
        cmocka_unit_test(a_count_past_the_limit_is_refused_without_a_request),
        cmocka_unit_test(a_bad_index_names_the_function_and_the_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
