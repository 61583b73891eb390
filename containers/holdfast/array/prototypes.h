/* The functions of an array that is declared or implemented. Each has its comment and its contract
 * where it is defined. */

HF_PROTOTYPE(void, init, hf_self *a);
HF_PROTOTYPE(void, free, hf_self *a);
HF_PROTOTYPE(void, move, hf_self *a, hf_self *source);
HF_PROTOTYPE(hf_index, limit, void);
HF_PROTOTYPE(const hf_element *, data_const, const hf_self *a);
HF_PROTOTYPE(hf_element *, data, hf_self *a);
HF_PROTOTYPE(hf_index, max, const hf_self *a);
HF_PROTOTYPE(size_t, allocated_size, const hf_self *a);
HF_PROTOTYPE(hf_index, num, const hf_self *a);
HF_PROTOTYPE(hf_index, slack, const hf_self *a);
HF_PROTOTYPE(bool, is_empty, const hf_self *a);
HF_PROTOTYPE(bool, is_valid_index, const hf_self *a, hf_index index);
HF_PROTOTYPE(hf_element *, at, hf_self *a, hf_index index);
HF_PROTOTYPE(const hf_element *, at_const, const hf_self *a, hf_index index);
HF_PROTOTYPE(hf_element *, top, hf_self *a);
HF_PROTOTYPE(const hf_element *, top_const, const hf_self *a);
HF_PROTOTYPE(hf_element *, last, hf_self *a, hf_index index);
HF_PROTOTYPE(const hf_element *, last_const, const hf_self *a, hf_index index);
HF_PROTOTYPE(const hf_element *, end_const, const hf_self *a);
HF_PROTOTYPE(hf_element *, end, hf_self *a);
HF_PROTOTYPE(hf_element *, hide_, const hf_self *a);
HF_PROTOTYPE(hf_self *, reveal_, const hf_element *hidden);
HF_PROTOTYPE(void, check_loop_, const hf_self *a, const hf_element *first, const hf_element *end);
HF_PROTOTYPE(bool, reserve, hf_self *a, hf_index count);
HF_PROTOTYPE(void, shrink, hf_self *a);
HF_PROTOTYPE(void, swap_memory, hf_self *a, hf_index i, hf_index j);
HF_PROTOTYPE(void, swap, hf_self *a, hf_index i, hf_index j);
HF_PROTOTYPE(void, reverse, hf_self *a);
HF_PROTOTYPE(hf_index, index_of_by_predicate, const hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(hf_index, find_last_by_predicate, const hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(const hf_element *, find_by_predicate_const, const hf_self *a, hf_predicate test,
             void *context);
HF_PROTOTYPE(hf_element *, find_by_predicate, hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(bool, contains_by_predicate, const hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(hf_index, add, hf_self *a, hf_element value);
HF_PROTOTYPE(bool, push, hf_self *a, hf_element value);
HF_PROTOTYPE(bool, insert, hf_self *a, hf_index index, hf_element value);
HF_PROTOTYPE(hf_element *, emplace, hf_self *a);
HF_PROTOTYPE(hf_element *, emplace_at, hf_self *a, hf_index index);
HF_PROTOTYPE(bool, insert_uninitialized, hf_self *a, hf_index index, hf_index count);
HF_PROTOTYPE(hf_index, add_uninitialized, hf_self *a, hf_index count);
HF_PROTOTYPE(bool, insert_zeroed, hf_self *a, hf_index index, hf_index count);
HF_PROTOTYPE(hf_index, add_zeroed, hf_self *a, hf_index count);
HF_PROTOTYPE(bool, insert_defaulted, hf_self *a, hf_index index, hf_index count);
HF_PROTOTYPE(hf_index, add_defaulted, hf_self *a, hf_index count);
HF_PROTOTYPE(void, remove_range, hf_self *a, hf_index index, hf_index count, hf_shrink shrink);
HF_PROTOTYPE(void, remove_range_swap, hf_self *a, hf_index index, hf_index count, hf_shrink shrink);
HF_PROTOTYPE(void, remove_at, hf_self *a, hf_index index);
HF_PROTOTYPE(void, remove_at_swap, hf_self *a, hf_index index);
HF_PROTOTYPE(hf_element, pop, hf_self *a);
HF_PROTOTYPE(hf_element, pop_no_shrink, hf_self *a);
HF_PROTOTYPE(hf_index, remove_all, hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(hf_index, remove_all_swap, hf_self *a, hf_predicate test, void *context);
HF_PROTOTYPE(bool, set_num, hf_self *a, hf_index num, hf_shrink shrink);
HF_PROTOTYPE(bool, set_num_zeroed, hf_self *a, hf_index num, hf_shrink shrink);
HF_PROTOTYPE(bool, set_num_uninitialized, hf_self *a, hf_index num, hf_shrink shrink);
HF_PROTOTYPE(void, set_num_unsafe, hf_self *a, hf_index num);
HF_PROTOTYPE(bool, reset, hf_self *a, hf_index slack);
HF_PROTOTYPE(bool, empty, hf_self *a, hf_index slack);

#ifdef HF_ALLOCATOR
HF_PROTOTYPE(void, init_with, hf_self *a, const hf_allocator *allocator);
#endif

#ifdef HF_EQUAL
HF_PROTOTYPE(hf_index, find, const hf_self *a, hf_element value);
HF_PROTOTYPE(hf_index, find_last, const hf_self *a, hf_element value);
HF_PROTOTYPE(bool, contains, const hf_self *a, hf_element value);
HF_PROTOTYPE(bool, equals, const hf_self *a, const hf_self *b);
HF_PROTOTYPE(hf_index, add_unique, hf_self *a, hf_element value);
HF_PROTOTYPE(hf_index, remove, hf_self *a, hf_element value);
HF_PROTOTYPE(hf_index, remove_swap, hf_self *a, hf_element value);
HF_PROTOTYPE(bool, remove_single, hf_self *a, hf_element value);
HF_PROTOTYPE(bool, remove_single_swap, hf_self *a, hf_element value);
#endif

#if defined(HF_KEY) || defined(HF_EQUAL)
HF_PROTOTYPE(hf_index, index_of_by_key, const hf_self *a, HF_FN(key) key);
HF_PROTOTYPE(const hf_element *, find_by_key_const, const hf_self *a, HF_FN(key) key);
HF_PROTOTYPE(hf_element *, find_by_key, hf_self *a, HF_FN(key) key);
#endif

#ifdef HF_ARRAY_COPIES
HF_PROTOTYPE(bool, insert_range, hf_self *a, hf_index index, hf_index count,
             const hf_element *items);
HF_PROTOTYPE(bool, append_range, hf_self *a, hf_index count, const hf_element *items);
HF_PROTOTYPE(bool, append, hf_self *a, const hf_self *source);
HF_PROTOTYPE(bool, from_array, hf_self *a, hf_index count, const hf_element *items);
HF_PROTOTYPE(bool, copy, hf_self *a, const hf_self *source, hf_index slack);
HF_PROTOTYPE(bool, fill, hf_self *a, hf_index count, hf_element value);
HF_PROTOTYPE(bool, filter_by_predicate, hf_self *a, const hf_self *source, hf_predicate test,
             void *context);
#endif

#ifndef HF_NO_SORT
typedef bool (*HF_FN(comparator))(const hf_element *x, const hf_element *y, void *context);
HF_PROTOTYPE(hf_element *, heap_top, hf_self *a);
HF_PROTOTYPE(const hf_element *, heap_top_const, const hf_self *a);
HF_PROTOTYPE(void, heapify_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(bool, is_heap_by, const hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(hf_index, heap_push_by, hf_self *a, hf_element value, HF_FN(comparator) less,
             void *context);
HF_PROTOTYPE(hf_element, heap_pop_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(hf_element, heap_pop_no_shrink_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(void, heap_remove_at_by, hf_self *a, hf_index index, HF_FN(comparator) less,
             void *context);
HF_PROTOTYPE(void, heap_pop_discard_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(void, sort_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(void, heap_sort_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(bool, stable_sort_by, hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(bool, is_sorted_by, const hf_self *a, HF_FN(comparator) less, void *context);
HF_PROTOTYPE(hf_index, lower_bound_by, const hf_self *a, hf_element value, HF_FN(comparator) less,
             void *context);
HF_PROTOTYPE(hf_index, upper_bound_by, const hf_self *a, hf_element value, HF_FN(comparator) less,
             void *context);
HF_PROTOTYPE(hf_index, binary_search_by, const hf_self *a, hf_element value, HF_FN(comparator) less,
             void *context);
#ifdef HF_LESS
HF_PROTOTYPE(void, heapify, hf_self *a);
HF_PROTOTYPE(bool, is_heap, const hf_self *a);
HF_PROTOTYPE(hf_index, heap_push, hf_self *a, hf_element value);
HF_PROTOTYPE(hf_element, heap_pop, hf_self *a);
HF_PROTOTYPE(hf_element, heap_pop_no_shrink, hf_self *a);
HF_PROTOTYPE(void, heap_remove_at, hf_self *a, hf_index index);
HF_PROTOTYPE(void, heap_pop_discard, hf_self *a);
HF_PROTOTYPE(void, sort, hf_self *a);
HF_PROTOTYPE(void, heap_sort, hf_self *a);
HF_PROTOTYPE(bool, stable_sort, hf_self *a);
HF_PROTOTYPE(bool, is_sorted, const hf_self *a);
HF_PROTOTYPE(hf_index, lower_bound, const hf_self *a, hf_element value);
HF_PROTOTYPE(hf_index, upper_bound, const hf_self *a, hf_element value);
HF_PROTOTYPE(hf_index, binary_search, const hf_self *a, hf_element value);
#endif
#endif
