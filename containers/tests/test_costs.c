/* What an operation costs at 1e5 and 1e6 elements, in allocations, bytes moved, comparisons and
 * hashes. Each bound is that of the operation's promise, and is the same for both sizes. */
#include "support.h"

#include <math.h>

#include <holdfast/bit_array.h>
#include <holdfast/object.h>

static struct counts {
    double allocations, moved, comparisons, hashes, reports;
} counts;

#define HF_NAME numbers
#define HF_T uint64_t
#define HF_LESS(a, b) (counts.comparisons++, (a) < (b))
#define HF_ALLOCATOR
#include <holdfast/array.h>

#define HF_NAME fixed
#define HF_T uint64_t
#define HF_LESS(a, b) (counts.comparisons++, (a) >> 48 < (b) >> 48)
#define HF_FIXED 1000000
#include <holdfast/array.h>

#define HF_NAME slots
#define HF_T uint64_t
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/sparse_array.h>

#define HF_NAME table
#define HF_KEY uint64_t
#define HF_VALUE uint64_t
#define HF_EQUAL(a, b) (counts.comparisons++, (a) == (b))
#define HF_HASH(a) (counts.hashes++, (a))
#define HF_LESS(a, b) ((a) < (b))
#define HF_ALLOCATOR
#include <holdfast/map.h>

#define HF_NAME chains
#define HF_KEY uint64_t
#define HF_VALUE uint64_t
#define HF_EQUAL(a, b) (counts.comparisons++, (a) == (b))
#define HF_HASH(a) (counts.hashes++, (a))
#define HF_VALUE_EQUAL(a, b) (counts.comparisons++, (a) == (b))
#include <holdfast/multimap.h>

typedef struct {
    double x, y;
} point;

#define HF_NAME points
#define HF_T point
#define HF_EQUAL(a, b) (counts.comparisons++, (a).x == (b).x && (a).y == (b).y)
#define HF_HASH(p) (isnan((p).x) ? 0 : hf_hash_combine((uint64_t)(p).x, (uint64_t)(p).y))
#define HF_NO_SORT
#include <holdfast/set.h>

/* It counts as if every reallocation moved its block. */
static void *counted_reallocate(void *context, void *block, size_t old_size, size_t size,
                                size_t align)
{
    (void)context;
    counts.allocations++;
    counts.moved += (double)(old_size < size ? old_size : size);
    return hf_reallocate(NULL, block, old_size, size, align);
}

static void counted_release(void *context, void *block, size_t size, size_t align)
{
    (void)context;
    hf_release(NULL, block, size, align);
}

static const hf_allocator counted = {counted_reallocate, counted_release, NULL, NULL};
static int32_t n;
static double log_n;

static void expect(const char *what, double cost, double most)
{
    print_message("%7d: %s: %.2f\n", n, what, cost);
    assert_true(cost <= most);
}

/* Does something n times, and counts only that. */
#define COUNTING(statement)         \
    counts = (struct counts){0};    \
    for (int32_t i = 0; i < n; i++) \
    statement

static uint64_t key(int64_t i)
{
    return hf_hash_mix((uint64_t)i);
}

/* Growth by 11/8 takes 2.2 allocations for each doubling, and moves 11/3 of the final size. */
static void expect_growth(const char *what, double blocks, double bytes)
{
    print_message("%7d: %s\n", n, what);
    expect("  allocations", counts.allocations, 2.2 * blocks * log_n);
    expect("  elements moved for each", counts.moved / n / bytes, 3.75);
}

