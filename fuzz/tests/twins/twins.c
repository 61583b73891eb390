/* Each vector leaf against its plain twin, on bytes that a trace builds up.

       holdfast fuzz fuzz/tests/twins/twins.c -- fuzz/tests/twins/plain.c -march=native */
#include "tests/twins/leaves.h"
#include "tests/twins/sort_leaves.h"

#include <holdfast/fuzz.h>

static const leaves fast_leaves = THESE_LEAVES;
static hf_fuzz_operations operations;

static union {
    hf_index_byte groups[HF_TAG_AT(8, 0)];
    uint64_t words[96];
    uint8_t bytes[768];
    long double widest;
} memory;

HF_FUZZ_ARGUMENT(a_place, "place")
{
    return hf_fuzz_between(0, sizeof memory - 1);
}

HF_FUZZ_ARGUMENT(a_length, "length")
{
    return hf_fuzz_between(0, (int64_t)sizeof memory - earlier[0]);
}

HF_FUZZ_ARGUMENT(a_byte, "byte")
{
    return (hf_fuzz_range){.high = UINT8_MAX, .mark = 128};
}

HF_FUZZ_OPERATION(operations, 0, put, NULL, &a_place, &a_byte)
{
    memory.bytes[arguments[0]] = (uint8_t)arguments[1];
}

HF_FUZZ_OPERATION(operations, 1, fill, NULL, &a_place, &a_length, &a_byte)
{
    memset(memory.bytes + arguments[0], (int)arguments[2], (size_t)arguments[1]);
}

#define EXPECT_SAME(leaf, ...) \
    HF_FUZZ_EXPECT(#leaf, plain_leaves.leaf(__VA_ARGS__), fast_leaves.leaf(__VA_ARGS__))

HF_FUZZ_OPERATION(operations, 2, find, NULL, &a_place)
{
    for (int type = 0; type < SEARCHED_TYPES; type++)
        HF_FUZZ_EXPECT("find",
                       plain_leaves.find[type](&memory, sizeof memory, (size_t)arguments[0]),
                       fast_leaves.find[type](&memory, sizeof memory, (size_t)arguments[0]));
}

HF_FUZZ_OPERATION(operations, 20, sort, NULL)
{
    HF_FUZZ_EXPECT("sort", -1, sort_leaves_differ(memory.words));
}

static void check(void *state)
{
    (void)state;
    for (int64_t i = 0; i < 128; i++)
        EXPECT_SAME(match, memory.groups, i / 16, (uint64_t)memory.bytes[i] << 56);
    for (int64_t p = 0; p < 8; p++)
        EXPECT_SAME(vacancies, memory.groups, p);
    for (int32_t i = 0; i < 16; i++) {
        EXPECT_SAME(count, memory.words[i]);
        if (memory.words[i] != 0) {
            EXPECT_SAME(lowest, memory.words[i]);
            EXPECT_SAME(highest, memory.words[i]);
        }
    }
    for (int32_t at = 0; at < 2; at++)
        EXPECT_SAME(count_run, memory.words, at);
}

static void *create(const unsigned *settings)
{
    (void)settings;
    return memset(&memory, 0, sizeof memory);
}

static void destroy(void *state)
{
    (void)state;
}

static size_t size(const void *state)
{
    size_t used = 0;
    for (size_t i = 0; i < sizeof memory; i++)
        used += ((const uint8_t *)state)[i] != 0;
    return used;
}

HF_FUZZ_TARGET(twins) = {
    .operations = &operations, .create = create, .destroy = destroy, .check = check, .size = size};
