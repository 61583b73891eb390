/* Forgets the parameters and all that was derived from them, ready for the next instance. */

#include "../sparse_array/undefine.h"

#undef hf_table
#undef hf_key
#undef hf_value
#undef HF_SLOTS
#undef HF_IS_TABLE
#undef HF_IS_MAP
#undef HF_TABLE_PAIRS
#undef HF_TABLE_CHAINS
#undef HF_TABLE_PARAMETERS_OK
#undef HF_TABLE_STRINGS
#undef HF_TABLE_KEY_LESS
#undef HF_TABLE_OWNS
#undef HF_TABLE_KEY_COPIES
#undef HF_TABLE_VALUE_COPIES
#undef HF_TABLE_COPIES
#undef HF_TAKEN
#undef HF_HELD
#undef HF_LABEL
#undef HF_SIZE
#undef HF_TABLE_KEYS
#undef HF_TABLE_GROUPS
#undef HF_TABLE_INDEX_FIELDS
#undef HF_TABLE_INDEX
#undef HF_TABLE_CONTENTS
#undef HF_TABLE_LOOP_FRAME
#undef HF_TABLE_REFILE_FRAME
#undef HF_TABLE_RELEASE_FRAME
#undef HF_TABLE_NEW_INDEX
#undef HF_TABLE_SIZE_FRAME
#undef HF_TABLE_FRAME
#undef HF_TABLE_GATHER_FRAME
#undef HF_EARLIER
#undef HF_LATER
#undef HF_KEY_AT
