/* The model of an array's capacity: the rules of docs/array.md as arithmetic, with no memory. */
#ifndef HF_MODELS_CAPACITY_H
#define HF_MODELS_CAPACITY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What an array's type fixes. */
typedef struct hf_capacity_rules {
    int64_t element_size;
    int64_t limit;
    int64_t embedded; /* slots in the struct */
    int64_t (*growth)(int64_t need, int64_t max);
    bool keeps_slack;
} hf_capacity_rules;

/* What the heap does during one call. */
typedef struct hf_heap_model {
    int64_t largest_block; /* in bytes */
    bool refuses_growth, refuses_shrink;
} hf_heap_model;

typedef struct hf_capacity {
    const hf_capacity_rules *rules;
    size_t (*size_class)(size_t size); /* the allocator's rounding, or null */
    int64_t max;
} hf_capacity;

int64_t hf_model_growth(int64_t need, int64_t max);
int64_t hf_model_growth_ue4(int64_t need, int64_t max);

/* The same array with no block. */
hf_capacity hf_capacity_released(hf_capacity capacity);
int64_t hf_capacity_heap_bytes(const hf_capacity *capacity);

/* Each returns false, and changes nothing, if the array must refuse. */
bool hf_capacity_reserve(hf_capacity *capacity, hf_heap_model heap, int64_t num, int64_t extra);
bool hf_capacity_grow(hf_capacity *capacity, hf_heap_model heap, int64_t num, int64_t extra);

/* Lowers the capacity to `count`, if the heap agrees. */
void hf_capacity_lower(hf_capacity *capacity, hf_heap_model heap, int64_t count);
/* Follows a removal that may shrink, and that left `num` elements. */
void hf_capacity_after_removal(hf_capacity *capacity, hf_heap_model heap, int64_t num);

#endif
