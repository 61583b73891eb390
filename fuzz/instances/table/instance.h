/* One instantiation of a set, a map or a multimap, as its target sees it. */
#ifndef INSTANCES_TABLE_INSTANCE_H
#define INSTANCES_TABLE_INSTANCE_H

#include "instances/common/calls.h"

/* Each kind has a functions.h that says which of these it has, and how it calls them. */
typedef enum table_function {
    /* All three. */
    TABLE_INIT,
    TABLE_FREE,
    TABLE_EXCHANGE,
    TABLE_ADD,
    TABLE_REMOVE,
    TABLE_REMOVE_BY_ID,
    TABLE_REMOVE_BY_HASH,
    TABLE_FIND_ID,
    TABLE_CONTAINS,
    TABLE_FIND,
    TABLE_FIND_CONST,
    TABLE_FIND_ID_BY_HASH,
    TABLE_CONTAINS_BY_HASH,
    TABLE_FIND_BY_HASH,
    TABLE_FIND_BY_HASH_CONST,
    TABLE_RESERVE,
    TABLE_RESET,
    TABLE_EMPTY,
    TABLE_SHRINK,
    TABLE_COMPACT,
    TABLE_COMPACT_STABLE,
    TABLE_FIRST,
    TABLE_NEXT,
    TABLE_APPEND,
    TABLE_COPY,
    TABLE_MOVE,
    TABLE_EQUALS,
    TABLE_NUM,
    TABLE_IS_EMPTY,
    TABLE_MAX_INDEX,
    TABLE_MAX,
    TABLE_HAS_ROOM,
    TABLE_HOLDS_ITS_SLOTS,
    TABLE_GROUPS,
    TABLE_KEPT_OR_DOUBLED_GROUPS,
    TABLE_IS_VALID_ID,
    TABLE_ID_OF,
    TABLE_KEY_AT,
    TABLE_KEYS_TO_ARRAY,
    TABLE_KEY_OUT,
    /* The set and the map. */
    TABLE_KEY_SORT,
    TABLE_KEY_STABLE_SORT,
    TABLE_SORT_BY,
    TABLE_STABLE_SORT_BY,
    /* The map and the multimap. */
    TABLE_VALUE_AT,
    TABLE_FIND_KEY,
    TABLE_VALUES_TO_ARRAY,
    TABLE_VALUE_OUT,
    /* One kind each. */
    SET_UNION,
    SET_INTERSECT,
    SET_DIFFERENCE,
    SET_INCLUDES,
    MAP_FIND_OR_ADD,
    MAP_PLACE,
    MAP_WRITE_PLACE,
    MAP_FIND_REF,
    MAP_FIND_CHECKED,
    MAP_REMOVE_AND_COPY_VALUE,
    MAP_WRITE_KEY_IN,
    MAP_FIND_MANY,
    MAP_PLACE_OUT,
    MAP_VALUE_SORT,
    MAP_VALUE_STABLE_SORT,
    MULTIMAP_ADD_UNIQUE,
    MULTIMAP_MULTI_FIND,
    MULTIMAP_NUM_FOR_KEY,
    MULTIMAP_NEXT_FOR_KEY,
    MULTIMAP_FIND_PAIR_ID,
    MULTIMAP_FIND_PAIR,
    MULTIMAP_FIND_PAIR_CONST,
    MULTIMAP_REMOVE_PAIR,
    MULTIMAP_REMOVE_SINGLE
} table_function;

typedef struct table_arguments {
    bool on_b, from_b, with_b; /* which table is called, and which are its sources */
    int64_t index, count;
    hf_item key, value;
} table_arguments;

typedef struct table_instance {
    const char *source;
    bool owns;
    int64_t (*call)(table_function function, table_arguments arguments);
} table_instance;

/* Each target defines these. */
extern const table_instance table_plain, table_owning;

#endif
