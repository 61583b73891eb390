/* The model of the bit array: one bool for each bit, and a capacity that counts words. */
#ifndef HF_MODELS_BITS_H
#define HF_MODELS_BITS_H

#include "models/capacity.h"
#include "models/list.h"

/* Targets bound their arguments by this, so stored traces depend on it. */
enum { HF_BITS_CAPACITY = 2048 };

typedef struct hf_bits_model {
    hf_capacity words;
    int64_t num;
    bool bits[HF_LIST_CAPACITY];
} hf_bits_model;

void hf_bits_init(hf_bits_model *model, size_t (*size_class)(size_t size));
int64_t hf_bits_max(const hf_bits_model *model);

/* Those that return a bool return false, and change nothing, if the array must refuse. */
bool hf_bits_reserve(hf_bits_model *model, hf_heap_model heap, int64_t count);
bool hf_bits_insert(hf_bits_model *model, hf_heap_model heap, int64_t index, int64_t count,
                    bool value);

/* Lowers the capacity to what `count` bits need, if the heap agrees. */
void hf_bits_lower(hf_bits_model *model, hf_heap_model heap, int64_t count);
void hf_bits_remove(hf_bits_model *model, int64_t index, int64_t count);
/* Fills the hole with as many of the last bits as it takes, in their order. */
void hf_bits_remove_swap(hf_bits_model *model, int64_t index, int64_t count);
void hf_bits_set(hf_bits_model *model, int64_t index, int64_t count, bool value);

/* A bit past the end is clear. */
bool hf_bits_get(const hf_bits_model *model, int64_t index);
int64_t hf_bits_count(const hf_bits_model *model, int64_t index, int64_t count);
/* Looks from `index` in steps of 1 or -1. Returns -1 if no bit has the value. */
int64_t hf_bits_find(const hf_bits_model *model, int64_t index, int64_t step, bool value);

#endif
