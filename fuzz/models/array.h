/* The model of the array: a list and a capacity. It knows nothing of ownership; a copy of an element
   is the same number again. */
#ifndef HF_MODELS_ARRAY_H
#define HF_MODELS_ARRAY_H

#include "models/capacity.h"
#include "models/list.h"

typedef struct hf_array_model {
    hf_capacity capacity;
    hf_list list;
} hf_array_model;

typedef enum hf_removal { HF_REMOVE_IN_ORDER, HF_REMOVE_BY_SWAP } hf_removal;

typedef bool (*hf_model_predicate)(uint64_t element, const void *context);

/* Those that return a bool return false, and change nothing, if the array must refuse. They read
   `items` only if they succeed, and it must lie outside the model. */

bool hf_array_model_insert(hf_array_model *model, hf_heap_model heap, int64_t index, int64_t count,
                           const uint64_t *items);

/* Replaces the contents within the present block, as a type without HF_CLONE does. */
bool hf_array_model_overwrite(hf_array_model *model, hf_heap_model heap, int64_t count,
                              const uint64_t *items, int64_t slack);

/* Replaces the contents with those of a new array, which had room for `count + slack`. */
bool hf_array_model_rebuild(hf_array_model *model, hf_heap_model heap, int64_t count,
                            const uint64_t *items, int64_t slack);

void hf_array_model_free(hf_array_model *model);
void hf_array_model_move(hf_array_model *model, hf_array_model *source);

void hf_array_model_remove(hf_array_model *model, hf_heap_model heap, hf_removal how, int64_t index,
                           int64_t count, bool may_shrink);

/* Returns how many went. */
int64_t hf_array_model_remove_all(hf_array_model *model, hf_heap_model heap, hf_removal how,
                                  hf_model_predicate matches, const void *context);

/* The index of the first or last match, or -1. */
int64_t hf_array_model_find(const hf_array_model *model, hf_model_predicate matches,
                            const void *context);
int64_t hf_array_model_find_last(const hf_array_model *model, hf_model_predicate matches,
                                 const void *context);

#endif
