#include "../bench.h"

#include <boost/dynamic_bitset/dynamic_bitset.hpp>

using bits = boost::dynamic_bitset<uint64_t>;

#define CONTENDER "boost::dynamic_bitset"
#define ADD(b, value) b.push_back(value)
#define FOR_EACH(it, b) for (size_t it = b.find_first(); it != bits::npos; it = b.find_next(it))
#define INDEX(it) it
#define COUNT(b) b.count()
#define FREE(b) b = bits()
#include "workloads.h"
