/* A growable array that behaves like Unreal Engine's TArray, as an include template:
 *
 *     #define HF_NAME ints
 *     #define HF_T int32_t
 *     #define HF_SCALAR
 *     #include <holdfast/array.h>
 *
 * A zeroed array is empty and valid. A call that fails changes nothing, and leaves its argument
 * with the caller. Names that end in an underscore are private. docs/array.md has the rest. */
#include "array/parameters.h"

#ifdef HF_ARRAY_PARAMETERS_OK
#ifdef HF_WITH_BODIES
#include "core/vector.h"
#endif
#include "core/begin.h"

#include "array/type.h"
#include "array/for_each.h"
#ifdef HF_WITH_PROTOTYPES
#include "array/prototypes.h"
#endif
#ifdef HF_WITH_BODIES
#include "array/contents.h"
#endif

#include "core/end.h"
#endif

#include "array/undefine.h"
