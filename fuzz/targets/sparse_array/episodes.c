/* The sparse array's broken preconditions, and its limit. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_T int32_t
#define HF_SLOT_LIMIT_ 30
#include <holdfast/sparse_array.h>

static misused m;

static inline void misuse_slot(int32_t unused)
{
    REFUSED_IN(misused_at, "an allocated slot", misused_at(&m, unused));
    REFUSES(misused_at_const, &m, unused);
    REFUSES(misused_remove_at, &m, unused);
}

/* Slot 1 is free, and 0 and 2 are not. */
static inline void misuse(int call, int32_t size, int32_t excess)
{
    choose_misuse(call, size + 3, excess);
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("add", i, misused_add(&m, i));
    misused_remove_at(&m, 1);
    misuse_slot(1);
    misuse_slot(bad.index);
    REFUSED_IN(misused_insert_at, "a free or new slot", misused_insert_at(&m, 2, 0));
    REFUSES(misused_insert_at, &m, bad.count, 0);
    REFUSES(misused_emplace_at, &m, 0);
    REFUSES(misused_next_free, &m, 0);
    REFUSES(misused_next_free, &m, bad.index);
    REFUSES(misused_remove_range, &m, 0, 3);
    REFUSED_IN(misused_remove_range, "count", misused_remove_range(&m, bad.start, bad.length));
    REFUSES(misused_first, &m, bad.count);
    REFUSES(misused_reserve, &m, bad.count);
    REFUSES(misused_reset, &m, bad.count);
    REFUSES(misused_empty, &m, bad.count);
    REFUSES(misused_index_of_by_predicate, &m, NULL, NULL);
    REFUSES(misused_sort_by, &m, NULL, NULL);
    REFUSES(misused_stable_sort_by, &m, NULL, NULL);
    REFUSES(misused_next, &m, misused_first(&m, bad.size));
    HF_FUZZ_EXPECT("num", bad.size - 1, misused_num(&m));
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("contents", i, i == 1 ? misused_first_free(&m) : *misused_at(&m, i));
    misused_free(&m);
}

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}

static inline void meet_limit(int excess)
{
    int32_t limit = 30, wanted = limit + excess;
    HF_FUZZ_EXPECT("limit", limit, misused_limit());
    HF_FUZZ_EXPECT("reserve", wanted <= limit, misused_reserve(&m, wanted));
    misused_free(&m);
    HF_FUZZ_EXPECT("insert_at", wanted < limit, misused_insert_at(&m, wanted, 0));
    misused_free(&m);
    for (int32_t i = 0; i < wanted; i++)
        HF_FUZZ_EXPECT("add", i < limit ? i : HF_NONE, misused_add(&m, i));
    HF_FUZZ_EXPECT("capacity", limit, misused_max(&m));
    misused_free(&m);
}

HF_FUZZ_RULE(201, meet_limit, (int, excess, AN_EXCESS))
{
    PLAY(meet_limit(excess));
}
