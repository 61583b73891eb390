/* Refuses a parameter that this template does not take, and a setting that comes too late to have
 * its effect. The template has defined HF_IS_ARRAY or HF_IS_TABLE, if it is one of those. */

#if defined(HF_REALLOC) && defined(HF_FREE) && defined(HF_CORE_ALLOCATOR_H) && \
    !defined(HF_HEAP_REPLACED)
#error "HF_REALLOC comes too late: define it before the first Holdfast header"
#elif defined(HF_CHECK_FAILED) && defined(HF_CORE_CHECK_H) && !defined(HF_HANDLER_REPLACED)
#error "HF_CHECK_FAILED comes too late: define it before the first Holdfast header"
#elif defined(HF_HASH_SECRET) && defined(HF_CORE_SECRET_H) && !defined(HF_SECRET_PINNED)
#error "HF_HASH_SECRET comes too late: define it before the first Holdfast header"

#elif defined(HF_KEY) && !defined(HF_IS_ARRAY) && !defined(HF_TABLE_PAIRS)
#error "HF_KEY is only for an array, a map or a multimap: this has HF_T"
#elif defined(HF_DEFAULT) && !defined(HF_IS_ARRAY) && !defined(HF_IS_MAP)
#error "HF_DEFAULT is only for an array or a map"
#elif defined(HF_DEFAULT_SPEC) && !defined(HF_IS_ARRAY) && !defined(HF_IS_MAP)
#error "HF_DEFAULT_SPEC is only for an array or a map"

#elif defined(HF_INLINE) && !defined(HF_IS_ARRAY)
#error "HF_INLINE is only for an array"
#elif defined(HF_FIXED) && !defined(HF_IS_ARRAY)
#error "HF_FIXED is only for an array"
#elif defined(HF_INDEX_64) && !defined(HF_IS_ARRAY)
#error "HF_INDEX_64 is only for an array"
#elif defined(HF_LIMIT) && !defined(HF_IS_ARRAY)
#error "HF_LIMIT is only for an array"
#elif defined(HF_GROWTH) && !defined(HF_IS_ARRAY)
#error "HF_GROWTH is only for an array"
#elif defined(HF_GROWTH_SPEC) && !defined(HF_IS_ARRAY)
#error "HF_GROWTH_SPEC is only for an array"
#elif defined(HF_KEEP_SLACK) && !defined(HF_IS_ARRAY)
#error "HF_KEEP_SLACK is only for an array"
#elif defined(HF_HAS_KEY) && !defined(HF_IS_ARRAY)
#error "HF_HAS_KEY is only for an array"
#elif defined(HF_HAS_KEY_SPEC) && !defined(HF_IS_ARRAY)
#error "HF_HAS_KEY_SPEC is only for an array"

#elif defined(HF_HASH) && !defined(HF_IS_TABLE)
#error "HF_HASH is only for a set, a map or a multimap"
#elif defined(HF_HASH_SPEC) && !defined(HF_IS_TABLE)
#error "HF_HASH_SPEC is only for a set, a map or a multimap"
#elif defined(HF_SEED) && !defined(HF_IS_TABLE)
#error "HF_SEED is only for a set, a map or a multimap"
#elif defined(HF_OWNED_STRING) && !defined(HF_IS_TABLE)
#error "HF_OWNED_STRING is only for a set, a map or a multimap: give this HF_STRING and HF_DROP"

#elif defined(HF_VALUE) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE is only for a map or a multimap"
#elif defined(HF_VALUE_SCALAR) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_SCALAR is only for a map or a multimap"
#elif defined(HF_VALUE_EQUAL) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_EQUAL is only for a map or a multimap"
#elif defined(HF_VALUE_EQUAL_SPEC) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_EQUAL_SPEC is only for a map or a multimap"
#elif defined(HF_VALUE_LESS) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_LESS is only for a map or a multimap"
#elif defined(HF_VALUE_LESS_SPEC) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_LESS_SPEC is only for a map or a multimap"
#elif defined(HF_KEY_DROP) && !defined(HF_TABLE_PAIRS)
#error "HF_KEY_DROP is only for a map or a multimap: this has HF_DROP"
#elif defined(HF_KEY_CLONE) && !defined(HF_TABLE_PAIRS)
#error "HF_KEY_CLONE is only for a map or a multimap: this has HF_CLONE"
#elif defined(HF_VALUE_DROP) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_DROP is only for a map or a multimap: this has HF_DROP"
#elif defined(HF_VALUE_CLONE) && !defined(HF_TABLE_PAIRS)
#error "HF_VALUE_CLONE is only for a map or a multimap: this has HF_CLONE"
#elif defined(HF_DECLARE_PAIR) && !defined(HF_TABLE_PAIRS)
#error "HF_DECLARE_PAIR is only for a map or a multimap"

#elif defined(HF_T) && defined(HF_TABLE_PAIRS)
#error "HF_T is not a map's: it has HF_KEY and HF_VALUE"
#elif defined(HF_DROP) && defined(HF_TABLE_PAIRS)
#error "HF_DROP is not a map's: it has HF_KEY_DROP and HF_VALUE_DROP"
#elif defined(HF_CLONE) && defined(HF_TABLE_PAIRS)
#error "HF_CLONE is not a map's: it has HF_KEY_CLONE and HF_VALUE_CLONE"

#else
#define HF_NO_STRAYS
#endif
