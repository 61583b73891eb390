#include "../bench.h"

#include <algorithm>
#include <vector>

using sequence = std::vector<int32_t>;

#define CONTENDER "std::vector"
#define EMPTY sequence()
#define ADD(a, value) a.push_back(value)
#define FIND(a, value) (std::find(a.begin(), a.end(), value) - a.begin())
#define INSERT(a, index, value) a.insert(a.begin() + (index), value)
#define REMOVE_AT(a, index) a.erase(a.begin() + (index))
#define NUM(a) a.size()
#define DATA(a) a
#define FREE(a) a = sequence()
#include "workloads.h"
