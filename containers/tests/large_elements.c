/* Sorts and heaps of elements of 1 MiB, for test_sort_builds.py. It exits with 0 if all is well. */
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 24, BYTES = 1 << 20 };

/* Bytes are the worst case: clang copies an argument once more to align it. */
typedef struct {
    char bytes[BYTES];
} large;

#define KEY(x) (x).bytes[BYTES - 1]

#define HF_NAME array
#define HF_T large
#define HF_LESS(x, y) (KEY(x) < KEY(y))
#include <holdfast/array.h>

#define HF_NAME fixed
#define HF_T large
#define HF_LESS(x, y) (KEY(x) < KEY(y))
#define HF_FIXED COUNT
#include <holdfast/array.h>

#define HF_NAME sparse
#define HF_T large
#define HF_LESS(x, y) (KEY(x) < KEY(y))
#include <holdfast/sparse_array.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

/* Each case has a frame of its own, so that only the library's copies add up. */
#define CASE(name) __attribute__((noinline)) static void name(void)

static array a;
static fixed f;
static sparse s;
static large one;

static bool less(const large *x, const large *y, void *context)
{
    (void)context;
    return KEY(*x) < KEY(*y);
}

/* Makes the element that stands at `index` before a sort. */
static void make(large *x, int index)
{
    x->bytes[0] = KEY(*x) = (char)((index * 7 + 5) % COUNT);
}

static bool has_key(const large *x, int key)
{
    return x->bytes[0] == (char)key && KEY(*x) == (char)key;
}

#define SORT_CASE(name, type, container, call)               \
    CASE(name)                                               \
    {                                                        \
        for (int i = 0; i < COUNT; i++)                      \
            make(type##_at(&(container), i), i);             \
        call;                                                \
        for (int i = 0; i < COUNT; i++)                      \
            REQUIRE(has_key(type##_at(&(container), i), i)); \
    }

SORT_CASE(sort, array, a, array_sort(&a))
SORT_CASE(sort_by, array, a, array_sort_by(&a, less, NULL))
SORT_CASE(heap_sort, array, a, array_heap_sort(&a))
SORT_CASE(heap_sort_by, array, a, array_heap_sort_by(&a, less, NULL))
SORT_CASE(stable_sort, array, a, REQUIRE(array_stable_sort(&a)))
SORT_CASE(stable_sort_by, array, a, REQUIRE(array_stable_sort_by(&a, less, NULL)))
SORT_CASE(sort_in_place, fixed, f, REQUIRE(fixed_stable_sort(&f)))
SORT_CASE(sort_in_place_by, fixed, f, REQUIRE(fixed_stable_sort_by(&f, less, NULL)))
SORT_CASE(sort_slots, sparse, s, sparse_sort(&s))
SORT_CASE(sort_slots_by, sparse, s, sparse_sort_by(&s, less, NULL))
SORT_CASE(sort_slots_stably, sparse, s, REQUIRE(sparse_stable_sort(&s)))
SORT_CASE(sort_slots_stably_by, sparse, s, REQUIRE(sparse_stable_sort_by(&s, less, NULL)))

/* The sort first moves the elements down over the free slot. */
CASE(sort_over_a_hole)
{
    sparse_remove_at(&s, 0);
    sparse_sort(&s);
    for (int i = 0; i < COUNT - 1; i++)
        REQUIRE(has_key(sparse_at(&s, i), i + 1));
}

CASE(push)
{
    make(&one, array_num(&a));
    REQUIRE(array_heap_push(&a, one) != HF_NONE);
}

CASE(push_by)
{
    make(&one, array_num(&a));
    REQUIRE(array_heap_push_by(&a, one, less, NULL) != HF_NONE);
}

CASE(pop)
{
    one = array_heap_pop(&a);
}

CASE(pop_by)
{
    one = array_heap_pop_no_shrink_by(&a, less, NULL);
}

CASE(search)
{
    make(&one, 0);
    REQUIRE(array_binary_search(&a, one) == 5);
}

CASE(heap)
{
    array_reset(&a, 0);
    for (int i = 0; i < COUNT; i += 2)
        push(), push_by();
    pop();
    REQUIRE(has_key(&one, 0));
    pop_by();
    REQUIRE(has_key(&one, 1));
    array_heap_pop_discard(&a);
    array_heap_remove_at_by(&a, 5, less, NULL);
    REQUIRE(array_is_heap(&a) && has_key(array_heap_top(&a), 3));
}

CASE(heapify)
{
    for (int i = 0; i < array_num(&a); i++)
        make(array_at(&a, i), i);
    array_heapify(&a);
    REQUIRE(array_is_heap_by(&a, less, NULL));
}

int main(void)
{
    REQUIRE(array_add_zeroed(&a, COUNT) == 0 && fixed_add_zeroed(&f, COUNT) == 0);
    for (int i = 0; i < COUNT; i++)
        REQUIRE(sparse_add_uninitialized(&s) == i);
    sort(), sort_by(), heap_sort(), heap_sort_by(), stable_sort(), stable_sort_by();
    sort_in_place(), sort_in_place_by();
    sort_slots(), sort_slots_by(), sort_slots_stably(), sort_slots_stably_by(), sort_over_a_hole();
    search(), heap(), heapify();
    array_free(&a);
    sparse_free(&s);
    return 0;
}
