/* HF_OWNED_STRING: when a key is copied, where it lives, and what a failure leaves. */
#include "support.h"

#include <stdio.h>

#define HF_NAME names
#define HF_OWNED_STRING
#define HF_ALLOCATOR
#define HF_SEED 5
#include <holdfast/set.h>

static int drops;

typedef struct {
    char text[8];
} label;

#define HF_NAME labels
#define HF_KEY char *
#define HF_OWNED_STRING
#define HF_VALUE label
#define HF_VALUE_DROP(p) ((void)(p), drops++)
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/map.h>

static int hashes;

#define HF_NAME tags
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_VALUE_SCALAR
#define HF_VALUE_DROP(p) ((void)(p), drops++)
#define HF_SEED (hashes++, 0u)
#define HF_ALLOCATOR
#include <holdfast/multimap.h>

#define HF_NAME counts
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_SEED (hashes++, 0u)
#include <holdfast/map.h>

TEST(a_key_is_copied_through_the_allocator_only_if_it_is_new)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    names t;
    names_init_with(&t, &allocator);
    char text[] = "hero";
    assert_int_equal(names_add(&t, text), 0);
    const char *stored = *names_at(&t, 0);
    assert_true(test_block_at(&heap, stored)->size > strlen(text));
    text[0] = 'z';
    size_t requests = heap.requests, live = heap.live;
    assert_int_equal(names_add(&t, "hero"), 0);
    assert_int_equal(names_add_slice(&t, "heroic", 4), 0);
    assert_int_equal(names_add(&t, stored), 0);
    assert_int_equal(heap.requests, requests);
    assert_ptr_equal(*names_find_slice(&t, "heroic", 4), stored);
    assert_string_equal(stored, "hero");
    assert_int_equal(names_remove(&t, stored), 1);
    assert_int_equal(heap.live, live - 1);
    names_free(&t);
    assert_int_equal(heap.live, 0);
}

/* Each slice fills its block, so that AddressSanitizer sees a read past it. */
TEST(a_slice_is_the_key_with_just_its_bytes)
{
    static const char whole[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    names t = {0};
    for (size_t length = 0; length < sizeof whole; length++) {
        char *slice = length > 0 ? memcpy(malloc(length), whole, length) : NULL;
        assert_false(names_contains_slice(&t, slice, length));
        assert_int_equal(names_add_slice(&t, slice, length), length);
        assert_int_equal(names_find_id_slice(&t, slice, length), length);
        free(slice);
        const char *stored = *names_at(&t, (int32_t)length);
        assert_int_equal(strlen(stored), length);
        assert_memory_equal(stored, whole, length);
        assert_int_equal(names_find_id(&t, stored), length);
    }
    assert_int_equal(names_remove_slice(&t, whole, 3), 1);
    assert_false(names_contains(&t, "abc"));
    names_free(&t);
}

/* A look-up compares only the keys whose hashes are alike, so this asks the leaf itself. */
TEST(a_key_is_a_slice_only_if_every_byte_and_the_length_agree)
{
    const char *keys[] = {NULL, "", "a", "ab", "ac"};
    hf_slice slices[] = {{"\0", 1}, {NULL, 0}, {"ab", 1}, {"abc", 2}, {"ac", 2}, {"a\0", 2}};
    for (size_t k = 0; k < COUNT(keys); k++)
        for (size_t s = 0; s < COUNT(slices); s++)
            assert_int_equal(names_key_is_slice_(&keys[k], names_key_context_of_(&slices[s])),
                             k == s && k > 0);
}

TEST(no_key_has_a_nul_and_null_is_not_the_empty_key)
{
    counts t = {0};
    assert_int_equal(counts_add(&t, "admin", 1), 0);
    assert_null(counts_find_slice(&t, "admin\0x", 7));
    assert_int_equal(counts_remove_slice(&t, "admin\0", 6), 0);
    assert_int_equal(counts_add_slice(&t, "admin\0x", 7, 2), HF_NONE);
    assert_null(counts_find_or_add_slice(&t, "\0", 1));
    assert_int_equal(counts_add(&t, NULL, 3), 1);
    assert_null(counts_find_slice(&t, NULL, 0));
    assert_int_equal(counts_add(&t, "", 4), 2);
    assert_int_equal(*counts_find_or_add(&t, NULL), 3);
    assert_int_equal(*counts_find_slice_const(&t, NULL, 0), 4);
    assert_int_equal(*counts_find(&t, "admin"), 1);
    counts_free(&t);
}

TEST(an_add_hashes_once)
{
    counts t = {0};
    tags u = {0};
    assert_true(counts_reserve(&t, 8) && tags_reserve(&u, 8));
    for (int round = 0; round < 2; round++) {
        hashes = 0;
        counts_add(&t, "a", 1);
        counts_add_slice(&t, "b", 1, 1);
        counts_find_or_add(&t, "c");
        counts_find_or_add_slice(&t, "d", 1);
        tags_add(&u, "a", 1);
        tags_add_slice(&u, "b", 1, 1);
        assert_int_equal(hashes, 6);
    }
    counts_free(&t);
    tags_free(&u);
}

static size_t refused_request;

static void *reallocate_but_once(void *context, void *old, size_t old_size, size_t size,
                                 size_t align)
{
    test_heap *heap = context;
    heap->exhausted = heap->requests == refused_request;
    return test_reallocate(heap, old, old_size, size, align);
}

TEST(a_failure_of_any_allocation_adds_nothing_and_keeps_no_key)
{
    bool failed = true;
    for (refused_request = 0; failed; refused_request++) {
        test_heap heap = {0};
        hf_allocator allocator = {reallocate_but_once, test_release, NULL, &heap};
        labels t;
        labels_init_with(&t, &allocator);
        drops = 0;
        failed = labels_add(&t, "key", (label){"value"}) == HF_NONE;
        assert_int_equal(labels_num(&t), !failed);
        assert_int_equal(drops, 0);
        labels_free(&t);
        assert_int_equal(heap.live, 0);
    }
    assert_true(refused_request > 2);
}

TEST(a_map_replaces_the_value_and_the_text_may_lie_in_one)
{
    labels t = {0};
    drops = 0;
    labels_add(&t, "0", (label){"old"});
    labels_add(&t, "0", (label){"1"});
    assert_int_equal(drops, 1);
    for (int32_t id = 1; id < 100; id++) {
        label next;
        (void)snprintf(next.text, sizeof next.text, "%d", id + 1);
        assert_int_equal(labels_add(&t, labels_value_at(&t, id - 1)->text, next), id);
    }
    assert_string_equal(labels_find(&t, "99")->text, "100");
    assert_string_equal(*labels_key_at(&t, 99), "99");
    labels_free(&t);
}

TEST(the_pairs_of_a_key_share_its_text_until_the_last_goes)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    tags t;
    tags_init_with(&t, &allocator);
    drops = 0;
    tags_add(&t, "key", 1);
    size_t live = heap.live;
    tags_add_slice(&t, "keys", 3, 2);
    assert_int_equal(tags_add_unique(&t, "key", 2), 1);
    assert_int_equal(drops, 1);
    tags_remove_by_id(&t, 0);
    assert_int_equal(heap.live, live);
    assert_string_equal(*tags_key_at(&t, 1), "key");
    tags_remove_by_id(&t, 1);
    assert_int_equal(heap.live, live - 1);
    tags_free(&t);
}

