/* The model of order: what a heap and a sorted list are, by their definitions. */
#ifndef HF_MODELS_ORDER_H
#define HF_MODELS_ORDER_H

#include "models/list.h"

#include <stdbool.h>

/* An element goes before another if its rank is lower. */
typedef int64_t (*hf_rank)(uint64_t element);

void hf_order_stable_sort(hf_list *list, hf_rank rank);
/* The first index whose element goes before its predecessor, or its parent; or -1. */
int64_t hf_order_first_unsorted(const hf_list *list, hf_rank rank);
int64_t hf_order_first_unheaped(const hf_list *list, hf_rank rank);
/* How many elements have a rank below `limit`. */
int64_t hf_order_count_below(const hf_list *list, hf_rank rank, int64_t limit);

int64_t hf_order_occurrences(const hf_list *list, uint64_t element);
/* The index of an element of `a` that `b` holds another number of times, or -1. */
int64_t hf_order_first_difference(const hf_list *a, const hf_list *b);
/* The index of an element of `part` that `whole` holds fewer times, or -1. */
int64_t hf_order_surplus(const hf_list *part, const hf_list *whole);

#endif
