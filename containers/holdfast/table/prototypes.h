/* The functions that the set, the map and the multimap all have, for one that is declared or
 * implemented. Each has its comment and its contract where it is defined. */

typedef bool (*HF_FN(key_predicate))(const hf_key *key, void *context);

HF_PROTOTYPE(void, init, hf_self *t);
HF_PROTOTYPE(void, free, hf_self *t);
HF_PROTOTYPE(void, move, hf_self *t, hf_self *source);
HF_PROTOTYPE(int32_t, limit, void);
HF_PROTOTYPE(int32_t, num, const hf_self *t);
HF_PROTOTYPE(bool, is_empty, const hf_self *t);
HF_PROTOTYPE(int32_t, max_index, const hf_self *t);
HF_PROTOTYPE(int32_t, max, const hf_self *t);
HF_PROTOTYPE(size_t, allocated_size, const hf_self *t);
HF_PROTOTYPE(bool, is_valid_id, const hf_self *t, int32_t id);
HF_PROTOTYPE(const hf_element *, at_const, const hf_self *t, int32_t id);
HF_PROTOTYPE(hf_element *, at, hf_self *t, int32_t id);
HF_PROTOTYPE(hf_bit_cursor, first, const hf_self *t, int32_t from);
HF_PROTOTYPE(hf_bit_cursor, next, const hf_self *t, hf_bit_cursor cursor);
HF_PROTOTYPE(uint64_t, hash, hf_key key);
HF_PROTOTYPE(int32_t, find_id, const hf_self *t, hf_key key);
HF_PROTOTYPE(bool, contains, const hf_self *t, hf_key key);
HF_PROTOTYPE(int32_t, find_id_by_hash, const hf_self *t, uint64_t hash, HF_FN(key_predicate) test,
             void *context);
HF_PROTOTYPE(bool, contains_by_hash, const hf_self *t, uint64_t hash, HF_FN(key_predicate) test,
             void *context);
HF_PROTOTYPE(bool, reserve, hf_self *t, int32_t count);
HF_PROTOTYPE(void, remove_by_id, hf_self *t, int32_t id);
HF_PROTOTYPE(int32_t, remove, hf_self *t, hf_key key);
HF_PROTOTYPE(int32_t, remove_by_hash, hf_self *t, uint64_t hash, HF_FN(key_predicate) test,
             void *context);
HF_PROTOTYPE(bool, reset, hf_self *t, int32_t slack);
HF_PROTOTYPE(bool, empty, hf_self *t, int32_t slack);
HF_PROTOTYPE(void, shrink, hf_self *t);
HF_PROTOTYPE(void, compact, hf_self *t);
HF_PROTOTYPE(void, compact_stable, hf_self *t);

#ifdef HF_ALLOCATOR
HF_PROTOTYPE(void, init_with, hf_self *t, const hf_allocator *allocator);
#endif

#ifdef HF_TABLE_COPIES
HF_PROTOTYPE(bool, copy, hf_self *t, const hf_self *source);
HF_PROTOTYPE(bool, append, hf_self *t, const hf_self *source);
#endif

#if !defined(HF_NO_SORT) && !defined(HF_TABLE_CHAINS)
typedef bool (*HF_FN(comparator))(const hf_element *x, const hf_element *y, void *context);
HF_PROTOTYPE(void, sort_by, hf_self *t, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(bool, stable_sort_by, hf_self *t, HF_FN(comparator) less, void *context);
#endif

#ifdef HF_OWNED_STRING
HF_PROTOTYPE(int32_t, find_id_slice, const hf_self *t, const char *text, size_t length);
HF_PROTOTYPE(bool, contains_slice, const hf_self *t, const char *text, size_t length);
HF_PROTOTYPE(int32_t, remove_slice, hf_self *t, const char *text, size_t length);
#endif
