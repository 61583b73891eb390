#include "arrays.h"

static int compare_numbers(const void *left, const void *right)
{
    const uint32_t *x = left, *y = right;
    return (*x > *y) - (*x < *y);
}

static int compare_wides(const void *left, const void *right)
{
    const uint64_t *x = left, *y = right;
    return (*x > *y) - (*x < *y);
}

static int compare_records(const void *left, const void *right)
{
    const bench_record *x = left, *y = right;
    return (x->key > y->key) - (x->key < y->key);
}

#define QSORT(name, a) \
    qsort(name##_data(a), (size_t)name##_num(a), sizeof(name##_element), compare_##name)

#define CONTENDER "qsort"
#define SORT_NUMBERS(a) QSORT(numbers, a)
#define SORT_WIDES(a) QSORT(wides, a)
#define SORT_RECORDS(a) QSORT(records, a)
#include "workloads.h"
