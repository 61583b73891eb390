/* The multimap: the order of a key's values, and what adding one costs. */
#include "support.h"

static long comparisons;

#define HF_NAME tags
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_EQUAL(a, b) (comparisons++, (a) == (b))
#define HF_HASH(a) (a)
#define HF_VALUE_SCALAR
#include <holdfast/multimap.h>

static tags under_key_1(int32_t count, const int32_t *values)
{
    tags t = {0};
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(tags_add(&t, 1, values[i]), i);
    return t;
}

static void assert_values(const tags *t, int32_t count, const int32_t *expected)
{
    int32_t actual[16];
    assert_int_equal(tags_num_for_key(t, 1), count);
    assert_int_equal(tags_multi_find(t, 1, 16, actual), count);
    assert_memory_equal(actual, expected, (size_t)count * sizeof *actual);
}

TEST(values_stay_in_the_order_added_whatever_their_ids)
{
    tags t = under_key_1(INTS(10, 20, 30, 40));
    tags_remove_by_id(&t, 0);
    tags_remove_by_id(&t, 1);
    assert_int_equal(tags_add(&t, 1, 50), 1);
    assert_values(&t, INTS(30, 40, 50));
    tags_compact(&t);
    assert_values(&t, INTS(30, 40, 50));
    assert_int_equal(*tags_find(&t, 1), 30);
    assert_int_equal(tags_remove(&t, 1), 3);
    assert_true(tags_is_empty(&t));
    tags_free(&t);
}

TEST(pairs_are_found_and_removed_by_value)
{
    tags t = under_key_1(INTS(7, 8, 7, 9, 7));
    assert_int_equal(tags_add_unique(&t, 1, 9), 3);
    assert_int_equal(tags_add_unique(&t, 2, 9), 5);
    assert_null(tags_find_pair(&t, 2, 7));
    assert_int_equal(tags_remove_single(&t, 1, 7), 1);
    assert_values(&t, INTS(8, 7, 9, 7));
    assert_int_equal(tags_remove_pair(&t, 1, 7), 2);
    assert_values(&t, INTS(8, 9));
    assert_true(tags_append(&t, &t));
    assert_values(&t, INTS(8, 9, 8, 9));
    tags_free(&t);
}

TEST(a_loop_over_one_key_may_remove_the_pair_that_it_stands_on)
{
    tags t = under_key_1(INTS(2, 3, 4, 6, 7, 8));
    tags_add(&t, 2, 2);
    HF_MULTIMAP_FOR_KEY (tags, id, &t, 1)
        if (tags_at(&t, id)->value % 2 == 0)
            tags_remove_by_id(&t, id);
    assert_values(&t, INTS(3, 7));
    int32_t sum = 0;
    HF_MULTIMAP_FOR_EACH (tags, it, &t)
        sum += tags_at(&t, it.index)->value;
    assert_int_equal(sum, 12);
    tags_free(&t);
}

TEST(equality_counts_each_pair_in_any_order)
{
    tags a = under_key_1(INTS(1, 1, 2)), b = under_key_1(INTS(2, 1, 1));
    tags c = under_key_1(INTS(1, 2, 2));
    assert_true(tags_equals(&a, &b));
    assert_false(tags_equals(&a, &c));
    tags_free(&a);
    tags_free(&b);
    tags_free(&c);
}

/* Every pair but the first and the last is poisoned, so an add that walked the chain would fail. */
TEST(an_add_touches_only_the_ends_of_its_chain)
{
    enum { VALUES = 10000 };
    comparisons = 0;
    tags t = {0};
    assert_true(tags_reserve(&t, VALUES));
    for (int32_t i = 0; i < VALUES; i++) {
        tags_add(&t, 1, i);
        if (i > 1)
            HF_POISON(tags_at(&t, i - 1), sizeof(tags_pair));
    }
    assert_int_equal(comparisons, VALUES - 1);
    tags_free(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_stay_in_the_order_added_whatever_their_ids),
        cmocka_unit_test(pairs_are_found_and_removed_by_value),
        cmocka_unit_test(a_loop_over_one_key_may_remove_the_pair_that_it_stands_on),
        cmocka_unit_test(equality_counts_each_pair_in_any_order),
        cmocka_unit_test(an_add_touches_only_the_ends_of_its_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
