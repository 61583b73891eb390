#include "arrays.h"

#include <algorithm>

#define CONTENDER "std::sort"
#define SORT_NUMBERS(a) std::sort(NUMBERS_RANGE(a))
#define SORT_WIDES(a) std::sort(WIDES_RANGE(a))
#define SORT_RECORDS(a) std::sort(RECORDS_RANGE(a))
#define STABLE_CONTENDER "std::stable_sort"
#define STABLE_SORT_NUMBERS(a) std::stable_sort(NUMBERS_RANGE(a))
#define STABLE_SORT_RECORDS(a) std::stable_sort(RECORDS_RANGE(a))
#include "workloads.h"
