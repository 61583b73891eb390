/* The instantiations and allocators that a trace can choose. Traces store their positions, so add
   new ones at the end. */
#include "instances/array/instance.h"

/* clang-format off */
#define VARIANTS(X)                                                                 \
    X(scalar) X(owning) X(drop_only) X(aligned) X(string) X(allocator)              \
    X(inline_owning) X(inline_aligned) X(fixed_owning) X(fixed_scalar) X(index_64)  \
    X(limited) X(real_heap)
/* clang-format on */

#define DECLARE(name) extern const array_instance name##_instance;
#define ADDRESS(name) &name##_instance,
#define NAME(name) #name,

VARIANTS(DECLARE)
const array_instance *const array_variants[] = {VARIANTS(ADDRESS)};
const char *const array_variant_names[] = {VARIANTS(NAME) NULL};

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

const char *const array_allocator_names[] = {"heap",          "exact", "steps_of_50",
                                             "powers_of_two", "pages", NULL};
size_t (*const array_size_classes[])(size_t size) = {NULL, NULL, steps_of_50, powers_of_two, pages};
