/* The array against its model, as one would write a libFuzzer target with no harness. It is the
 * yardstick of ci/tests/benchmark_harness.py, and prints how many operations it ran. */
#include "models/array.h"

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/array.h>

enum { MOST = 2048 }; /* as in the array target */

static const hf_capacity_rules rules = {sizeof(int32_t), INT32_MAX, 0, hf_model_growth, false};
static const hf_heap_model heap = {INT64_MAX, false, false};
static hf_array_model model;
static unsigned long long operations;

static void require(bool ok)
{
    if (!ok)
        abort();
}

static bool equals(uint64_t element, const void *value)
{
    return element == *(const uint64_t *)value;
}

static void step(ints *a, uint8_t operation, int32_t x, uint8_t y)
{
    static const uint64_t zeros[UINT8_MAX];
    int32_t num = ints_num(a), gap = x % (num + 1), count = y % (num - gap + 1);
    uint64_t value = y;
    switch (num > MOST - UINT8_MAX ? 3 : operation % 10) {
    case 0:
        require(ints_push(a, y) == hf_array_model_insert(&model, heap, num, 1, &value));
        break;
    case 1:
        require(ints_insert(a, gap, y) == hf_array_model_insert(&model, heap, gap, 1, &value));
        break;
    case 2:
        require(ints_insert_zeroed(a, gap, y) ==
                hf_array_model_insert(&model, heap, gap, y, zeros));
        break;
    case 3:
        ints_remove_range(a, gap, count, HF_SHRINK);
        hf_array_model_remove(&model, heap, HF_REMOVE_IN_ORDER, gap, count, true);
        break;
    case 4:
        ints_remove_range_swap(a, gap, count, HF_SHRINK);
        hf_array_model_remove(&model, heap, HF_REMOVE_BY_SWAP, gap, count, true);
        break;
    case 5:
        require(ints_remove(a, y) ==
                hf_array_model_remove_all(&model, heap, HF_REMOVE_IN_ORDER, equals, &value));
        break;
    case 6:
        require(ints_find(a, y) == hf_array_model_find(&model, equals, &value));
        break;
    case 7:
        require(ints_reserve(a, x) == hf_capacity_reserve(&model.capacity, heap, 0, x));
        break;
    case 8:
        ints_shrink(a);
        hf_capacity_lower(&model.capacity, heap, num);
        break;
    default:
        ints_reverse(a);
        hf_list_reverse(&model.list);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ints a = {0};
    model.capacity = (hf_capacity){&rules, NULL, 0};
    hf_array_model_free(&model);
    for (; size >= 4; data += 4, size -= 4, operations++) {
        step(&a, data[0], (data[1] << 8 | data[2]) % MOST, data[3]);
        require(ints_num(&a) == model.list.num && ints_max(&a) == model.capacity.max);
        for (int32_t i = 0; i < ints_num(&a); i++)
            require((uint64_t)*ints_at(&a, i) == model.list.items[i]);
    }
    ints_free(&a);
    return 0;
}

__attribute__((destructor)) static void report(void)
{
    printf("%llu\n", operations);
}
