/* What is sorted. */
#include "../bench.h"

#define HF_NAME numbers
#define HF_T uint32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME wides
#define HF_T uint64_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME records
#define HF_T bench_record
#define HF_LESS(x, y) ((x).key < (y).key)
#include <holdfast/array.h>

/* The arguments of a C++ sort. */
#define NUMBERS_RANGE(a) numbers_data(a), numbers_data(a) + numbers_num(a)
#define WIDES_RANGE(a) wides_data(a), wides_data(a) + wides_num(a)
#define RECORDS_RANGE(a)                               \
    records_data(a), records_data(a) + records_num(a), \
        [](const bench_record &x, const bench_record &y) { return x.key < y.key; }
