/* Growth, the free list in the slots that elements have left, a copy and compaction. */
#include "driver.h"

#define HF_NAME slots
#define HF_T int
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/sparse_array.h>

static void drive(slots *s, slots *t)
{
    if (slots_add(s, 0) == HF_NONE)
        return;
    const int *first = slots_at(s, 0);
    sink = *first;
    for (int i = 1; i < 6; i++)
        if (slots_add(s, i) == HF_NONE)
            return;
#ifdef USE_AFTER_FREE
    sink = *first;
#endif
    int index = slots_add_uninitialized(s);
    if (index == HF_NONE)
        return;
#ifndef UNINITIALISED
    *slots_at(s, index) = 6;
#endif
    slots_remove_at(s, 1);
    slots_remove_range(s, 3, 2);
    EXPECT(slots_add(s, 7) == 4);
    if (!slots_insert_at(s, 9, 8) || !slots_copy(t, s))
        return;
    EXPECT(slots_equals(s, t));
    slots_compact(s);
    slots_shrink(s);
    HF_SPARSE_FOR_EACH (slots, it, s)
        sink = *slots_at(s, it.index);
}

int main(void)
{
    slots s = {0}, t = {0};
    drive(&s, &t);
    slots_free(&s);
    slots_free(&t);
    return 0;
}