TEST(the_array)
{
    numbers a;
    numbers_init_with(&a, &counted);
    COUNTING(numbers_add(&a, key(i)));
    expect_growth("array add", 1, 8);
    counts.comparisons = 0;
    numbers_sort(&a);
    expect("sort, comparisons over n log n", counts.comparisons / n / log_n, 1.3);
    COUNTING(numbers_binary_search(&a, key(i)));
    expect("binary_search, comparisons over log n", counts.comparisons / n / log_n, 1.2);
    COUNTING(*numbers_at(&a, i) = key(i));
    assert_true(numbers_stable_sort(&a));
    expect("stable_sort, comparisons over n log n", counts.comparisons / n / log_n, 1.3);
    COUNTING(numbers_pop(&a));
    expect_growth("array pop", 1, 8);
    COUNTING(numbers_heap_push(&a, key(i)));
    expect("heap_push, comparisons", counts.comparisons / n, 2.5);
    COUNTING(numbers_heap_pop(&a));
    expect("heap_pop, comparisons over log n", counts.comparisons / n / log_n, 1);
    numbers_free(&a);
}

TEST(the_fixed_array)
{
    static fixed a;
    fixed_reset(&a, 0);
    COUNTING(fixed_add(&a, key(i) << 48 | (uint64_t)i));
    assert_true(fixed_stable_sort(&a));
    expect("fixed stable_sort, comparisons over n log n", counts.comparisons / n / log_n, 2);
    for (int32_t i = 1; i < n; i++)
        assert_true(*fixed_at(&a, i - 1) < *fixed_at(&a, i));
}

TEST(the_bit_array_and_the_sparse_array)
{
    hf_bit_array bits;
    hf_bit_array_init_with(&bits, &counted);
    COUNTING(hf_bit_array_add(&bits, true));
    expect_growth("bit array add", 1, 1.0 / 8);
    hf_bit_array_free(&bits);
    slots s;
    slots_init_with(&s, &counted);
    COUNTING(slots_add(&s, key(i)));
    expect_growth("sparse array add", 2, 8 + 1.0 / 8);
    COUNTING((slots_remove_at(&s, (int32_t)(key(i) % (uint64_t)n)), slots_add(&s, 0)));
    expect("sparse array churn, allocations", counts.allocations, 0);
    slots_free(&s);
}

static double groups_read(const table *t, uint64_t absent)
{
    uint64_t h = table_filing_(absent);
    hf_probe at = hf_probe_first(t->groups, t->num_groups, h);
    while (at.id != HF_NONE)
        at = hf_probe_next(t->groups, t->num_groups, h, at);
    return (double)(1 + at.steps);
}

TEST(the_map)
{
    table t;
    table_init_with(&t, &counted);
    double bytes = 0, groups = 0;
    COUNTING((table_add(&t, key(i), 0), bytes += (double)table_allocated_size(&t) / (i + 1)));
    expect_growth("map add", 2.5, 16 + 1.0 / 8);
    expect("  hashes", counts.hashes / n, 3);
    expect("  bytes an entry, over all sizes up to n", bytes / n, 33);
    COUNTING(table_contains(&t, key(i)));
    expect("map hit, comparisons", counts.comparisons / n, 1.05);
    COUNTING(groups += groups_read(&t, key(-1 - i)));
    expect("map miss, groups read", groups / n, 1.05);
    COUNTING((table_remove(&t, key(i)), table_add(&t, key(n + i), 0)));
    expect("map churn, hashes for a removal and an add", counts.hashes / n, 5);
    expect("map churn, allocations", counts.allocations, 0);
    table_free(&t);
}

TEST(a_reserve_before_each_add)
{
    table t;
    table_init_with(&t, &counted);
    COUNTING((table_reserve(&t, i + 1), table_add(&t, key(i), 0)));
    expect_growth("map reserve and add", 2.5, 16 + 1.0 / 8);
    expect("  hashes", counts.hashes / n, 3);
    table_free(&t);
}

