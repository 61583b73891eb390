/* One instantiation of the array template, with its types erased, so that each operation of a target
   is written and compiled once. Elements cross this boundary as hf_item. */
#ifndef INSTANCES_ARRAY_INSTANCE_H
#define INSTANCES_ARRAY_INSTANCE_H

#include "models/capacity.h"

#include <holdfast/fuzz.h>

/* clang-format off */
typedef enum array_function {
    ARRAY_INIT, ARRAY_FREE, ARRAY_MOVE, ARRAY_FROM_ARRAY, ARRAY_COPY, ARRAY_FILL, ARRAY_EQUALS,

    ARRAY_SLACK, ARRAY_LIMIT, ARRAY_IS_EMPTY, ARRAY_IS_VALID_INDEX, ARRAY_ALLOCATED_SIZE,
    ARRAY_AT, ARRAY_AT_CONST, ARRAY_TOP, ARRAY_TOP_CONST, ARRAY_LAST, ARRAY_LAST_CONST,
    ARRAY_DATA_CONST, ARRAY_END, ARRAY_END_CONST, ARRAY_FOR_EACH, ARRAY_FOR_EACH_CONST,

    ARRAY_RESERVE, ARRAY_SHRINK, ARRAY_RESET, ARRAY_EMPTY,

    ARRAY_ADD, ARRAY_PUSH, ARRAY_ADD_UNIQUE, ARRAY_INSERT, ARRAY_EMPLACE, ARRAY_EMPLACE_AT,
    ARRAY_APPEND, ARRAY_APPEND_RANGE, ARRAY_INSERT_RANGE,
    ARRAY_ADD_UNINITIALIZED, ARRAY_ADD_ZEROED, ARRAY_ADD_DEFAULTED,
    ARRAY_INSERT_UNINITIALIZED, ARRAY_INSERT_ZEROED, ARRAY_INSERT_DEFAULTED,
    ARRAY_SET_NUM, ARRAY_SET_NUM_ZEROED, ARRAY_SET_NUM_UNINITIALIZED, ARRAY_SET_NUM_UNSAFE,

    ARRAY_POP, ARRAY_POP_NO_SHRINK, ARRAY_REMOVE_AT, ARRAY_REMOVE_AT_SWAP,
    ARRAY_REMOVE_RANGE, ARRAY_REMOVE_RANGE_SWAP, ARRAY_REMOVE_SINGLE, ARRAY_REMOVE_SINGLE_SWAP,
    ARRAY_REMOVE, ARRAY_REMOVE_SWAP, ARRAY_REMOVE_ALL, ARRAY_REMOVE_ALL_SWAP,

    ARRAY_FIND, ARRAY_FIND_LAST, ARRAY_CONTAINS,
    ARRAY_INDEX_OF_BY_KEY, ARRAY_FIND_BY_KEY, ARRAY_FIND_BY_KEY_CONST,
    ARRAY_INDEX_OF_BY_PREDICATE, ARRAY_FIND_LAST_BY_PREDICATE, ARRAY_CONTAINS_BY_PREDICATE,
    ARRAY_FIND_BY_PREDICATE, ARRAY_FIND_BY_PREDICATE_CONST, ARRAY_FILTER_BY_PREDICATE,

    ARRAY_SWAP, ARRAY_SWAP_MEMORY, ARRAY_REVERSE
} array_function;
/* clang-format on */

/* A predicate that accepts the values with one remainder, and counts its calls. */
typedef struct array_filter {
    uint32_t modulus, remainder;
    int64_t calls;
} array_filter;

static inline bool array_filter_accepts(const array_filter *filter, hf_item item)
{
    return hf_item_value(item) % filter->modulus == filter->remainder;
}

/* The arguments of any function. Each takes those that it needs. */
typedef struct array_call {
    void *source;
    int64_t index, other_index, count;
    hf_item item;
    const void *elements;
    array_filter *filter;
    bool shrink;
    unsigned allocator;
    hf_item *out; /* receives what is popped or looped over */
} array_call;

typedef struct array_view {
    int64_t num, max;
    char *data;
} array_view;

enum { ARRAY_DEFAULT_VALUE = 7 };

/* What elements.h says of an element type. */
typedef struct array_element_traits {
    uint32_t highest_value;
    uint32_t identities; /* how many it can hold apart, among equal values that it does not own */
    bool zero_is_valid;
} array_element_traits;

typedef struct array_instance {
    size_t size, align; /* of the array's struct */
    hf_capacity_rules rules;
    const array_element_traits *element;
    size_t element_align;
    int64_t highest_index;
    int64_t refused_count; /* no count from here up can be satisfied */
    bool owns, clones, compares, has_default, has_allocator;
    /* A function that returns a pointer gives its distance from `data` here, or -1 for null. */
    int64_t (*call)(array_function function, void *array, const array_call *call);
    array_view (*view)(void *array);
    void (*read)(const void *elements, int64_t count, hf_item *items);
    void (*write)(void *elements, int64_t count, const hf_item *items);
} array_instance;

/* Allocator 0 is the default heap. Each has a rounding rule, or null. */
enum { ARRAY_ALLOCATORS = 5 };
extern const char *const array_allocator_names[ARRAY_ALLOCATORS + 1];
extern size_t (*const array_size_classes[ARRAY_ALLOCATORS])(size_t size);

/* The values of the `variant` setting. */
extern const char *const array_variant_names[];
extern const array_instance *const array_variants[];

#endif
