/* The binary format. Version 1 is frozen: no expected value here may change. */
#include "runtime/random.h"
#include "tests/testing.h"

/* A counter from 0 to 10, whose value sets the ranges. */
static int64_t counter;
static hf_fuzz_operations operations;

HF_FUZZ_ARGUMENT(amount, "amount")
{
    return (hf_fuzz_range){
        .low = 0, .high = 10 - counter, .mark = 3, .far_low = 1000, .far_high = INT64_MAX};
}

HF_FUZZ_ARGUMENT(position, "position")
{
    return hf_fuzz_between(0, counter - 1);
}

HF_FUZZ_ARGUMENT(length, "length")
{
    return hf_fuzz_between(0, counter - earlier[0]);
}

HF_FUZZ_OPERATION(operations, 0, grow, NULL, &amount)
{
    counter += arguments[0] <= 10 ? arguments[0] : 0;
}

HF_FUZZ_OPERATION(operations, 7, cut, NULL, &position, &length)
{
    counter -= arguments[1];
}

static void *create(const unsigned *settings)
{
    (void)settings;
    counter = 0;
    return &counter;
}

static void check(void *state)
{
    assert_in_range(*(int64_t *)state, 0, 10);
}

static size_t size(const void *state)
{
    return (size_t)(*(const int64_t *)state);
}

static const char *const colours[] = {"red", "green", "blue", NULL};
static const hf_fuzz_setting colour = {"colour", colours};
static const hf_fuzz_target target = {
    .operations = &operations,
    .create = create,
    .destroy = check,
    .check = check,
    .size = size,
    .settings = {&colour},
    .fails_allocations = true,
    .fails_clones = true,
    .hashes_items = true,
};

static void a_sample_of_version_1_keeps_its_meaning(void **state)
{
    (void)state;
    /* clang-format off */
    static const uint8_t sample[] = {
        0xFF, 'H', 'F', 'T', 1, 3, 't', 'o', 'y',
        0xF0, 2, 0, 0, 0, 2,     /* colour green, which a later record overrides */
        7, 0,                    /* no position is legal yet */
        0, 1, 0, 4,              /* exactly 2 */
        0, 1, 3, 1,              /* one below the mark */
        0, 1, 0, 18,             /* 9 wraps into 0..6 */
        0xF2, 1, 0, 6,           /* the third allocation ... */
        99, 2, 0, 0, 0, 0,       /* ... passes over an unassigned operation ... */
        0xF3, 1, 0, 2,
        7, 2, 2, 2, 2, 0,        /* ... to this one: high - 1, then high */
        0, 1, 4, 2,              /* far low + 1 */
        0, 1, 5, 0,              /* far high */
        0, 1, 0, 0xA0, 0x1F,     /* exactly 2000, a far value */
        0, 1, 0, 1,              /* -1 wraps to the top */
        0xFE, 1, 0, 0,           /* a reserved code */
        0xF0, 2, 0, 0, 0, 4,     /* colour blue */
        0xF0, 2, 0, 0, 0, 6,     /* no such colour */
        0xF0, 2, 0, 2, 0, 2,     /* no such setting */
        0xF1, 2, 0, 0, 0, 8,     /* hash table_end */
        0xF1, 2, 0, 2, 0, 2,     /* this target does not compare */
        7, 11, 9, 2, 6, 4, 0, 8, /* 11 is three operands, 9 is `low`, 6 is exact; one is spare */
        7, 2, 1, 6,              /* cut short */
    };
    /* clang-format on */
    run_trace(&target, (hf_bytes){sample, sizeof sample}, true);
    assert_false(last.failed);
    assert_string_equal(last.text, "colour blue\n"
                                   "hash table_end\n"
                                   "grow 2\n"
                                   "grow 2\n"
                                   "grow 2\n"
                                   "fail_alloc 3\n"
                                   "fail_clone 1\n"
                                   "cut 4 2\n"
                                   "grow 1001\n"
                                   "grow 9223372036854775807\n"
                                   "grow 2000\n"
                                   "grow 6\n"
                                   "cut 1 2\n"
                                   "cut 3 0\n");
}

