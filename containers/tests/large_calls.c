/* Each call that takes or moves an element, on elements of 1 MiB, for test_table_builds.py. It
 * prints how many MiB of stack each needed, with the copy that passing an argument makes. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { MIB = 1 << 20, STACK = 32 * MIB, PAGE = 4096, UNTOUCHED = 0x5a };

/* Bytes are the worst case: clang copies an argument once more to align it. */
typedef struct {
    char bytes[MIB];
} large;

#define KEY(x) (x).bytes[MIB - 1]
#define SAME(x, y) (KEY(x) == KEY(y))
#define BEFORE(x, y) (KEY(x) < KEY(y))

#define HF_NAME array
#define HF_T large
#define HF_EQUAL SAME
#include <holdfast/array.h>

#define HF_NAME sparse
#define HF_T large
#define HF_EQUAL SAME
#include <holdfast/sparse_array.h>

#define HF_NAME set
#define HF_T large
#define HF_EQUAL SAME
#define HF_LESS BEFORE
#define HF_HASH(x) 0
#include <holdfast/set.h>

#define HF_NAME map
#define HF_KEY int
#define HF_VALUE large
#define HF_SCALAR
#define HF_VALUE_EQUAL SAME
#define HF_VALUE_LESS BEFORE
#include <holdfast/map.h>

#define HF_NAME keyed
#define HF_KEY large
#define HF_VALUE int
#define HF_EQUAL SAME
#define HF_HASH(x) 0
#include <holdfast/map.h>

#define HF_NAME named
#define HF_OWNED_STRING
#define HF_VALUE large
#include <holdfast/map.h>

#define HF_NAME multi
#define HF_KEY int
#define HF_VALUE large
#define HF_SCALAR
#define HF_VALUE_EQUAL SAME
#include <holdfast/multimap.h>

static array a, other_a;
static sparse s, other_s;
static set e, other_e;
static map m, other_m;
static keyed k;
static named n;
static multi u, other_u;
static large one, two, out;

