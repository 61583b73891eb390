/* The calls that the map and the multimap both have. */

CALL(TABLE_ADD, subject_add(s, k, v))
CALL(TABLE_FIND_KEY, item_at(subject_find_key(s, v)))
CALL(TABLE_KEYS_TO_ARRAY, subject_generate_key_array(s, count, keys_out))
CALL(TABLE_VALUES_TO_ARRAY, subject_generate_value_array(s, count, values_out))
QUERY(TABLE_VALUE_AT, subject_at(s, index)->value)
QUERY(TABLE_VALUE_OUT, values_out[index])
