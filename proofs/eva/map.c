/* Growth of the slots and of the index, replacement, removal, a copy and compaction. */
#include "driver.h"

/* Frama-C's library has no aligned_alloc, and Eva has no use for alignment. */
#define aligned_alloc(align, size) malloc(size)

#define HF_NAME scores
#define HF_KEY int
#define HF_VALUE int
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/map.h>

static void drive(scores *t, scores *u)
{
    if (scores_add(t, 0, 0) == HF_NONE)
        return;
    const int *first = scores_find(t, 0);
    sink = *first;
    for (int i = 1; i < 10; i++)
        if (scores_add(t, i % 9, i) == HF_NONE)
            return;
#ifdef USE_AFTER_FREE
    sink = *first;
#endif
    int taken[2];
    EXPECT(scores_remove(t, 3) && scores_remove_and_copy_value(t, 4, &taken[0]));
#ifdef UNINITIALISED
    EXPECT(!scores_remove_and_copy_value(t, 4, &taken[1]));
    sink = taken[1];
#endif
    if (!scores_find_or_add(t, 20) || !scores_copy(u, t))
        return;
    scores_compact(t);
    scores_shrink(t);
    for (int i = 0; i < 9; i++) {
        const int *value = scores_find(t, i), *copy = scores_find(u, i);
        EXPECT(i == 3 || i == 4 ? !value && !copy : *value == *copy);
    }
}

int main(void)
{
    scores t = {0}, u = {0};
    drive(&t, &u);
    scores_free(&t);
    scores_free(&u);
    return 0;
}
