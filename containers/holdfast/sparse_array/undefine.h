/* Forgets the parameters and all that was derived from them, ready for the next instance. */

#include "../core/undefine.h"

#undef hf_sparse
#undef hf_cell
#undef HF_SLOT_LIMIT_
#undef HF_SPARSE_PARAMETERS_OK
#undef HF_SPARSE_CELL
#undef HF_SPARSE_ALLOCATOR
#undef HF_SPARSE_BLOCKS
#undef HF_SPARSE_CONTENTS
#undef HF_SPARSE_LOOP_FRAME
#undef HF_SPARSE_SIZE_FRAME
#undef HF_SPARSE_FRAME
#undef HF_SPARSE_NEW_SLOTS
#undef HF_SPARSE_IS_NEW
#undef HF_SPARSE_NEW_WORDS
