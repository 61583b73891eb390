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
#include "sparse_array/parameters.h"

#ifdef HF_SPARSE_PARAMETERS_OK
#include "core/begin.h"

#include "sparse_array/type.h"
#include "sparse_array/for_each.h"
#ifdef HF_WITH_PROTOTYPES
#include "sparse_array/prototypes.h"
#endif
#ifdef HF_WITH_BODIES
#include "core/hooks.h"
#include "sparse_array/contents.h"
#ifdef HF_USER_PROOF
#include "user/sparse_array.acsl"
#endif
#endif

#include "core/end.h"
#endif

#include "sparse_array/undefine.h"
