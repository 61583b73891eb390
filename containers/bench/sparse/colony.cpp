#include "../bench.h"

#include <plf_colony.h>

using pool = plf::colony<bench_record>;
using handle = pool::iterator;

#define CONTENDER "plf::colony"
#define ADD(p, record) (p)->insert(record)
#define REMOVE(p, chosen) (p)->erase(chosen)
#define FOR_EACH(it, p) for (const bench_record &it : *(p))
#define ELEMENT(p, it) it
#define FREE(p) (p)->reset()
#include "workloads.h"
