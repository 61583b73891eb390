/* The set's broken preconditions, and its limit. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_T int32_t
#define HF_SCALAR
#define HF_SLOT_LIMIT_ 30
#include <holdfast/set.h>

#define ADD(table, number) misused_add(table, number)
#define KEY_AT(table, id) (*misused_at(table, id))
#define JOIN(table, other) misused_union(table, table, other)

static inline void misuse_own_calls(misused *t)
{
    REFUSES(misused_to_array, t, bad.count, NULL);
    REFUSES(misused_sort_by, t, NULL, NULL);
    REFUSES(misused_stable_sort_by, t, NULL, NULL);
}

#include "targets/shared/table/episodes.h"