static void only_a_whole_header_is_a_header(void **state)
{
    (void)state;
    hf_bytes whole = BYTES(0xFF, 'H', 'F', 'T', 2, 2, 'a', 'b', 0);
    hf_header header = hf_read_header(&whole);
    assert_int_equal(header.version, 2);
    assert_int_equal(header.target.size, 2);
    assert_memory_equal(header.target.data, "ab", 2);
    assert_int_equal(whole.size, 1);

    hf_bytes cut = BYTES(0xFF, 'H', 'F', 'T', 2, 2, 'a');
    header = hf_read_header(&cut);
    assert_int_equal(header.version, 1);
    assert_int_equal(header.target.size, 0);
    assert_int_equal(cut.size, 7);
}

static int64_t any_integer(hf_random *random)
{
    static const int64_t edges[] = {INT64_MIN, INT64_MIN + 1, -1, 0, 1, INT64_MAX - 1, INT64_MAX};
    if (hf_random_one_in(random, 3))
        return edges[hf_random_below(random, sizeof edges / sizeof *edges)];
    int64_t magnitude = (int64_t)(hf_random_bits(random) >> (1 + hf_random_below(random, 63)));
    return hf_random_one_in(random, 2) ? magnitude : -magnitude;
}

static void any_operand_is_legal_and_any_legal_value_is_encodable(void **state)
{
    (void)state;
    hf_random random = {1};
    for (int round = 0; round < 100000; round++) {
        int64_t n[6];
        for (size_t i = 0; i < 6; i++)
            n[i] = any_integer(&random);
        hf_fuzz_range range = {n[0] < n[1] ? n[0] : n[1], n[0] < n[1] ? n[1] : n[0], n[2], n[3],
                               n[4]};
        int64_t value =
            hf_resolve((hf_operand){(hf_anchor)hf_random_below(&random, 6), n[5]}, range);
        assert_true(hf_range_holds(range, value));

        uint8_t bytes[HF_RECORD_MAX_SIZE];
        hf_record record = {.count = 1, .operands = {{HF_ANCHOR_EXACT, value}}};
        hf_bytes encoded = {bytes, hf_write_record(&record, bytes)};
        assert_true(hf_read_record(&encoded, &record));
        assert_int_equal(encoded.size, 0);
        assert_true(hf_resolve(record.operands[0], range) == value);
    }
}

static void any_bytes_are_a_legal_trace(void **state)
{
    (void)state;
    static const uint8_t likely[] = {0, 0, 1, 2, 7, 0x80, 0xF0, 0xF1, 0xF2, 0xFF};
    hf_random random = {2};
    for (size_t size_in_bytes = 0; size_in_bytes < 2000; size_in_bytes++) {
        uint8_t bytes[2000];
        for (size_t i = 0; i < size_in_bytes; i++)
            bytes[i] = hf_random_one_in(&random, 4)
                           ? (uint8_t)hf_random_bits(&random)
                           : likely[hf_random_below(&random, sizeof likely)];
        run_trace(&target, (hf_bytes){bytes, size_in_bytes}, true);
        assert_false(last.failed);
    }
}

static void each_size_reached_is_reported(void **state)
{
    (void)state;
    run_trace(&target, BYTES(0, 1, 0, 2, 0, 1, 0, 4, 0, 1, 2, 0), true);
    assert_string_equal(last.text, "grow 1\ngrow 2\ngrow 7\n");
    assert_int_equal(last.sizes, 1 << 1 | 1 << 3 | 1 << 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_of_version_1_keeps_its_meaning),
        cmocka_unit_test(only_a_whole_header_is_a_header),
        cmocka_unit_test(any_operand_is_legal_and_any_legal_value_is_encodable),
        cmocka_unit_test(any_bytes_are_a_legal_trace),
        cmocka_unit_test(each_size_reached_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
