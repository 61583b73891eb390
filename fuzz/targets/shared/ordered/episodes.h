/* The broken preconditions of the heap and the sorts. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_T int32_t
#define HF_LESS(x, y) ((x) < (y))
#include <holdfast/array.h>

static misused m, none;

static inline void misuse(int call, int32_t size, int32_t excess)
{
    choose_misuse(call, size, excess);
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

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}
