/* What the sparse array's operations share. They work on `a`; `b` is a source. */
#ifndef TARGETS_SPARSE_ARRAY_FIXTURE_H
#define TARGETS_SPARSE_ARRAY_FIXTURE_H

#include "models/order.h"
#include "models/sparse.h"
#include "targets/sparse_array/instance.h"

extern hf_fuzz_operations sparse_operations;
#define OPERATION(...) HF_FUZZ_OPERATION(sparse_operations, __VA_ARGS__)

extern const sparse_instance *instance;
extern hf_sparse_model *model, *model_of_b;

/* RUN(SPARSE_REMOVE_AT, .index = 3) */
#define RUN(function, ...) instance->call(function, (sparse_arguments){.on_b = false, __VA_ARGS__})

/* Never 0, and unlike any other. */
hf_item new_element(int64_t value);
/* For an element that the array did not take. */
void give_up_element(hf_item element);
int64_t value_of(uint64_t element);
/* Steps the model after a call that lowers the capacity, unless the heap refuses. */
void lower_capacity(int64_t max);

#endif
