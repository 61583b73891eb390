/* The built-in equality and hash of reals: two zeros that are equal, and NaNs that are not. */
#include "instances/common/episode.h"
#include "instances/common/heap.h"

#define HF_NAME reals
#define HF_T double
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

extern hf_fuzz_operations table_operations;

/* From 13 NaNs up, their home has no lane for some. */
static inline void play_reals(const int64_t *arguments)
{
    const double nan = strtod("nan", NULL);
    int32_t count = 4 * (int32_t)arguments[0];
    reals t = {0};
    for (int32_t id = 0; id < count; id++)
        HF_FUZZ_EXPECT("add", id, reals_add(&t, nan));
    HF_FUZZ_EXPECT("add", count, reals_add(&t, 0.0));
    HF_FUZZ_EXPECT("add", count + 1, reals_add(&t, 1.5));
    HF_FUZZ_EXPECT("add", count + 2, reals_add(&t, -1.5));
    HF_FUZZ_EXPECT("find", HF_NONE, reals_find_id(&t, nan));
    for (int32_t id = 0; id < count; id++)
        reals_remove_by_id(&t, id);
    HF_FUZZ_EXPECT("num", 3, reals_num(&t));
    HF_FUZZ_EXPECT("find", count, reals_find_id(&t, -0.0));
    HF_FUZZ_EXPECT("hash", false, reals_hash(1.5) == reals_hash(-1.5));
    reals_free(&t);
}

EPISODE(table_operations, 203, reals, "holdfast/set.h", &small_size)
