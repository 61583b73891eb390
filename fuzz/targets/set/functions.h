/* The set's own calls. */

CALL(TABLE_ADD, subject_add(s, k))
CALL(TABLE_KEYS_TO_ARRAY, subject_to_array(s, count, keys_out))
VOID_CALL(TABLE_KEY_SORT, subject_sort(s))
CALL(TABLE_KEY_STABLE_SORT, subject_stable_sort(s))
VOID_CALL(TABLE_SORT_BY, subject_sort_by(s, has_greater_remainder, NULL))
CALL(TABLE_STABLE_SORT_BY, subject_stable_sort_by(s, has_greater_remainder, NULL))
CALL(SET_UNION, subject_union(s, source, second))
CALL(SET_INTERSECT, subject_intersect(s, source, second))
CALL(SET_DIFFERENCE, subject_difference(s, source, second))
CALL(SET_INCLUDES, subject_includes(s, source))
