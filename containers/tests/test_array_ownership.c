/* Elements that own memory, so that ASan sees a second drop and a use after one. */
#include "support.h"

typedef int *token;

static int live, clones_left = INT32_MAX;

static token make(int value)
{
    token made = malloc(sizeof *made);
    *made = value;
    live++;
    return made;
}

static void drop(token *element)
{
    live -= *element != NULL;
    free(*element);
}

static bool clone(token *copy, const token *original)
{
    if (clones_left == 0)
        return false;
    clones_left--;
    *copy = make(**original);
    return true;
}

static bool has_value(const token *element, void *value)
{
    return **element == *(int *)value;
}

static bool is_any(const token *element, void *context)
{
    (void)element, (void)context;
    return true;
}

#define A(name) HF_PASTE(ARRAY, _##name)
#define OWNERSHIP_TESTS(type)                                     \
    cmocka_unit_test(type##_drops_what_it_removes),               \
        cmocka_unit_test(type##_hands_back_or_drops_as_promised), \
        cmocka_unit_test(type##_may_borrow_its_own_element),      \
        cmocka_unit_test(type##_undoes_its_clones_when_one_fails)

#define HF_NAME tokens
#define HF_T token
#define HF_EQUAL(a, b) (*(a) == *(b))
#define HF_DROP drop
#define HF_CLONE clone
#define HF_ALLOCATOR
#include <holdfast/array.h>
#define ARRAY tokens
#include "array_ownership.h"

#define HF_NAME small
#define HF_T token
#define HF_EQUAL(a, b) (*(a) == *(b))
#define HF_DROP drop
#define HF_CLONE clone
#define HF_INLINE 4
#include <holdfast/array.h>
#define ARRAY small
#include "array_ownership.h"

#define HF_NAME fixed
#define HF_T token
#define HF_EQUAL(a, b) (*(a) == *(b))
#define HF_DROP drop
#define HF_CLONE clone
#define HF_FIXED 24
#include <holdfast/array.h>
#define ARRAY fixed
#include "array_ownership.h"

TEST(without_memory_the_caller_keeps_the_argument_and_nothing_is_dropped)
{
    test_heap heap = {0};
    hf_allocator allocator = test_allocator(&heap);
    tokens a;
    tokens_init_with(&a, &allocator);
    assert_true(tokens_reserve(&a, 3));
    for (int value = 0; value < 3; value++)
        assert_true(tokens_push(&a, make(value)));
    token mine = make(9);
    heap.exhausted = true;
    assert_true(tokens_add(&a, mine) == HF_NONE && tokens_add_unique(&a, mine) == HF_NONE);
    assert_false(tokens_insert(&a, 0, mine) || tokens_reset(&a, 4) || tokens_empty(&a, 4));
    for (int operation = 0; operation < 6; operation++)
        assert_false(tokens_copies(operation, &a, &a));
    assert_true(live == 4 && tokens_num(&a) == 3);
    drop(&mine);
    tokens_free(&a);
    assert_true(live == 0 && heap.live == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        OWNERSHIP_TESTS(tokens),
        OWNERSHIP_TESTS(small),
        OWNERSHIP_TESTS(fixed),
        cmocka_unit_test(without_memory_the_caller_keeps_the_argument_and_nothing_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
