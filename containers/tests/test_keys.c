/* Keys whose equality is not that of their bits: NaNs, zeros with a sign, and complex numbers. */
#include "support.h"

#include <complex.h>
#include <math.h>

#define HF_NAME reals
#define HF_KEY double
#define HF_VALUE double
#define HF_SCALAR
#define HF_VALUE_SCALAR
#include <holdfast/map.h>

#define HF_NAME samples
#define HF_KEY float
#define HF_VALUE double
#define HF_SCALAR
#define HF_VALUE_SCALAR
#include <holdfast/multimap.h>

#define HF_NAME points
#define HF_T float _Complex
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#include <holdfast/set.h>

static float _Complex point(float real, float imaginary)
{
    float _Complex z;
    memcpy(&z, (float[]){real, imaginary}, sizeof z);
    return z;
}

TEST(the_sign_of_a_zero_makes_no_other_key)
{
    const float parts[] = {0.0F, -0.0F, 1, -1};
    points t = {0};
    for (int i = 0; i < 16; i++)
        points_add(&t, point(parts[i / 4], parts[i % 4]));
    assert_int_equal(points_num(&t), 9);
    assert_int_not_equal(points_hash(point(1, 0)), points_hash(point(0, 1)));
    assert_int_equal(reals_hash(-0.0), reals_hash(0.0));
    assert_int_equal(samples_hash(-0.0F), samples_hash(0.0F));
    points_free(&t);
}

TEST(each_nan_is_a_key_of_its_own_that_only_its_id_reaches)
{
    enum { PAIRS = 1000 };
    reals t = {0}, copy = {0};
    for (int32_t i = 0; i < PAIRS; i++)
        assert_int_equal(reals_add(&t, i % 2 ? NAN : (double)i, i), i);
    assert_false(reals_contains(&t, NAN));
    assert_int_equal(reals_remove(&t, NAN), 0);
    for (int32_t id = 0; id < PAIRS; id += 3)
        reals_remove_by_id(&t, id);
    reals_compact(&t);
    assert_true(reals_copy(&copy, &t));
    reals_value_sort(&copy);
    assert_int_equal(reals_num(&copy), 666);
    HF_MAP_FOR_EACH (reals, it, &copy)
        if (isnan(reals_at(&copy, it.index)->key))
            reals_remove_by_id(&copy, it.index);
    assert_int_equal(reals_num(&copy), 333);
    for (int32_t i = 0; i < PAIRS; i += 2)
        assert_int_equal(reals_contains(&copy, i), i % 3 != 0);
    reals_free(&t);
    reals_free(&copy);
}

TEST(a_multimap_with_a_nan_equals_no_other)
{
    for (int nan_is_key = 0; nan_is_key < 2; nan_is_key++) {
        samples plain = {0}, with_nan = {0};
        samples_add(&plain, 1, 5);
        samples_add(&with_nan, nan_is_key ? NAN : 1, nan_is_key ? 5 : NAN);
        assert_false(samples_equals(&plain, &with_nan));
        assert_false(samples_equals(&with_nan, &plain));
        samples_free(&plain);
        samples_free(&with_nan);
    }
}

TEST(a_reset_reads_no_key_so_borrowed_ones_may_be_freed_first)
{
    names t = {0};
    assert_true(names_reset(&t, 10000));
    for (int32_t round = 0; round < 6; round++) {
        char *text = calloc(2, 1);
        assert_int_equal(names_add(&t, text), 0);
        free(text);
        assert_true(names_reset(&t, round % 3 == 2 ? 5000 : 0));
    }
    names_free(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sign_of_a_zero_makes_no_other_key),
        cmocka_unit_test(each_nan_is_a_key_of_its_own_that_only_its_id_reaches),
        cmocka_unit_test(a_multimap_with_a_nan_equals_no_other),
        cmocka_unit_test(a_reset_reads_no_key_so_borrowed_ones_may_be_freed_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
