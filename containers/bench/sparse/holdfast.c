#include "../bench.h"

#define HF_NAME pool
#define HF_T bench_record
#include <holdfast/sparse_array.h>

typedef int32_t handle;

static inline handle checked(handle added)
{
    bench_require(added != HF_NONE);
    return added;
}

#define CONTENDER "holdfast"
#define ADD(p, record) checked(pool_add(p, record))
#define REMOVE pool_remove_at
#define FOR_EACH(it, p) HF_SPARSE_FOR_EACH (pool, it, p)
#define ELEMENT(p, it) (*pool_at(p, it.index))
#define FREE pool_free
#include "workloads.h"
