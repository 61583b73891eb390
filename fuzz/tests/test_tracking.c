/* Tracked items, tracked memory and injected failure. Each case is the body of an operation. */
#include "tests/testing.h"

#include <limits.h>

static void (*body)(void);
static size_t pretended_size, checks;
static hf_fuzz_operations operations;

HF_FUZZ_OPERATION(operations, 0, act, NULL, NULL)
{
    body();
}

static void *create(const unsigned *settings)
{
    (void)settings;
    checks = 0;
    return NULL;
}

static void destroy(void *state)
{
    (void)state;
}

static void check(void *state)
{
    (void)state;
    checks++;
}

static size_t size(const void *state)
{
    (void)state;
    return pretended_size;
}

static const hf_fuzz_target target = {
    .operations = &operations,
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .fails_allocations = true,
    .fails_clones = true,
    .hashes_items = true,
    .compares_items = true,
};

static void expect_clean(void (*action)(void), hf_bytes trace)
{
    body = action;
    run_trace(&target, trace, true);
    assert_string_equal(last.failure.message, "");
}

/* Defines a test whose body must end in the failure given. */
#define MISUSE(name, expected_kind, expected_check, expected_operation)  \
    static void name##_body(void);                                       \
    static void name(void **state)                                       \
    {                                                                    \
        (void)state;                                                     \
        body = name##_body;                                              \
        run_trace(&target, BYTES(0, 0), true);                           \
        assert_true(last.failed);                                        \
        assert_int_equal(last.failure.kind, expected_kind);              \
        assert_string_equal(last.failure.check, expected_check);         \
        assert_string_equal(last.failure.operation, expected_operation); \
    }                                                                    \
    static void name##_body(void)

static hf_item dropped(void)
{
    hf_item item = hf_item_new(5);
    hf_item_drop(item);
    return item;
}

static void *block_of_16(void)
{
    return hf_fuzz_reallocate(NULL, NULL, 0, 16, 8);
}

MISUSE(dropping_twice, HF_FUZZ_OWNERSHIP, "double_drop", "act")
{
    hf_item_new(5); /* The live count alone would not show it. */
    hf_item_drop(dropped());
}

MISUSE(comparing_a_dropped_item, HF_FUZZ_OWNERSHIP, "compare_after_drop", "act")
{
    hf_item_equal(hf_item_new(5), dropped());
}

MISUSE(hashing_a_dropped_item, HF_FUZZ_OWNERSHIP, "hash_after_drop", "act")
{
    hf_item_hash(dropped());
}

MISUSE(cloning_a_dropped_item, HF_FUZZ_OWNERSHIP, "clone_after_drop", "act")
{
    hf_item_clone(dropped());
}

MISUSE(dropping_a_damaged_item, HF_FUZZ_OWNERSHIP, "unknown_item", "act")
{
    hf_item_drop(hf_item_new(5) + 1);
}

MISUSE(keeping_a_dropped_item, HF_FUZZ_OWNERSHIP, "early_drop", "act")
{
    HF_FUZZ_EXPECT_LIVE(1, &(hf_item){dropped()});
}

MISUSE(leaking_an_item, HF_FUZZ_LEAK, "missed_drop", "destroy")
{
    hf_item_new(5);
}

MISUSE(leaking_a_block, HF_FUZZ_LEAK, "leaked_block", "destroy")
{
    hf_fuzz_malloc(3);
}

MISUSE(freeing_twice, HF_FUZZ_ALLOCATOR, "unknown_block", "act")
{
    void *block = hf_fuzz_malloc(3);
    hf_fuzz_free(block);
    hf_fuzz_free(block);
}

MISUSE(giving_a_wrong_size, HF_FUZZ_ALLOCATOR, "block_size", "act")
{
    hf_fuzz_reallocate(NULL, block_of_16(), 8, 32, 8);
}

MISUSE(giving_a_wrong_alignment, HF_FUZZ_ALLOCATOR, "block_alignment", "act")
{
    hf_fuzz_release(NULL, block_of_16(), 16, 4);
}

MISUSE(using_a_wrong_allocator, HF_FUZZ_ALLOCATOR, "block_owner", "act")
{
    hf_fuzz_release(&operations, block_of_16(), 16, 8);
}

static unsigned refused_blocks, refused_clones;

/* Shifts a bit into each mask for each of four requests. */
static void ask_four_times(void)
{
    hf_item item = hf_item_new(1);
    hf_fuzz_free(hf_fuzz_malloc(1)); /* Not counted. */
    hf_fuzz_begin_failures();
    for (int i = 0; i < 4; i++) {
        hf_item copy = 0;
        void *block = hf_fuzz_malloc(1);
        refused_blocks = refused_blocks << 1 | !block;
        refused_clones = refused_clones << 1 | !hf_item_try_clone(&copy, item);
        hf_fuzz_free(block);
        if (copy != 0)
            hf_item_drop(copy);
    }
    hf_fuzz_end_failures();
    hf_item_drop(item);
}

