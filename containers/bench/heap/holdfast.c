#include "../bench.h"

#define HF_NAME heap
#define HF_T uint32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define CONTENDER "holdfast"
#define EMPTY HF_ALL_ZERO
#define PUSH(h, value) bench_require(heap_heap_push(&h, value) != HF_NONE)
#define POP(h) heap_heap_pop(&h)
#define NUM(h) heap_num(&h)
#define FREE(h) heap_free(&h)
#include "workloads.h"
