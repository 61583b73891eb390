/* Where an item's bytes lie, and the poison around them. Both need ASan. */
#include "tests/testing.h"

#include <sanitizer/asan_interface.h>

static void a_read_past_one_is_caught_at_either_alignment(void **state)
{
    (void)state;
    for (int least = 0; least < 2; least++) {
        hf_items_reset();
        hf_item_use_text(HF_ITEM_TEXT_LENGTHS);
        hf_fuzz_use_least_alignment(least);
        for (uint32_t value = 0; value < 20; value++) {
            size_t size = 0;
            const char *bytes = hf_item_bytes(hf_item_borrowed(value), &size);
            assert_int_equal((uintptr_t)bytes % 2, least);
            assert_int_equal((uintptr_t)hf_item_text(hf_item_borrowed(value)) % 2, least);
            assert_true(least || __asan_address_is_poisoned(bytes - 1));
            assert_true(__asan_address_is_poisoned(bytes + size));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_past_one_is_caught_at_either_alignment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
