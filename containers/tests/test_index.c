/* How long look-ups are, counted and never timed: after churn, and for keys with a pattern. */
#include "support.h"

#define HF_NAME numbers
#define HF_T uint64_t
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

/* A user's hash that is the key itself. */
#define HF_NAME unhashed
#define HF_T uint64_t
#define HF_SCALAR
#define HF_HASH(x) (x)
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME pointers
#define HF_T const char *
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#define HF_SEED 5
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME constant
#define HF_T int
#define HF_SCALAR
#define HF_HASH(x) 0
#define HF_NO_SORT
#include <holdfast/set.h>

/* The groups that a look-up reads, and the other keys that it compares, until it meets `id`. */
static double probes(const hf_index_byte *groups, int64_t n, uint64_t h, int32_t id)
{
    int64_t others = 0;
    hf_probe at = hf_probe_first(groups, n, h);
    for (; at.id != id; at = hf_probe_next(groups, n, h, at))
        others++;
    return (double)(1 + at.steps + others);
}

#define PROBES(type, t, key) \
    probes((t)->groups, (t)->num_groups, type##_filing_(key), type##_find_id(t, key))

typedef struct {
    double hit, miss;
} lengths;

/* The set has the keys from `first` to `first + num - 1`. */
static void measure(const numbers *t, uint64_t first, lengths *sum)
{
    for (uint64_t i = 0; i < (uint64_t)numbers_num(t); i++) {
        sum->hit += PROBES(numbers, t, first + i);
        sum->miss += PROBES(numbers, t, ~(first + i));
    }
}

TEST(ten_million_pairs_of_fresh_keys_keep_memory_and_look_ups_as_they_were)
{
    enum { SIZE = 640, PAIRS = 10000000, SAMPLES = 200 }; /* the index is as full as it gets */
    numbers t = {0}, fresh = {0};
    for (uint64_t key = 0; key < SIZE; key++)
        numbers_add(&t, key);
    assert_int_equal(hf_groups_room(t.num_groups), SIZE);
    size_t bytes = numbers_allocated_size(&t);
    lengths churned = {0}, new = {0};
    for (uint64_t key = 0; key < PAIRS; key++) {
        if (numbers_remove(&t, key) != 1 || numbers_add(&t, key + SIZE) == HF_NONE)
            fail_msg("pair %llu", (unsigned long long)key);
        if ((key + 1) % (PAIRS / SAMPLES) == 0) {
            assert_true(numbers_copy(&fresh, &t));
            measure(&t, key + 1, &churned);
            measure(&fresh, key + 1, &new);
        }
    }
    double measured = SIZE * SAMPLES;
    print_message("probes, churned and new: hit %.3f and %.3f, miss %.3f and %.3f\n",
                  churned.hit / measured, new.hit / measured, churned.miss / measured,
                  new.miss / measured);
    assert_int_equal(numbers_allocated_size(&t), bytes);
    assert_true(churned.hit <= 1.05 * new.hit &&churned.miss <= 1.05 * new.miss);
    numbers_free(&t);
    numbers_free(&fresh);
}

static uint64_t random_key(uint64_t i)
{
    uint64_t x = (i + 1) * 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

/* Adds the keys for i below `num`, and looks up those and as many more. */
#define LENGTHS(result, type, num, key)                                             \
    do {                                                                            \
        type t = {0};                                                               \
        for (uint64_t i = 0; i < (num); i++)                                        \
            type##_add(&t, key);                                                    \
        assert_int_equal(type##_num(&t), num);                                      \
        (result) = (lengths){0};                                                    \
        for (uint64_t i = 0; i < 2 * (num); i++)                                    \
            *(i < (num) ? &(result).hit : &(result).miss) += PROBES(type, &t, key); \
        type##_free(&t);                                                            \
    } while (0)

static double worst_ratio;

static void assert_no_worse(lengths patterned, lengths random)
{
    double hit = patterned.hit / random.hit, miss = patterned.miss / random.miss;
    double ratio = hit > miss ? hit : miss;
    worst_ratio = ratio > worst_ratio ? ratio : worst_ratio;
    assert_true(ratio <= 1.5);
}

static void compare_strides(uint64_t num, lengths random)
{
    lengths patterned;
    for (int shift = 0; shift < 48; shift++) {
        LENGTHS(patterned, numbers, num, i << shift);
        assert_no_worse(patterned, random);
        LENGTHS(patterned, unhashed, num, (i * 1000) << shift % 38);
        assert_no_worse(patterned, random);
    }
}

TEST(keys_with_a_pattern_probe_no_more_than_random_ones)
{
    enum { MOST = 10240, STRIDE = 48 };
    static char text[2 * MOST][STRIDE];
    for (int i = 0; i < 2 * MOST; i++)
        (void)snprintf(text[i], STRIDE, "Actor_%d", i);
    for (uint64_t num = 640; num <= MOST; num *= 16) {
        lengths random, patterned;
        LENGTHS(random, numbers, num, random_key(i));
        compare_strides(num, random);
        LENGTHS(patterned, pointers, num, text[i]);
        assert_no_worse(patterned, random);
        LENGTHS(patterned, names, num, text[i]);
        assert_no_worse(patterned, random);
    }
    print_message("the worst ratio to random keys: %.3f\n", worst_ratio);
}

TEST(no_small_stride_clusters)
{
    lengths random, patterned;
    LENGTHS(random, numbers, 640ULL, random_key(i));
    for (uint64_t stride = 1; stride <= 1000; stride++) {
        LENGTHS(patterned, numbers, 640ULL, i * stride);
        assert_no_worse(patterned, random);
    }
    print_message("the worst ratio to random keys: %.3f\n", worst_ratio);
}

enum { CHOSEN = 2000 };

/* Keys whose home is the first group of any small index, under the present secret. */
#define CHOOSE(type, chosen, key)                          \
    for (uint64_t found = 0, i = 0; found < CHOSEN; i++)   \
        if (hf_groups_home(type##_filing_(key), 512) == 0) \
            (chosen)[found++] = i;

static const char *spelt(uint64_t number, char *text)
{
    (void)snprintf(text, 32, "a player by number, %llu", (unsigned long long)number);
    return text;
}

TEST(keys_that_collide_under_one_secret_are_ordinary_under_the_next)
{
    static uint64_t for_numbers[CHOSEN], for_unhashed[CHOSEN], for_names[CHOSEN];
    static char text[CHOSEN][32];
    CHOOSE(numbers, for_numbers, i)
    CHOOSE(unhashed, for_unhashed, i)
    CHOOSE(names, for_names, spelt(i, text[0]))
    for (int i = 0; i < CHOSEN; i++)
        spelt(for_names[i], text[i]);
    lengths random, chosen[3];
    worst_ratio = 0;
    for (test_secret = 0; test_secret <= 20; test_secret++) {
        LENGTHS(random, numbers, CHOSEN / 2ULL, random_key(i));
        LENGTHS(chosen[0], numbers, CHOSEN / 2ULL, for_numbers[i]);
        LENGTHS(chosen[1], unhashed, CHOSEN / 2ULL, for_unhashed[i]);
        LENGTHS(chosen[2], names, CHOSEN / 2ULL, text[i]);
        for (int kind = 0; kind < 3; kind++) {
            if (test_secret == 0)
                assert_true(chosen[kind].hit > 20 * random.hit);
            else
                assert_no_worse(chosen[kind], random);
        }
    }
    test_secret = 0;
    print_message("the worst ratio to random keys: %.3f\n", worst_ratio);
}

/* Each word of these differs from the others' only in its top bit, or is the complement of another.
 * Such changes cancel out in many hashes, whatever their seed. */
static const char *with_flipped_words(uint64_t number, uint64_t flip, uint64_t *words)
{
    for (int at = 0; at < 11; at++)
        words[at] = 0x4141414141414141U ^ (number >> at & 1 ? flip : 0);
    words[11] = 0;
    return (const char *)words;
}

TEST(no_secret_makes_keys_with_a_pattern_cluster)
{
    static uint64_t words[2 * 640][12];
    lengths random, patterned;
    LENGTHS(random, numbers, 640ULL, random_key(i));
    worst_ratio = 0;
    for (test_secret = 1; test_secret <= 300; test_secret++) {
        uint64_t flip = test_secret % 2 ? 1ULL << 63 : UINT64_MAX;
        LENGTHS(patterned, numbers, 640ULL, i << test_secret % 53);
        assert_no_worse(patterned, random);
        LENGTHS(patterned, unhashed, 640ULL, hf_hash_combine(i / 32, i % 32));
        assert_no_worse(patterned, random);
        LENGTHS(patterned, unhashed, 640ULL, hf_hash_bytes(&(uint64_t){i % 32}, 8, i / 32));
        assert_no_worse(patterned, random);
        LENGTHS(patterned, names, 640ULL, with_flipped_words(i, flip, words[i]));
        assert_no_worse(patterned, random);
    }
    test_secret = 0;
    print_message("the worst ratio to random keys: %.3f\n", worst_ratio);
}

TEST(a_constant_hash_is_correct_and_grows_the_table_no_more_than_a_good_one)
{
    constant t = {0};
    numbers good = {0};
    for (int key = 0; key < 3000; key++) {
        assert_int_equal(constant_add(&t, key), numbers_add(&good, (uint64_t)key));
        assert_int_equal(constant_remove(&t, key - 100),
                         numbers_remove(&good, (uint64_t)key - 100));
    }
    assert_int_equal(constant_allocated_size(&t), numbers_allocated_size(&good));
    constant_free(&t);
    numbers_free(&good);
}

TEST(a_strings_hash_reads_every_byte_and_the_seed)
{
    char text[] = "a text of more than two words";
    uint64_t hash = names_hash(text);
    assert_int_equal(hash, hf_hash_bytes(text, strlen(text), 5));
    assert_int_not_equal(hash, hf_hash_string(text, 6));
    assert_int_not_equal(hash, hf_hash_bytes(text, sizeof text, 5));
    for (size_t i = 0; i < strlen(text); i++) {
        text[i] ^= 1;
        assert_int_not_equal(names_hash(text), hash);
        text[i] ^= 1;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_million_pairs_of_fresh_keys_keep_memory_and_look_ups_as_they_were),
        cmocka_unit_test(keys_with_a_pattern_probe_no_more_than_random_ones),
        cmocka_unit_test(no_small_stride_clusters),
        cmocka_unit_test(keys_that_collide_under_one_secret_are_ordinary_under_the_next),
        cmocka_unit_test(no_secret_makes_keys_with_a_pattern_cluster),
        cmocka_unit_test(a_constant_hash_is_correct_and_grows_the_table_no_more_than_a_good_one),
        cmocka_unit_test(a_strings_hash_reads_every_byte_and_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
