/* An array whose elements keep their indices, like Unreal Engine's TSparseArray, as an include
 * template:
 *
 *     #define HF_NAME actors
 *     #define HF_T actor
 *     #include <holdfast/sparse_array.h>
 *
 * A zeroed one is empty and valid. A call that fails changes no element and no index, and leaves
 * its argument with the caller. Names that end in an underscore are private.
 * docs/sparse_array.md has the rest. */
#include "core/allocator.h"
#include "core/check.h"
#include "core/growth.h"

#include "sparse_array/parameters.h"

#ifdef HF_SPARSE_PARAMETERS_OK
/* A template comes after its user's declarations, so any of its names may shadow one of them. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include "sparse_array/contents.h"
#ifdef HF_USER_PROOF
#include "user/sparse_array.acsl"
#endif

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif

#include "sparse_array/undefine.h"
