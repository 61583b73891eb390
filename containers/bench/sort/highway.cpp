// Highway chooses the widest vectors that the processor has, AVX-512 among them.
#include "arrays.h"

#include <hwy/contrib/sort/vqsort.h>

template <class T> static void vqsort(T *first, T *last)
{
    static const hwy::Sorter sorter;
    sorter(first, static_cast<size_t>(last - first), hwy::SortAscending());
}

#define CONTENDER "vqsort"
#define SORT_NUMBERS(a) vqsort(NUMBERS_RANGE(a))
#define SORT_WIDES(a) vqsort(WIDES_RANGE(a))
#include "workloads.h"
