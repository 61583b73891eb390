/* Forgets every template's parameters, so that none can reach the next instance. */

#undef HF_NAME
#undef HF_T
#undef HF_SCALAR
#undef HF_STRING
#undef HF_EQUAL
#undef HF_LESS
#undef HF_HASH
#undef HF_KEY
#undef HF_HAS_KEY
#undef HF_DEFAULT
#undef HF_DROP
#undef HF_CLONE
#undef HF_ALLOCATOR
#undef HF_INLINE
#undef HF_FIXED
#undef HF_INDEX_64
#undef HF_LIMIT
#undef HF_GROWTH
#undef HF_KEEP_SLACK
#undef HF_NO_SORT

#undef HF_EQUAL_SPEC
#undef HF_LESS_SPEC
#undef HF_HASH_SPEC
#undef HF_COMPARABLE_SPEC
#undef HF_HAS_KEY_SPEC
#undef HF_DEFAULT_SPEC
#undef HF_GROWTH_SPEC

#undef HF_SEED
#undef HF_KEY_DROP
#undef HF_KEY_CLONE
#undef HF_VALUE
#undef HF_VALUE_SCALAR
#undef HF_VALUE_EQUAL
#undef HF_VALUE_EQUAL_SPEC
#undef HF_VALUE_LESS
#undef HF_VALUE_LESS_SPEC
#undef HF_VALUE_DROP
#undef HF_VALUE_CLONE

#undef hf_element
#undef hf_predicate
#undef HF_NO_STRAYS
#undef HF_ELEMENT_OK
