/* Forgets the parameters and all that was derived from them, ready for the next instance. */

#include "../core/undefine.h"

#undef hf_index
#undef HF_IS_ARRAY
#undef HF_ARRAY_PARAMETERS_OK
#undef HF_ARRAY_COPIES
#undef HF_ARRAY_INSIDE
#undef HF_ARRAY_INDEX
#undef HF_ARRAY_INDEX_MAX
#undef HF_ARRAY_CEILING
#undef HF_ARRAY_BLOCK
#undef HF_ARRAY_ALLOCATOR
#undef HF_ARRAY_HEADER
#undef HF_ARRAY_FIELDS
#undef HF_ARRAY_FRAME
#undef HF_ARRAY_WIDE_FRAME
#undef HF_ARRAY_IN_FRAME
#undef HF_ARRAY_SIZE_FRAME
