/* The model of the sparse array: a slot for each index, and the free ones in a plain list. */
#ifndef HF_MODELS_SPARSE_H
#define HF_MODELS_SPARSE_H

#include "models/capacity.h"
#include "models/list.h"

/* Targets bound their arguments by this, so stored traces depend on it. */
enum { HF_SPARSE_SLOTS = 600 };

typedef struct hf_sparse_model {
    int64_t end, max;
    uint64_t slots[HF_LIST_CAPACITY]; /* 0 is a free one */
    hf_list free;                     /* head first */
} hf_sparse_model;

int64_t hf_sparse_num(const hf_sparse_model *model);
bool hf_sparse_has(const hf_sparse_model *model, int64_t index);
/* The index that an add takes, and the lowest that is unused. */
int64_t hf_sparse_next_index(const hf_sparse_model *model);
int64_t hf_sparse_lowest_unused(const hf_sparse_model *model);
/* The elements in index order. */
void hf_sparse_list(const hf_sparse_model *model, hf_list *list);

/* Those that return a bool return false, and change nothing, if the array must refuse. */
bool hf_sparse_make_room(hf_sparse_model *model, hf_heap_model heap, int64_t count);
bool hf_sparse_reserve(hf_sparse_model *model, hf_heap_model heap, int64_t count);
bool hf_sparse_insert(hf_sparse_model *model, hf_heap_model heap, int64_t index, uint64_t element);

void hf_sparse_remove(hf_sparse_model *model, int64_t index);
/* Drops the free slots after the last element. */
void hf_sparse_trim(hf_sparse_model *model);
void hf_sparse_compact(hf_sparse_model *model);
/* Leaves these elements, and no free slots. */
void hf_sparse_fill(hf_sparse_model *model, const hf_list *list);
void hf_sparse_sort_free_list(hf_sparse_model *model);
void hf_sparse_assign(hf_sparse_model *model, const hf_sparse_model *source);

#endif