/* Whatever empties or sorts a table clears each group that is in use afterwards. */
TEST(a_table_that_was_once_large)
{
    table t;
    table_init_with(&t, &counted);
    COUNTING(table_add(&t, key(i), 0));
    int32_t capacity = table_max(&t);
    double groups = 0;
    table_reset(&t, 0);
    COUNTING((table_add(&t, key(i), 0), table_reset(&t, 0), groups += (double)t.num_groups));
    expect("add and reset, groups cleared", groups / n, 1);
    COUNTING(table_add(&t, key(i), 0));
    expect("filling it again, hashes", counts.hashes / n, 3);
    expect("filling it again, allocations", counts.allocations, 0);
    COUNTING(assert_true(i < 5 || table_remove(&t, key(i))));
    table_key_sort(&t);
    expect("key_sort of 5, groups cleared", (double)t.num_groups, 1);
    assert_int_equal(table_max(&t), capacity);
    table_free(&t);
}

TEST(keys_on_a_grid_and_keys_that_are_nan)
{
    points t = {0};
    COUNTING(points_add(&t, (point){(i - i % 1000) / 1000.0, i % 1000}));
    expect("add of a grid's point, comparisons", counts.comparisons / n, 0.1);
    COUNTING(points_add(&t, (point){NAN, 0}));
    expect("add of a NaN, comparisons", counts.comparisons / n, 16);
    COUNTING(points_remove_by_id(&t, n + i));
    expect("removal of a NaN, comparisons", counts.comparisons / n, 1);
    points_free(&t);
}

TEST(multimaps_that_were_filled_alike)
{
    chains t = {0}, u = {0};
    COUNTING((chains_add(&t, 7, key(i)), chains_add(&u, 7, key(i < 2 ? 1 - i : i))));
    counts.comparisons = 0;
    assert_true(chains_equals(&t, &u));
    expect("multimap equals with two pairs exchanged, comparisons", counts.comparisons / n, 5.01);
    chains_at(&u, 0)->value = chains_at(&t, 0)->value;
    chains_at(&u, 1)->value = chains_at(&t, 1)->value;
    counts.comparisons = 0;
    assert_true(chains_equals(&t, &u));
    expect("multimap equals, comparisons", counts.comparisons / n, 1.01);
    chains_free(&t);
    chains_free(&u);
}

TEST(the_multimap_with_one_key)
{
    chains t = {0};
    COUNTING(chains_add(&t, 7, key(i)));
    expect("multimap add, comparisons and hashes", (counts.comparisons + counts.hashes) / n, 2.01);
    COUNTING(chains_remove_by_id(&t, i));
    expect("multimap remove_by_id, the same", (counts.comparisons + counts.hashes) / n, 2.01);
    chains_free(&t);
}

static void count_report(hf_registry *r, hf_object *object)
{
    (void)r, (void)object;
    counts.reports++;
}

TEST(the_registry)
{
    static const hf_class type = {.name = "N", .size = sizeof(hf_object), .report = count_report};
    hf_registry *r = hf_registry_create(&counted, NULL);
    hf_object_spec spec = {.type = &type, .name = "inner"};
    COUNTING(spec.outer = hf_registry_new_object(r, spec, NULL));
    expect("new_object, allocations", counts.allocations / n, 2.01);
    hf_registry_add_to_root(r, spec.outer);
    counts = (struct counts){0};
    assert_true(hf_registry_collect(r, HF_PURGE_ALL) && hf_registry_num(r) > n);
    expect("collect, scans of each object", counts.reports / n, 1.001);
    expect("collect, allocations", counts.allocations, 0);
    assert_true(hf_registry_destroy(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_array),
        cmocka_unit_test(the_bit_array_and_the_sparse_array),
        cmocka_unit_test(the_map),
        cmocka_unit_test(the_multimap_with_one_key),
        cmocka_unit_test(the_fixed_array),
        cmocka_unit_test(a_reserve_before_each_add),
        cmocka_unit_test(a_table_that_was_once_large),
        cmocka_unit_test(keys_on_a_grid_and_keys_that_are_nan),
        cmocka_unit_test(multimaps_that_were_filled_alike),
        cmocka_unit_test(the_registry),
    };
    n = 100000, log_n = 16.61;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    n = 1000000, log_n = 19.93;
    return failed + cmocka_run_group_tests(tests, NULL, NULL);
}
