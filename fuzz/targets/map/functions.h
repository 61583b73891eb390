/* The map's own calls. */
#include "instances/pairs/functions.h"

CALL(MAP_FIND_OR_ADD, (place = subject_find_or_add(s, k)) != NULL)
QUERY(MAP_PLACE, *place)
VOID_CALL(MAP_WRITE_PLACE, *place = v)
CALL(MAP_FIND_REF, subject_find_ref(s, k))
CALL(MAP_FIND_CHECKED, *subject_find_checked(s, k))
CALL(MAP_REMOVE_AND_COPY_VALUE, subject_remove_and_copy_value(s, k, values_out))
VOID_CALL(MAP_WRITE_KEY_IN, keys_out[index] = k)
CALL(MAP_FIND_MANY, subject_find_many(s, count, keys_out, places_out))
QUERY(MAP_PLACE_OUT, item_at(places_out[index]))
VOID_CALL(TABLE_KEY_SORT, subject_key_sort(s))
CALL(TABLE_KEY_STABLE_SORT, subject_key_stable_sort(s))
VOID_CALL(MAP_VALUE_SORT, subject_value_sort(s))
CALL(MAP_VALUE_STABLE_SORT, subject_value_stable_sort(s))
VOID_CALL(TABLE_SORT_BY, subject_sort_by(s, has_greater_remainder, NULL))
CALL(TABLE_STABLE_SORT_BY, subject_stable_sort_by(s, has_greater_remainder, NULL))
