/* One instantiation of the sparse array, as its target sees it. */
#ifndef TARGETS_SPARSE_ARRAY_INSTANCE_H
#define TARGETS_SPARSE_ARRAY_INSTANCE_H

#include "instances/common/calls.h"
#include "instances/common/poison.h"

#define CALL(name, call) name,
#define VOID_CALL(name, call) name,
#define QUERY(name, call) name,
typedef enum sparse_function {
#include "targets/sparse_array/functions.h"
    SPARSE_INIT,
    SPARSE_EXCHANGE
} sparse_function;
#undef CALL
#undef VOID_CALL
#undef QUERY

typedef struct sparse_arguments {
    bool on_b, from_b; /* which array is called, and which is the source */
    int64_t index, count;
    hf_item item;
} sparse_arguments;

typedef struct sparse_instance {
    const char *source, *element;
    bool owns;
    int64_t (*call)(sparse_function function, sparse_arguments arguments);
} sparse_instance;

#endif
