/* The built-in equality and hash of reals: two zeros that are equal, and NaNs that are not. */
#include "targets/shared/episode.h"

#define HF_NAME doubles
#define HF_T double
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/set.h>

/* From 13 NaNs up, their home has no lane for some. */
static inline void reals(int quarter)
{
    const double nan = strtod("nan", NULL);
    int32_t count = 4 * quarter;
    doubles t = {0};
    for (int32_t id = 0; id < count; id++)
        HF_FUZZ_EXPECT("add", id, doubles_add(&t, nan));
    HF_FUZZ_EXPECT("add", count, doubles_add(&t, 0.0));
    HF_FUZZ_EXPECT("add", count + 1, doubles_add(&t, 1.5));
    HF_FUZZ_EXPECT("add", count + 2, doubles_add(&t, -1.5));
    HF_FUZZ_EXPECT("find", HF_NONE, doubles_find_id(&t, nan));
    for (int32_t id = 0; id < count; id++)
        doubles_remove_by_id(&t, id);
    HF_FUZZ_EXPECT("num", 3, doubles_num(&t));
    HF_FUZZ_EXPECT("find", count, doubles_find_id(&t, -0.0));
    HF_FUZZ_EXPECT("hash", false, doubles_hash(1.5) == doubles_hash(-1.5));
    doubles_free(&t);
}

HF_FUZZ_RULE(203, reals, (int, quarter, A_SMALL_SIZE))
{
    PLAY(reals(quarter));
}
