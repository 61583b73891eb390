/* The broken preconditions of the heap and the sorts. */
#include "instances/common/episode.h"
#include "instances/common/heap.h"
#include "instances/common/refusal.h"

#define HF_NAME misused
#define HF_T int32_t
#define HF_LESS(x, y) ((x) < (y))
#include <holdfast/array.h>

extern hf_fuzz_operations ordered_operations;

static misused m, none;

static inline void play_misuse(const int64_t *arguments)
{
    choose_misuse(arguments, 1);
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("add", i, misused_add(&m, i));
    REFUSES(misused_heap_top, &none);
    REFUSES(misused_heap_top_const, &none);
    REFUSES(misused_heap_pop, &none);
    REFUSES(misused_heap_pop_no_shrink, &none);
    REFUSES(misused_heap_pop_discard, &none);
    REFUSES(misused_heap_remove_at, &m, bad.index);
    REFUSES(misused_heapify_by, &m, NULL, NULL);
    REFUSES(misused_is_heap_by, &m, NULL, NULL);
    REFUSES(misused_heap_push_by, &m, 0, NULL, NULL);
    REFUSES(misused_heap_pop_by, &m, NULL, NULL);
    REFUSES(misused_heap_pop_no_shrink_by, &m, NULL, NULL);
    REFUSES(misused_heap_pop_discard_by, &m, NULL, NULL);
    REFUSES(misused_heap_remove_at_by, &m, 0, NULL, NULL);
    REFUSES(misused_sort_by, &m, NULL, NULL);
    REFUSES(misused_heap_sort_by, &m, NULL, NULL);
    REFUSES(misused_stable_sort_by, &m, NULL, NULL);
    REFUSES(misused_is_sorted_by, &m, NULL, NULL);
    REFUSES(misused_lower_bound_by, &m, 0, NULL, NULL);
    REFUSES(misused_upper_bound_by, &m, 0, NULL, NULL);
    REFUSES(misused_binary_search_by, &m, 0, NULL, NULL);
    HF_FUZZ_EXPECT("num", bad.size, misused_num(&m));
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("contents", i, *misused_at(&m, i));
    misused_free(&m);
}

MISUSE(ordered_operations, "holdfast/array.h")
