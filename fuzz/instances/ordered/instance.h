/* One instantiation of the array, as the `heap` and `sort` targets see it. */
#ifndef INSTANCES_ORDERED_INSTANCE_H
#define INSTANCES_ORDERED_INSTANCE_H

#include "instances/common/calls.h"

#include <string.h>

#include "instances/ordered/comparators.h"

typedef enum ordered_function {
    ORDERED_INIT,
    ORDERED_FREE,
    ORDERED_ADD,
    ORDERED_SWAP,
    ORDERED_HEAPIFY,
    ORDERED_IS_HEAP,
    ORDERED_HEAP_TOP,
    ORDERED_HEAP_TOP_CONST,
    ORDERED_HEAP_PUSH,
    ORDERED_HEAP_POP,
    ORDERED_HEAP_POP_NO_SHRINK,
    ORDERED_HEAP_POP_DISCARD,
    ORDERED_HEAP_REMOVE_AT,
    ORDERED_SORT,
    ORDERED_HEAP_SORT,
    ORDERED_STABLE_SORT,
    ORDERED_IS_SORTED,
    ORDERED_LOWER_BOUND,
    ORDERED_UPPER_BOUND,
    ORDERED_BINARY_SEARCH
} ordered_function;

typedef struct ordered_view {
    const hf_item *items;
    int64_t num, max;
} ordered_view;

typedef struct ordered_instance {
    const char *source;
    hf_capacity_rules rules;
    unsigned allocator;
    bool owns;
    /* With `by`, it calls the form that takes a comparator. */
    int64_t (*call)(ordered_function function, bool by, int32_t index, hf_item item);
    ordered_view (*view)(void);
} ordered_instance;

#endif
