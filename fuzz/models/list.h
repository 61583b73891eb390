/* The model of anything that keeps elements in order: a plain array that never allocates. */
#ifndef HF_MODELS_LIST_H
#define HF_MODELS_LIST_H

#include <stdint.h>

/* Targets bound their arguments by this, so stored traces depend on it. */
enum { HF_LIST_CAPACITY = 4096 };

typedef struct hf_list {
    int64_t num;
    uint64_t items[HF_LIST_CAPACITY];
} hf_list;

/* `items` must lie outside the list. */
void hf_list_insert(hf_list *list, int64_t index, int64_t count, const uint64_t *items);
void hf_list_remove(hf_list *list, int64_t index, int64_t count);
/* Fills the hole with as many of the last elements as it takes, in their order. */
void hf_list_remove_swap(hf_list *list, int64_t index, int64_t count);
void hf_list_swap(hf_list *list, int64_t i, int64_t j);
void hf_list_reverse(hf_list *list);
void hf_list_assign(hf_list *list, const hf_list *source);

#endif
