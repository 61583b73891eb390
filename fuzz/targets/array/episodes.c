/* The array's broken preconditions, and its growth rules near the largest index. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_T int32_t
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/array.h>

static misused m, none, looped;

static inline void misuse_indices(void)
{
    REFUSES(misused_at, &m, bad.index);
    REFUSES(misused_at_const, &m, bad.index);
    REFUSES(misused_last, &m, bad.index);
    REFUSES(misused_last_const, &m, bad.index);
    REFUSES(misused_remove_at, &m, bad.index);
    REFUSES(misused_remove_at_swap, &m, bad.index);
    REFUSES(misused_swap, &m, bad.index, 0);
    REFUSES(misused_swap, &m, 0, bad.index);
    REFUSES(misused_insert, &m, bad.position, 0);
    REFUSES(misused_emplace_at, &m, bad.position);
    REFUSES(misused_insert_range, &m, bad.position, 0, NULL);
    REFUSES(misused_insert_uninitialized, &m, bad.position, 1);
    REFUSES(misused_insert_zeroed, &m, bad.position, 1);
    REFUSES(misused_insert_defaulted, &m, bad.position, 1);
    REFUSES(misused_set_num_unsafe, &m, bad.position);
    REFUSES(misused_remove_range, &m, bad.start, bad.length, HF_SHRINK);
    REFUSES(misused_remove_range_swap, &m, bad.start, bad.length, HF_SHRINK);
}

static inline void misuse_counts(void)
{
    REFUSES(misused_reserve, &m, bad.count);
    REFUSES(misused_reset, &m, bad.count);
    REFUSES(misused_empty, &m, bad.count);
    REFUSES(misused_fill, &m, bad.count, 0);
    REFUSES(misused_copy, &m, &none, bad.count);
    REFUSES(misused_from_array, &m, bad.count, NULL);
    REFUSES(misused_append_range, &m, bad.count, NULL);
    REFUSES(misused_insert_range, &m, 0, bad.count, NULL);
    REFUSES(misused_add_uninitialized, &m, bad.count);
    REFUSES(misused_add_zeroed, &m, bad.count);
    REFUSES(misused_add_defaulted, &m, bad.count);
    REFUSES(misused_insert_uninitialized, &m, 0, bad.count);
    REFUSES(misused_set_num, &m, bad.count, HF_SHRINK);
    REFUSES(misused_set_num_zeroed, &m, bad.count, HF_SHRINK);
    REFUSES(misused_set_num_uninitialized, &m, bad.count, HF_SHRINK);
}

static inline void grow_in_a_loop(void)
{
    HF_ARRAY_FOR_EACH (misused, it, &looped)
        misused_add(&looped, *it);
}

static inline void move_in_a_loop(void)
{
    HF_ARRAY_FOR_EACH (misused, it, &looped) {
        HF_FUZZ_EXPECT("copy", true, misused_copy(&none, &looped, 0));
        misused_move(&looped, &none);
    }
}

static inline void misuse_loops(void)
{
    HF_FUZZ_EXPECT("fill", true, misused_fill(&looped, bad.size + 1, 0));
    HF_FUZZ_EXPECT("reserve", true, misused_reserve(&looped, bad.size + 2));
    REFUSED_IN(HF_ARRAY_FOR_EACH, "the count and the block", grow_in_a_loop());
    REFUSED_IN(HF_ARRAY_FOR_EACH, "the count and the block", move_in_a_loop());
    misused_free(&looped);
}

static inline void misuse(int call, int32_t size, int32_t excess)
{
    choose_misuse(call, size, excess);
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("add", i, misused_add(&m, i));
    misuse_indices();
    misuse_counts();
    REFUSES(misused_top, &none);
    REFUSES(misused_top_const, &none);
    REFUSES(misused_pop, &none);
    REFUSES(misused_pop_no_shrink, &none);
    REFUSES(misused_index_of_by_predicate, &m, NULL, NULL);
    REFUSES(misused_find_last_by_predicate, &m, NULL, NULL);
    REFUSES(misused_remove_all, &m, NULL, NULL);
    REFUSES(misused_remove_all_swap, &m, NULL, NULL);
    REFUSES(misused_filter_by_predicate, &m, &none, NULL, NULL);
    misuse_loops();
    HF_FUZZ_EXPECT("num", bad.size, misused_num(&m));
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("contents", i, *misused_at(&m, i));
    misused_free(&m);
}

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}

/* A need of 8 n asks for 11 n + 16, and 11 * 838488366986797799 + 16 is INT64_MAX - 2. */
static inline void grow_near_limit(int excess)
{
    int64_t eighths = 838488366986797799 + excess;
    int64_t expected = excess > 0 ? INT64_MAX : 11 * eighths + 16;
    HF_FUZZ_EXPECT("growth", expected, hf_grow_ue5(8 * eighths, 1));
}

HF_FUZZ_RULE(201, grow_near_limit, (int, excess, AN_EXCESS))
{
    PLAY(grow_near_limit(excess));
}
