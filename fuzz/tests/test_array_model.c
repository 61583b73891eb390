/* The model is the oracle, so it is held to the manual's own figures. */
#include "models/array.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const hf_capacity_rules rules = {4, INT32_MAX, 0, hf_model_growth, false};
static const hf_heap_model heap = {.largest_block = 1 << 20};

static int64_t grown(const hf_capacity_rules *of, int64_t max, int64_t need)
{
    hf_capacity capacity = {of, NULL, max};
    return hf_capacity_grow(&capacity, heap, 0, need) ? capacity.max : -1;
}

static int64_t shrunk(int64_t max, int64_t num)
{
    hf_capacity capacity = {&rules, NULL, max};
    hf_capacity_after_removal(&capacity, heap, num);
    return capacity.max;
}

static void growth(void **state)
{
    (void)state;
    assert_int_equal(grown(&rules, 0, 1), 4);
    assert_int_equal(grown(&rules, 0, 10), 10);
    assert_int_equal(grown(&rules, 4, 10), 29);
    assert_int_equal(grown(&rules, 4, 100), 153);
    assert_int_equal(grown(&rules, 4, 1000), 1391);

    const hf_capacity_rules ue4 = {4, 30, 0, hf_model_growth_ue4, false};
    assert_int_equal(grown(&ue4, 0, 4), 4);
    assert_int_equal(grown(&ue4, 0, 10), 29);
    assert_int_equal(grown(&ue4, 0, 20), 30);
    assert_int_equal(grown(&ue4, 0, 31), -1);
}

static void shrinking(void **state)
{
    (void)state;
    assert_int_equal(shrunk(100, 25), 100);
    assert_int_equal(shrunk(100, 24), 48);
    assert_int_equal(shrunk(64, 0), 64);
    assert_int_equal(shrunk(65, 0), 0);
}

static void swap_removal_keeps_the_order_of_what_moves(void **state)
{
    (void)state;
    static hf_list list = {7, {0, 1, 2, 3, 4, 5, 6}};
    hf_list_remove_swap(&list, 1, 2);
    assert_int_equal(list.num, 5);
    assert_memory_equal(list.items, ((uint64_t[]){0, 5, 6, 3, 4}), 5 * sizeof(uint64_t));
    hf_list_remove_swap(&list, 1, 3);
    assert_int_equal(list.num, 2);
    assert_int_equal(list.items[1], 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growth),
        cmocka_unit_test(shrinking),
        cmocka_unit_test(swap_removal_keeps_the_order_of_what_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
