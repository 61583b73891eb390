/* Reallocation is amortised, at every size, under every growth rule and rounding. */
#include "support.h"

static int64_t (*rule)(int64_t need, int64_t max);

#define HF_NAME ints
#define HF_T int32_t
#define HF_ALLOCATOR
#define HF_GROWTH rule
#include <holdfast/array.h>

enum { LARGEST = 1000, CYCLES = 12 };

/* So much slack that the plain shrinking rule would take it back at the next removal. */
static int64_t generous(int64_t need, int64_t max)
{
    (void)max;
    return 8 * need + 100;
}

typedef void check(test_heap *heap, ints *a);

/* Runs a check on arrays of each size, both full and as empty as removal leaves them. */
static void at_every_size(check *run, size_t (*size_class)(size_t))
{
    for (int32_t num = 0; num <= LARGEST; num++)
        for (int32_t max = num; max <= 4 * num + 64; max += 3 * num + 64) {
            test_heap heap = {.size_class = size_class};
            hf_allocator allocator = test_allocator(&heap);
            ints a;
            ints_init_with(&a, &allocator);
            assert_true(ints_reserve(&a, max) && ints_set_num(&a, num, HF_SHRINK));
            heap.requests = heap.bytes_moved = 0;
            run(&heap, &a);
            ints_free(&a);
        }
}

static void under_every_rule(check *run)
{
    int64_t (*const rules[])(int64_t, int64_t) = {hf_grow_ue5, hf_grow_ue4, generous};
    size_t (*const size_classes[])(size_t) = {NULL, power_of_two, whole_pages};
    for (size_t r = 0; r < COUNT(rules); r++)
        for (size_t s = 0; s < COUNT(size_classes); s++) {
            rule = rules[r];
            at_every_size(run, size_classes[s]);
        }
}

static void hover(test_heap *heap, ints *a)
{
    for (int cycle = 0; cycle < CYCLES; cycle++) {
        assert_true(ints_push(a, cycle));
        (void)ints_pop(a);
    }
    assert_in_range(heap->requests, 0, 2);
    heap->requests = 0;
    for (int cycle = 0; cycle < CYCLES && !ints_is_empty(a); cycle++)
        assert_true(ints_push(a, ints_pop(a)));
    assert_in_range(heap->requests, 0, 2);
}

/* Adds and removes runs of several lengths, and pays for each element at most a constant. */
static void swing(test_heap *heap, ints *a)
{
    const int32_t num = ints_num(a), lengths[] = {3, 70, num / 2, 3 * num + 1};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        heap->bytes_moved = 0;
        for (int cycle = 0; cycle < CYCLES; cycle++) {
            assert_int_equal(ints_add_uninitialized(a, lengths[i]), num);
            ints_remove_range(a, num, lengths[i], HF_SHRINK);
        }
        /* The second term is for settling: two moves of a block that is rounded up to a page. */
        size_t allowed = 4 * (size_t)(CYCLES * lengths[i]) + 2 * (size_t)(2 * num + 1024);
        assert_in_range(heap->bytes_moved / sizeof(int32_t), 0, allowed);
    }
}

TEST(hovering_at_one_size_stops_reallocating)
{
    under_every_rule(hover);
}

TEST(swinging_moves_a_constant_for_each_element)
{
    under_every_rule(swing);
}

TEST(filling_and_draining_move_a_constant_for_each_element)
{
    enum { NUM = 100000 };
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    ints a;
    rule = hf_grow_ue5;
    ints_init_with(&a, &allocator);
    for (int32_t i = 0; i < NUM; i++)
        assert_true(ints_push(&a, i));
    while (!ints_is_empty(&a))
        (void)ints_pop(&a);
    assert_in_range(heap.requests, 1, 50);
    assert_in_range(heap.bytes_moved / sizeof(int32_t), 1, 5 * NUM);
    ints_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hovering_at_one_size_stops_reallocating),
        cmocka_unit_test(swinging_moves_a_constant_for_each_element),
        cmocka_unit_test(filling_and_draining_move_a_constant_for_each_element),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
