/* The allocators that a trace can choose. Traces store their positions, so add new ones at the end. */
#include "instances/common/size_classes.h"

/* Not a multiple of any element's size but a byte's, so that a class ends in part of an element. */
static size_t steps_of_50(size_t size)
{
    return size <= SIZE_MAX - 49 ? (size + 49) / 50 * 50 : size;
}

static size_t powers_of_two(size_t size)
{
    size_t rounded = 16;
    while (rounded < size && rounded <= SIZE_MAX / 2)
        rounded *= 2;
    return rounded < size ? size : rounded;
}

static size_t pages(size_t size)
{
    return size <= SIZE_MAX - 4095 ? (size + 4095) / 4096 * 4096 : size;
}

const char *const allocator_names[] = {"heap",          "exact", "steps_of_50",
                                       "powers_of_two", "pages", NULL};
size_t (*const size_classes[])(size_t size) = {NULL, NULL, steps_of_50, powers_of_two, pages};
