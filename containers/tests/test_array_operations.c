/* Every operation, under every storage option. */
#include "support.h"

#define HF_NAME heap
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>
#define ARRAY heap
#define DEFAULT 0
#include "array_operations.h"

#define HF_NAME with_allocator
#define HF_T int32_t
#define HF_SCALAR
#define HF_ALLOCATOR
#define HF_DEFAULT 42
#include <holdfast/array.h>
#define ARRAY with_allocator
#define DEFAULT 42
#include "array_operations.h"

#define HF_NAME small
#define HF_T int32_t
#define HF_SCALAR
#define HF_INLINE 4
#include <holdfast/array.h>
#define ARRAY small
#define DEFAULT 0
#include "array_operations.h"

#define HF_NAME fixed
#define HF_T int32_t
#define HF_SCALAR
#define HF_FIXED 32
#define HF_DEFAULT 42
#include <holdfast/array.h>
#define ARRAY fixed
#define DEFAULT 42
#include "array_operations.h"

#define HF_NAME wide
#define HF_T int32_t
#define HF_SCALAR
#define HF_INDEX_64
#define HF_KEEP_SLACK
#include <holdfast/array.h>
#define ARRAY wide
#define DEFAULT 0
#include "array_operations.h"

TEST(for_each_visits_in_order_and_nests)
{
    heap a = {0};
    int digits = 0;
    HF_ARRAY_FOR_EACH (heap, it, &a)
        fail();
    assert_true(heap_from_array(&a, INTS(0, 1)));
    HF_ARRAY_FOR_EACH (heap, it, &a)
        ++*it;
    HF_ARRAY_FOR_EACH_CONST (heap, outer, &a)
        HF_ARRAY_FOR_EACH_CONST (heap, inner, &a)
            digits = digits * 10 + *outer * *inner;
    assert_int_equal(digits, 1224);
    heap_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        OPERATION_TESTS(heap),  OPERATION_TESTS(with_allocator),
        OPERATION_TESTS(small), OPERATION_TESTS(fixed),
        OPERATION_TESTS(wide),  cmocka_unit_test(for_each_visits_in_order_and_nests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
