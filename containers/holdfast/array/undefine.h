/* Forgets the parameters and all that was derived from them, ready for the next instance. */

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

#undef HF_EQUAL_SPEC
#undef HF_LESS_SPEC
#undef HF_HASH_SPEC
#undef HF_COMPARABLE_SPEC
#undef HF_HAS_KEY_SPEC
#undef HF_DEFAULT_SPEC
#undef HF_GROWTH_SPEC

#undef hf_element
#undef hf_index
#undef hf_predicate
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
