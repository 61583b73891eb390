/* The mutator, on a made-up shape. */
#include "engine/mutator.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const hf_shape shape = {
    .operation_count = 3,
    .numbers = {0, 5, 200},
    .argument_counts = {[0] = 1, [5] = 0, [200] = 7},
    .value_counts = {[1] = 3},
    .fails = {[HF_ALLOCATIONS] = true},
};

static void expect_offered(const hf_record *record)
{
    if (record->code == HF_CODE_SETTING) {
        assert_int_equal(record->operands[0].offset, 1);
        assert_in_range(record->operands[1].offset, 0, 2);
    } else if (record->code != HF_CODE_FAIL_ALLOC) {
        assert_true(record->code == 0 || record->code == 5 || record->code == 200);
        assert_int_equal(record->count, shape.argument_counts[record->code]);
    }
}

static void mutants_are_whole_records_of_the_target_and_fit(void **state)
{
    (void)state;
    static uint8_t trace[HF_MUTANT_MAX_SIZE];
    size_t size = 0;
    size_t seen[256] = {0};
    for (uint64_t seed = 0; seed < 5000; seed++) {
        size_t capacity = seed % 10 == 0 ? seed / 10 % 40 : sizeof trace;
        size = hf_mutate(&shape, seed, (hf_bytes){trace, size}, (hf_bytes){0}, trace, capacity);
        assert_true(size <= capacity);
        size_t rewritten = 0;
        hf_record record;
        for (hf_bytes rest = {trace, size}; hf_read_record(&rest, &record);) {
            uint8_t bytes[HF_RECORD_MAX_SIZE];
            expect_offered(&record);
            rewritten += hf_write_record(&record, bytes);
            seen[record.code]++;
        }
        assert_int_equal(rewritten, size);
    }
    assert_true(seen[0] && seen[5] && seen[200] && seen[HF_CODE_SETTING] &&
                seen[HF_CODE_FAIL_ALLOC]);
}

static void a_seed_decides_the_mutant(void **state)
{
    (void)state;
    static uint8_t first[HF_MUTANT_MAX_SIZE];
    static uint8_t second[HF_MUTANT_MAX_SIZE];
    for (uint64_t seed = 0; seed < 100; seed++) {
        size_t size = hf_mutate(&shape, seed, (hf_bytes){0}, (hf_bytes){0}, first, sizeof first);
        assert_true(size > 0);
        assert_int_equal(
            hf_mutate(&shape, seed, (hf_bytes){0}, (hf_bytes){0}, second, sizeof second), size);
        assert_memory_equal(first, second, size);
    }
}

/* The most records with `code` in any of 1,000 mutants of one short trace. */
static size_t most_in_a_mutant(uint8_t code, hf_bytes donor)
{
    static const uint8_t trace[] = {5, 0};
    static uint8_t mutant[HF_MUTANT_MAX_SIZE];
    size_t most = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        hf_bytes rest = {mutant, hf_mutate(&shape, seed, (hf_bytes){trace, sizeof trace}, donor,
                                           mutant, sizeof mutant)};
        size_t count = 0;
        for (hf_record record; hf_read_record(&rest, &record);)
            count += record.code == code;
        most = count > most ? count : most;
    }
    return most;
}

static void one_mutation_can_make_a_long_run(void **state)
{
    (void)state;
    assert_true(most_in_a_mutant(0, (hf_bytes){0}) >= 200);
}

static void records_are_spliced_from_the_donor(void **state)
{
    (void)state;
    static const uint8_t donor[] = {77, 0};
    assert_int_equal(most_in_a_mutant(77, (hf_bytes){0}), 0);
    assert_true(most_in_a_mutant(77, (hf_bytes){donor, sizeof donor}) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mutants_are_whole_records_of_the_target_and_fit),
        cmocka_unit_test(a_seed_decides_the_mutant),
        cmocka_unit_test(one_mutation_can_make_a_long_run),
        cmocka_unit_test(records_are_spliced_from_the_donor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
