/* Growth, aliased arguments, removal, a copy and shrinking. */
#include "driver.h"

#define HF_NAME ints
#define HF_T int
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/array.h>

static void drive(ints *a, ints *b)
{
    if (ints_add(a, 1) == HF_NONE)
        return;
    const int *first = ints_at(a, 0);
    sink = *first;
    for (int i = 2; i <= 5; i++)
        if (!ints_insert(a, i / 2, i))
            return;
#ifdef USE_AFTER_FREE
    sink = *first;
#endif
    if (ints_add_uninitialized(a, 1) == HF_NONE)
        return;
#ifndef UNINITIALISED
    *ints_top(a) = 6;
#endif
    ints_shrink(a);
    if (!ints_append(a, a) || !ints_copy(b, a, 0))
        return;
    ints_remove_at_swap(a, 0);
    ints_remove_range(a, 1, 2, HF_SHRINK);
    EXPECT(ints_remove(b, 3) == 2);
    ints_reverse(a);
    while (!ints_is_empty(a))
        sink = ints_pop(a);
    ints_move(a, b);
    EXPECT(ints_contains(a, 5));
}

int main(void)
{
    ints a = {0}, b = {0};
    drive(&a, &b);
    ints_free(&a);
    ints_free(&b);
    return 0;
}
