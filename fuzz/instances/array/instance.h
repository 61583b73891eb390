/* One instantiation of the array template, with its types erased, so that each operation of a target
   is written and compiled once. Elements cross this boundary as hf_item. */
#ifndef INSTANCES_ARRAY_INSTANCE_H
#define INSTANCES_ARRAY_INSTANCE_H

#include "instances/common/size_classes.h"
#include "models/capacity.h"

#include <holdfast/fuzz.h>

#define EVERY_FUNCTION
#define FUNCTION(name, call) name,
#define PROCEDURE(name, call) name,
typedef enum array_function {
#include "instances/array/functions.h"
} array_function;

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
    const char *kind, *scalar_type; /* the second is null for any but a scalar */
} array_element_traits;

typedef struct array_instance {
    const char *source; /* the file that has its parameters */
    size_t size, align; /* of the array's struct */
    hf_capacity_rules rules;
    const array_element_traits *element;
    size_t element_align;
    int64_t highest_index;
    int64_t refused_count; /* no count from here up can be satisfied */
    bool owns, clones, compares, has_default, has_allocator, has_key, on_real_heap;
    /* A function that returns a pointer gives its distance from `data` here, or -1 for null. */
    int64_t (*call)(array_function function, void *array, const array_call *call);
    array_view (*view)(void *array);
    void (*read)(const void *elements, int64_t count, hf_item *items);
    void (*write)(void *elements, int64_t count, const hf_item *items);
} array_instance;

/* The values of the `variant` setting. */
extern const char *const array_variant_names[];
extern const array_instance *const array_variants[];

#endif