TEST(a_copied_key_comes_from_the_allocator_of_the_table_that_gets_it)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    names source = {0}, t;
    names_add(&source, "a");
    names_add(&source, "b");
    for (int way = 0; way < 3; way++) {
        names_init_with(&t, &allocator);
        assert_true(way == 0   ? names_copy(&t, &source)
                    : way == 1 ? names_append(&t, &source)
                               : names_intersect(&t, &source, &source));
        assert_int_equal(heap.live, 3 + 2); /* the table's own blocks, and the keys' */
        names_free(&t);
        assert_int_equal(heap.live, 0);
    }
    names_free(&source);
}

TEST(a_copy_outlives_its_source_and_an_array_only_borrows)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    names source, copy = {0}, both = {0};
    names_init_with(&source, &allocator);
    names_add(&source, "b");
    names_add(&source, NULL);
    assert_true(names_copy(&copy, &source));
    names_add(&copy, "a");
    assert_true(names_union(&both, &source, &copy));
    names_free(&source);
    names_free(&copy);
    assert_int_equal(heap.live, 0);
    names_sort(&both);
    const char *lent[3] = {0};
    assert_int_equal(names_to_array(&both, 3, lent), 3);
    assert_null(lent[0]);
    assert_string_equal(lent[1], "a");
    assert_ptr_equal(lent[2], *names_find(&both, "b"));
    names_free(&both);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_copied_through_the_allocator_only_if_it_is_new),
        cmocka_unit_test(a_slice_is_the_key_with_just_its_bytes),
        cmocka_unit_test(a_key_is_a_slice_only_if_every_byte_and_the_length_agree),
        cmocka_unit_test(no_key_has_a_nul_and_null_is_not_the_empty_key),
        cmocka_unit_test(an_add_hashes_once),
        cmocka_unit_test(a_failure_of_any_allocation_adds_nothing_and_keeps_no_key),
        cmocka_unit_test(a_map_replaces_the_value_and_the_text_may_lie_in_one),
        cmocka_unit_test(the_pairs_of_a_key_share_its_text_until_the_last_goes),
        cmocka_unit_test(a_copied_key_comes_from_the_allocator_of_the_table_that_gets_it),
        cmocka_unit_test(a_copy_outlives_its_source_and_an_array_only_borrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
