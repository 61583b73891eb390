/* The map: values, ownership, failure of each allocation, and large values. */
#include "failed_checks.h"

#include <pthread.h>

#define HF_NAME scores
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_VALUE_SCALAR
#define HF_DEFAULT (-1)
#define HF_ALLOCATOR
#include <holdfast/map.h>

static char *text_of(const char *text)
{
    return memcpy(malloc(strlen(text) + 1), text, strlen(text) + 1);
}

#define HF_NAME words
#define HF_KEY char *
#define HF_VALUE char *
#define HF_STRING
#define HF_KEY_DROP(p) free(*(p))
#define HF_KEY_CLONE(copy, original) (*(copy) = text_of(*(original)))
#define HF_VALUE_DROP HF_KEY_DROP
#define HF_VALUE_CLONE HF_KEY_CLONE
#define HF_NO_SORT
#include <holdfast/map.h>

typedef struct {
    char bytes[1 << 20];
} page;

#define HF_NAME pages
#define HF_KEY int32_t
#define HF_VALUE page
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/map.h>

TEST(an_absent_key_has_the_default)
{
    scores t = {0};
    assert_int_equal(scores_find_ref(&t, 5), -1);
    assert_null(scores_find(&t, 5));
    *scores_find_or_add(&t, 5) += 3;
    *scores_find_or_add(&t, 5) += 3;
    assert_int_equal(*scores_find_checked(&t, 5), 5);
    assert_int_equal(*scores_find_key(&t, 5), 5);
    int32_t value = 0;
    assert_true(scores_remove_and_copy_value(&t, 5, &value));
    assert_false(scores_remove_and_copy_value(&t, 5, &value));
    assert_int_equal(value, 5);
    scores_free(&t);
}

TEST(find_checked_names_itself)
{
    static scores t;
    ASSERT_FAILS("num 0: expected the key to be present", scores_find_checked, &t, 1);
    ASSERT_FAILS("num 0: expected the key to be present", scores_find_checked_const, &t, 1);
}

TEST(sorts_renumber_the_pairs)
{
    scores t = {0};
    int32_t keys[4];
    for (int32_t key = 4; key > 0; key--)
        scores_add(&t, key, key % 2);
    assert_true(scores_value_stable_sort(&t));
    assert_int_equal(scores_generate_key_array(&t, 4, keys), 4);
    assert_memory_equal(keys, ((int32_t[]){4, 2, 3, 1}), sizeof keys);
    scores_key_sort(&t);
    HF_MAP_FOR_EACH (scores, it, &t)
        assert_int_equal(scores_find_id(&t, it.index + 1), it.index);
    scores_free(&t);
}

TEST(find_many_gives_what_find_gives)
{
    scores t = {0};
    int32_t keys[50], *values[50];
    for (int32_t i = 0; i < 50; i++)
        keys[i] = i;
    assert_int_equal(scores_find_many(&t, 50, keys, values), 0);
    for (int32_t i = 0; i < 50; i += 2)
        scores_add(&t, i, i);
    assert_int_equal(scores_find_many(&t, 50, keys, values), 25);
    for (int32_t i = 0; i < 50; i++)
        assert_ptr_equal(values[i], scores_find(&t, i));
    scores_free(&t);
}

/* LeakSanitizer and AddressSanitizer see to it that each text is freed once. */
TEST(owned_keys_and_values_are_dropped_once)
{
    words t = {0}, copy = {0};
    words_add(&t, text_of("a"), text_of("old"));
    assert_int_equal(words_add(&t, text_of("a"), text_of("new")), 0);
    assert_null(*words_find_or_add(&t, text_of("b")));
    *words_find_or_add(&t, text_of("b")) = text_of("second");
    assert_true(words_append(&t, &t) && words_copy(&copy, &t));
    assert_int_equal(words_num(&t), 2);
    assert_int_equal(words_remove(&t, words_at(&t, 0)->key), 1);
    words_move(&t, &copy);
    assert_string_equal(words_find_ref(&t, "a"), "new");
    words_free(&t);
}

static int countdown;

static void *refuse_one(void *heap, void *old, size_t old_size, size_t size, size_t align)
{
    return --countdown == 0 ? NULL : test_reallocate(heap, old, old_size, size, align);
}

static bool grow(scores *t, int way, const scores *source)
{
    switch (way) {
    case 0:
        return scores_add(t, 1000, 0) != HF_NONE;
    case 1:
        return scores_find_or_add(t, 1000) != NULL;
    case 2:
        return scores_reserve(t, 1000);
    case 3:
        return scores_reset(t, 1000);
    case 4:
        return scores_append(t, source);
    default:
        return scores_copy(t, source);
    }
}

/* Returns whether the call asked for as many as n blocks. */
static bool fails_cleanly(int way, int n)
{
    enum { FULL = 640 }; /* fills the index, the slots and their bits alike */
    test_heap heap = {0};
    hf_allocator allocator = {refuse_one, test_release, NULL, &heap};
    scores t;
    scores_init_with(&t, &allocator);
    countdown = 0;
    assert_true(scores_reserve(&t, FULL));
    for (int32_t i = 0; i < FULL; i++)
        scores_add(&t, -i, i);
    const int32_t *first = scores_find(&t, 0);
    countdown = n;
    bool failed = !grow(&t, way, &t);
    assert_int_equal(failed, countdown <= 0);
    if (failed) {
        assert_int_equal(scores_num(&t), FULL);
        assert_ptr_equal(scores_find(&t, 0), first);
        for (int32_t i = 0; i < FULL; i++)
            assert_true(scores_find_id(&t, -i) == i && scores_at(&t, i)->value == i);
    }
    scores_free(&t);
    assert_int_equal(heap.live, 0);
    return failed;
}

TEST(each_allocation_may_fail_in_turn)
{
    static const int blocks[] = {3, 3, 3, 3, 4, 3};
    for (int way = 0; way < (int)COUNT(blocks); way++) {
        int n = 0;
        while (fails_cleanly(way, n + 1))
            n++;
        assert_int_equal(n, blocks[way]);
    }
}

static void *add_pages(void *t)
{
    for (int32_t key = 0; key < 6; key++)
        pages_find_or_add(t, key)->bytes[key] = 1;
    return NULL;
}

/* A copy of one value would overflow the thread's stack. */
TEST(find_or_add_builds_a_large_value_in_place)
{
    pages t = {0};
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, sizeof(page) / 8), 0);
    assert_int_equal(pthread_create(&thread, &attributes, add_pages, &t), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    static page expected;
    expected.bytes[5] = 1;
    assert_memory_equal(pages_find(&t, 5), &expected, sizeof expected);
    pages_free(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_absent_key_has_the_default),
        cmocka_unit_test(find_checked_names_itself),
        cmocka_unit_test(sorts_renumber_the_pairs),
        cmocka_unit_test(find_many_gives_what_find_gives),
        cmocka_unit_test(owned_keys_and_values_are_dropped_once),
        cmocka_unit_test(each_allocation_may_fail_in_turn),
        cmocka_unit_test(find_or_add_builds_a_large_value_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
