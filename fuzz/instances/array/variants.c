/* The instantiations that a trace can choose. Traces store their positions, so add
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
