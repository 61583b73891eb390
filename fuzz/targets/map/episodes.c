/* The map's broken preconditions, and its limit. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_SLOT_LIMIT_ 30
#include <holdfast/map.h>

#define ADD(table, number) misused_add(table, number, number)
#define KEY_AT(table, id) misused_at(table, id)->key
#define JOIN(table, other) misused_append(table, other)

static inline void misuse_own_calls(misused *t)
{
    REFUSES(misused_generate_key_array, t, bad.count, NULL);
    REFUSES(misused_generate_value_array, t, bad.count, NULL);
    REFUSES(misused_find_many, t, bad.count, NULL, NULL);
    REFUSES(misused_find_checked, t, bad.index);
    REFUSES(misused_find_checked_const, t, bad.index);
    REFUSES(misused_sort_by, t, NULL, NULL);
    REFUSES(misused_stable_sort_by, t, NULL, NULL);
    REFUSES(misused_key_at, t, bad.index);
    REFUSES(misused_value_at, t, bad.index);
    REFUSES(misused_value_at_const, t, bad.index);
    HF_FUZZ_EXPECT("find_checked", bad.size - 1, *misused_find_checked_const(t, bad.size - 1));
}

#include "targets/shared/table/episodes.h"