/* In the order in which they run. Each is true if the call gave the right result. */
#define CALLS(X)                                                                       \
    X(array, add, array_add(&a, one) == 0)                                             \
    X(array, push, array_push(&a, one))                                                \
    X(array, add_unique, array_add_unique(&a, two) == 2)                               \
    X(array, insert, array_insert(&a, 0, two))                                         \
    X(array, find, array_find(&a, one) == 1)                                           \
    X(array, find_last, array_find_last(&a, one) == 2)                                 \
    X(array, contains, array_contains(&a, two))                                        \
    X(array, copy, array_copy(&other_a, &a, 0) && array_equals(&other_a, &a))          \
    X(array, append, array_append(&a, &other_a))                                       \
    X(array, reverse, (array_reverse(&a), SAME(*array_at(&a, 0), two)))                \
    X(array, remove_single, array_remove_single(&a, one))                              \
    X(array, remove_single_swap, array_remove_single_swap(&a, one))                    \
    X(array, remove, array_remove(&a, one) == 2)                                       \
    X(array, pop, (out = array_pop(&a), SAME(out, two)))                               \
    X(array, remove_swap, array_remove_swap(&a, two) == 3)                             \
    X(array, fill, array_fill(&a, 2, one) && SAME(*array_at(&a, 1), one))              \
    X(array, add_defaulted, array_add_defaulted(&a, 1) == 2)                           \
    X(sparse, add, sparse_add(&s, one) == 0)                                           \
    X(sparse, insert_at, sparse_insert_at(&s, 3, two))                                 \
    X(sparse, add_lowest, sparse_add_lowest(&s, one) == 1)                             \
    X(sparse, copy, sparse_copy(&other_s, &s) && sparse_equals(&other_s, &s))          \
    X(sparse, compact, (sparse_compact(&s), SAME(*sparse_at(&s, 2), two)))             \
    X(set, add, set_add(&e, two) == 0)                                                 \
    X(set, add_another, set_add(&e, one) == 1)                                         \
    X(set, find, set_find(&e, one) == set_at(&e, 1))                                   \
    X(set, contains, set_contains(&e, one))                                            \
    X(set, copy, set_copy(&other_e, &e) && set_equals(&other_e, &e))                   \
    X(set, append, set_append(&e, &other_e) && set_num(&e) == 2)                       \
    X(set, intersect, set_intersect(&other_e, &e, &e) && set_num(&other_e) == 2)       \
    X(set, sort, (set_sort(&e), SAME(*set_at(&e, 0), one)))                            \
    X(set, remove, set_remove(&e, one) == 1)                                           \
    X(set, compact, (set_compact(&e), SAME(*set_at(&e, 0), two)))                      \
    X(map, add, map_add(&m, 1, two) == 0)                                              \
    X(map, replace, map_add(&m, 1, one) == 0 && SAME(*map_find(&m, 1), one))           \
    X(map, find_or_add, KEY(*map_find_or_add(&m, 0)) == 0)                             \
    X(map, find_ref, (out = map_find_ref(&m, 1), SAME(out, one)))                      \
    X(map, find_key, *map_find_key(&m, one) == 1)                                      \
    X(map, copy, map_copy(&other_m, &m) && map_equals(&other_m, &m))                   \
    X(map, append, map_append(&m, &other_m) && map_num(&m) == 2)                       \
    X(map, key_sort, (map_key_sort(&m), map_at(&m, 0)->key == 0))                      \
    X(map, value_stable_sort, map_value_stable_sort(&m) && map_at(&m, 1)->key == 1)    \
    X(map, remove_and_copy_value, map_remove_and_copy_value(&m, 0, &out) && !KEY(out)) \
    X(map, compact, (map_compact(&m), SAME(map_at(&m, 0)->value, one)))                \
    X(keyed, add, keyed_add(&k, one, 1) == 0)                                          \
    X(keyed, find_or_add, *keyed_find_or_add(&k, two) == 0)                            \
    X(keyed, find, *keyed_find(&k, two) == 0)                                          \
    X(keyed, find_checked, *keyed_find_checked(&k, two) == 0)                          \
    X(keyed, find_ref, keyed_find_ref(&k, one) == 1)                                   \
    X(keyed, remove_and_copy_value, keyed_remove_and_copy_value(&k, two, &(int){0}))   \
    X(named, add, named_add(&n, "one", one) == 0)                                      \
    X(named, add_slice, named_add_slice(&n, "two", 2, two) == 1)                       \
    X(multi, add, multi_add(&u, 1, one) == 0)                                          \
    X(multi, add_unique, multi_add_unique(&u, 1, two) == 1)                            \
    X(multi, find_pair, SAME(*multi_find_pair(&u, 1, two), two))                       \
    X(multi, append, multi_append(&other_u, &u) && multi_equals(&other_u, &u))         \
    X(multi, remove_single, multi_remove_single(&u, 1, one) == 1)                      \
    X(multi, compact, (multi_compact(&u), SAME(multi_at(&u, 0)->value, two)))          \
    X(multi, remove_pair, multi_remove_pair(&u, 1, two) == 1)

#define DEFINE(container, call, is_right)                 \
    static void *try_##container##_##call(void *if_right) \
    {                                                     \
        return (is_right) ? if_right : NULL;              \
    }
CALLS(DEFINE)

/* Runs the call in a thread, whose stack has a mark at each 4 KiB. */
static void measure(const char *name, void *(*call)(void *), char *stack)
{
    for (size_t at = 0; at < STACK; at += PAGE)
        memset(stack + at, UNTOUCHED, 64);
    pthread_attr_t attributes;
    pthread_t thread;
    void *result = NULL;
    if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, stack, STACK) ||
        pthread_create(&thread, &attributes, call, stack) || pthread_join(thread, &result) ||
        !result) {
        (void)fprintf(stderr, "%s went wrong\n", name);
        exit(1);
    }
    size_t unused = 0;
    while (stack[unused] == UNTOUCHED)
        unused += PAGE;
    printf("%s %zu\n", name, (STACK - unused + MIB / 2) / MIB);
}

int main(void)
{
    char *stack = aligned_alloc(PAGE, STACK);
    if (!stack)
        return 1;
    KEY(one) = 1, KEY(two) = 2;
#define MEASURE(container, call, is_right) \
    measure(#container "_" #call, try_##container##_##call, stack);
    CALLS(MEASURE)
    free(stack);
    return 0;
}
