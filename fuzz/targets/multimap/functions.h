/* The multimap's own calls. */
#include "instances/pairs/functions.h"

CALL(MULTIMAP_ADD_UNIQUE, subject_add_unique(s, k, v))
CALL(MULTIMAP_MULTI_FIND, subject_multi_find(s, k, count, values_out))
CALL(MULTIMAP_NUM_FOR_KEY, subject_num_for_key(s, k))
CALL(MULTIMAP_FIND_PAIR_ID, subject_find_pair_id(s, k, v))
CALL(MULTIMAP_FIND_PAIR, item_at(subject_find_pair(s, k, v)))
CALL(MULTIMAP_FIND_PAIR_CONST, item_at(subject_find_pair_const(s, k, v)))
CALL(MULTIMAP_REMOVE_PAIR, subject_remove_pair(s, k, v))
CALL(MULTIMAP_REMOVE_SINGLE, subject_remove_single(s, k, v))
QUERY(MULTIMAP_NEXT_FOR_KEY, subject_next_for_key(s, index))
