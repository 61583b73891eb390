/* The functions of a sparse array that is declared or implemented. Each has its comment and its
 * contract where it is defined. */

HF_PROTOTYPE(void, init, hf_self *s);
HF_PROTOTYPE(void, free, hf_self *s);
HF_PROTOTYPE(int32_t, limit, void);
HF_PROTOTYPE(int32_t, num, const hf_self *s);
HF_PROTOTYPE(bool, is_empty, const hf_self *s);
HF_PROTOTYPE(int32_t, max_index, const hf_self *s);
HF_PROTOTYPE(int32_t, max, const hf_self *s);
HF_PROTOTYPE(size_t, allocated_size, const hf_self *s);
HF_PROTOTYPE(bool, is_allocated, const hf_self *s, int32_t index);
HF_PROTOTYPE(const hf_element *, at_const, const hf_self *s, int32_t index);
HF_PROTOTYPE(hf_element *, at, hf_self *s, int32_t index);
HF_PROTOTYPE(int32_t, next_free, const hf_self *s, int32_t index);
HF_PROTOTYPE(hf_bit_cursor, first, const hf_self *s, int32_t from);
HF_PROTOTYPE(hf_bit_cursor, next, const hf_self *s, hf_bit_cursor cursor);
HF_PROTOTYPE(int32_t, first_free, const hf_self *s);
HF_PROTOTYPE(int32_t, index_of_by_predicate, const hf_self *s, hf_predicate test, void *context);
HF_PROTOTYPE(const hf_element *, find_by_predicate_const, const hf_self *s, hf_predicate test,
             void *context);
HF_PROTOTYPE(hf_element *, find_by_predicate, hf_self *s, hf_predicate test, void *context);
HF_PROTOTYPE(bool, reserve, hf_self *s, int32_t count);
HF_PROTOTYPE(int32_t, add, hf_self *s, hf_element value);
HF_PROTOTYPE(int32_t, add_uninitialized, hf_self *s);
HF_PROTOTYPE(int32_t, add_lowest, hf_self *s, hf_element value);
HF_PROTOTYPE(bool, insert_at, hf_self *s, int32_t index, hf_element value);
HF_PROTOTYPE(hf_element *, emplace_at, hf_self *s, int32_t index);
HF_PROTOTYPE(void, remove_at, hf_self *s, int32_t index);
HF_PROTOTYPE(void, remove_range, hf_self *s, int32_t index, int32_t count);
HF_PROTOTYPE(bool, reset, hf_self *s, int32_t slack);
HF_PROTOTYPE(bool, empty, hf_self *s, int32_t slack);
HF_PROTOTYPE(void, shrink, hf_self *s);
HF_PROTOTYPE(void, compact, hf_self *s);
HF_PROTOTYPE(void, compact_stable, hf_self *s);
HF_PROTOTYPE(void, sort_free_list, hf_self *s);

#ifdef HF_ALLOCATOR
HF_PROTOTYPE(void, init_with, hf_self *s, const hf_allocator *allocator);
#endif

#ifdef HF_EQUAL
HF_PROTOTYPE(bool, equals, const hf_self *s, const hf_self *t);
#endif

#if defined(HF_CLONE) || !defined(HF_DROP)
HF_PROTOTYPE(bool, copy, hf_self *s, const hf_self *source);
#endif

#ifndef HF_NO_SORT
typedef bool (*HF_FN(comparator))(const hf_element *x, const hf_element *y, void *context);
HF_PROTOTYPE(void, sort_by, hf_self *s, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(bool, stable_sort_by, hf_self *s, HF_FN(comparator) less, void *context);
#ifdef HF_LESS
HF_PROTOTYPE(void, sort, hf_self *s);
HF_PROTOTYPE(bool, stable_sort, hf_self *s);
#endif
#endif
