#include "../bench.h"

#define HF_NAME sequence
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define CONTENDER "holdfast"
#define EMPTY HF_ALL_ZERO
#define ADD(a, value) bench_require(sequence_push(&a, value))
#define FIND(a, value) sequence_find(&a, value)
#define INSERT(a, index, value) bench_require(sequence_insert(&a, index, value))
#define REMOVE_AT(a, index) sequence_remove_at(&a, index)
#define NUM(a) sequence_num(&a)
#define DATA(a) sequence_data(&a)
#define FREE(a) sequence_free(&a)
#include "workloads.h"
