/* Items as strings and as bytes, in each shape. */
#include "runtime/random.h"
#include "tests/testing.h"

enum { LOW_VALUES = 600, SAMPLES = 2000 };

static int order_of_bytes(uint32_t x, uint32_t y)
{
    size_t size = 0, other_size = 0;
    const void *bytes = hf_item_bytes(hf_item_borrowed(x), &size);
    const void *other = hf_item_bytes(hf_item_borrowed(y), &other_size);
    int order = memcmp(bytes, other, size < other_size ? size : other_size);
    return order != 0 ? order : (size > other_size) - (size < other_size);
}

static void expect_faithful(uint32_t value)
{
    hf_item item = hf_item_borrowed(value);
    size_t size = 0;
    const void *bytes = hf_item_bytes(item, &size);
    assert_int_equal(hf_item_from_bytes(bytes, size), item);
    assert_int_equal(hf_item_from_text(hf_item_text(item)), item);
    if (value == 0)
        return;
    assert_true(order_of_bytes(value - 1, value) < 0);
    assert_true(strcmp(hf_item_text(item - 1), hf_item_text(item)) < 0);
}

static void start(hf_item_spelling spelling)
{
    hf_items_reset();
    hf_item_use_text(spelling);
}

static void each_shape_keeps_the_order_and_has_a_way_back(void **state)
{
    (void)state;
    for (int spelling = 0; spelling <= HF_ITEM_TEXT_LONG_PREFIX; spelling++) {
        hf_random random = {1};
        start((hf_item_spelling)spelling);
        for (uint32_t value = 0; value < LOW_VALUES; value++)
            expect_faithful(value);
        for (int i = 0; i < SAMPLES; i++)
            expect_faithful((uint32_t)hf_random_bits(&random) >> i % 32);
        expect_faithful(UINT32_MAX);
    }
}

static void expect_bytes(hf_item_spelling spelling, uint32_t value, const char *expected,
                         size_t size)
{
    size_t actual_size = 0;
    start(spelling);
    const void *bytes = hf_item_bytes(hf_item_borrowed(value), &actual_size);
    assert_int_equal(actual_size, size);
    assert_memory_equal(bytes, expected, size);
}

/* Stored traces depend on these. */
static void the_shapes_are_those_of_the_manual(void **state)
{
    (void)state;
    expect_bytes(HF_ITEM_TEXT_SHORT, 0, "", 0);
    expect_bytes(HF_ITEM_TEXT_SHORT, 4, "aab", 3);
    expect_bytes(HF_ITEM_TEXT_SHORT, 14 + 0x120, "bbbaaaaabc", 10);
    expect_bytes(HF_ITEM_TEXT_EXTREMES, 3, "\0\x80", 2);
    expect_bytes(HF_ITEM_TEXT_EXTREMES, 10, "\xFF\0", 2);
    expect_bytes(HF_ITEM_TEXT_FAN, 256, "\xFF", 1);
    expect_bytes(HF_ITEM_TEXT_LENGTHS, 5, "aaaaa", 5);
    expect_bytes(HF_ITEM_TEXT_LONG_STEPS, 5, "////////////a////////////b", 26);
    start(HF_ITEM_TEXT_LONG_PREFIX);
    assert_int_equal(strspn(hf_item_text(hf_item_borrowed(1)), "/"), 300);
}

static void a_key_to_look_for_has_another_address(void **state)
{
    (void)state;
    start(HF_ITEM_TEXT_SHORT);
    hf_item item = hf_item_new(3);
    assert_ptr_equal(hf_item_text(item), hf_item_text(item));
    assert_ptr_not_equal(hf_item_text(item), hf_item_text(hf_item_borrowed(3)));
}

static void least_alignment_changes_no_text(void **state)
{
    (void)state;
    start(HF_ITEM_TEXT_LENGTHS);
    hf_fuzz_use_least_alignment(true);
    for (uint32_t value = 0; value < 20; value++)
        expect_faithful(value);
    hf_fuzz_use_least_alignment(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_keeps_the_order_and_has_a_way_back),
        cmocka_unit_test(the_shapes_are_those_of_the_manual),
        cmocka_unit_test(a_key_to_look_for_has_another_address),
        cmocka_unit_test(least_alignment_changes_no_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