static void the_kth_request_of_one_operation_fails(void **state)
{
    (void)state;
    expect_clean(ask_four_times, BYTES(0xF2, 1, 0, 2, 0xF2, 1, 0, 6, 0xF3, 1, 0, 4, 0, 0, 0, 0));
    assert_int_equal(refused_blocks, 0xA0);
    assert_int_equal(refused_clones, 0x40);
}

static void be_refused(void)
{
    unsigned char *block = hf_fuzz_reallocate(NULL, NULL, 0, 100, 256);
    assert_int_equal((uintptr_t)block % 256, 0);
    block[99] = 42;
    hf_fuzz_begin_failures();
    assert_null(hf_fuzz_reallocate(NULL, block, 100, 50, 256));
    assert_null(hf_fuzz_malloc(HF_FUZZ_LARGEST_BLOCK + 1));
    assert_null(hf_fuzz_calloc(SIZE_MAX / 2 + 2, 2));
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    assert_int_equal(refused.shrinks, 1);
    assert_int_equal(refused.growths, 2);
    assert_int_equal(block[99], 42);
    hf_fuzz_release(NULL, block, 100, 256);
}

static void a_refusal_is_reported_and_keeps_the_block(void **state)
{
    (void)state;
    expect_clean(be_refused, BYTES(0xF2, 1, 0, 2, 0, 0));
}

static uint64_t hashes[2];
static int order;

static void hash_and_compare(void)
{
    hf_item one = hf_item_new(1);
    hf_item five = hf_item_new(5);
    hashes[0] = hf_item_hash(one);
    hashes[1] = hf_item_hash(five);
    order = hf_item_compare(one, five);
    hf_item_drop(one);
    hf_item_drop(five);
}

static void settings_weaken_the_hash_and_widen_comparison(void **state)
{
    (void)state;
    expect_clean(hash_and_compare, BYTES(0, 0));
    assert_true(hashes[0] == UINT64_C(0x910A2DEC89025CC1) && order == -1);
    expect_clean(hash_and_compare, BYTES(0xF1, 2, 0, 0, 0, 2, 0xF1, 2, 0, 2, 0, 2, 0, 0));
    assert_true(hashes[0] == hashes[1] && order == -4);
    expect_clean(hash_and_compare, BYTES(0xF1, 2, 0, 0, 0, 4, 0xF1, 2, 0, 2, 0, 4, 0, 0));
    assert_true(hashes[0] == 1 && hashes[1] == 5 && order == INT_MIN);
    expect_clean(hash_and_compare, BYTES(0xF1, 2, 0, 0, 0, 6, 0, 0));
    assert_true(hashes[0] < 4 && hashes[1] < 4);
    expect_clean(hash_and_compare, BYTES(0xF1, 2, 0, 0, 0, 8, 0, 0));
    assert_true(hashes[0] > UINT64_MAX - 4 && hashes[1] > UINT64_MAX - 4);
}

static void only_fuzzing_compares_a_large_state_less_often(void **state)
{
    (void)state;
    body = hash_and_compare;
    pretended_size = 1000;
    run_trace(&target, BYTES(0, 0, 0, 0, 0, 0), true);
    assert_int_equal(checks, 4);
    run_trace(&target, BYTES(0, 0, 0, 0, 0, 0), false);
    assert_int_equal(checks, 2); /* At the start and at the end. */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dropping_twice),
        cmocka_unit_test(comparing_a_dropped_item),
        cmocka_unit_test(hashing_a_dropped_item),
        cmocka_unit_test(cloning_a_dropped_item),
        cmocka_unit_test(dropping_a_damaged_item),
        cmocka_unit_test(keeping_a_dropped_item),
        cmocka_unit_test(leaking_an_item),
        cmocka_unit_test(leaking_a_block),
        cmocka_unit_test(freeing_twice),
        cmocka_unit_test(giving_a_wrong_size),
        cmocka_unit_test(giving_a_wrong_alignment),
        cmocka_unit_test(using_a_wrong_allocator),
        cmocka_unit_test(the_kth_request_of_one_operation_fails),
        cmocka_unit_test(a_refusal_is_reported_and_keeps_the_block),
        cmocka_unit_test(settings_weaken_the_hash_and_widen_comparison),
        cmocka_unit_test(only_fuzzing_compares_a_large_state_less_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
