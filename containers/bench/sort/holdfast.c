#include "arrays.h"

#define CONTENDER "holdfast"
#define SORT_NUMBERS numbers_sort
#define SORT_WIDES wides_sort
#define SORT_RECORDS records_sort
#define STABLE_CONTENDER "holdfast"
#define STABLE_SORT_NUMBERS(a) bench_require(numbers_stable_sort(a))
#define STABLE_SORT_RECORDS(a) bench_require(records_stable_sort(a))
#include "workloads.h"
