#include "arrays.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#define CONTENDER "pdqsort_branchless"
#define SORT_NUMBERS(a) boost::sort::pdqsort_branchless(NUMBERS_RANGE(a))
#define SORT_WIDES(a) boost::sort::pdqsort_branchless(WIDES_RANGE(a))
#define SORT_RECORDS(a) boost::sort::pdqsort_branchless(RECORDS_RANGE(a))
#include "workloads.h"
