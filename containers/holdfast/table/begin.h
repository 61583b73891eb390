/* What comes before an instance. end.h closes it. */
#include "../core/allocator.h"
#include "../core/check.h"
#include "../core/growth.h"
#include "../core/scalar.h"

/* A template comes after its user's declarations, so any of its names may shadow one of them. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include "../core/hash.h"
#include "../index/index.h"
