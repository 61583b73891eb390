/* Part of bind.h: a call to each public function of the array `subject`. */

#define SHRINK(c) ((c)->shrink ? HF_SHRINK : HF_NO_SHRINK)

#if HAS_ALLOCATOR
static hf_allocator allocators[ARRAY_ALLOCATORS];

static size_t round_up(void *context, size_t size, size_t align)
{
    HF_FUZZ_EXPECT("round_up_alignment", _Alignof(element), align);
    return array_size_classes[(hf_allocator *)context - allocators](size);
}
#endif

static void init(subject *a, unsigned allocator)
{
#if HAS_ALLOCATOR
    if (allocator > 0) {
        /* Each is its own context, and so the owner of its blocks. */
        allocators[allocator] =
            (hf_allocator){hf_fuzz_reallocate, hf_fuzz_release,
                           array_size_classes[allocator] ? round_up : NULL, &allocators[allocator]};
        subject_init_with(a, &allocators[allocator]);
        return;
    }
#endif
    (void)allocator;
    subject_init(a);
}

static bool accepts(const element *candidate, void *context)
{
    array_filter *filter = context;
    hf_item item = unwrap(candidate);
    filter->calls++;
    return array_filter_accepts(filter, OWNS ? owner_value(item) : item);
}

static int64_t position(subject *a, const element *pointer)
{
    return pointer ? pointer - subject_data(a) : -1;
}

static int64_t hand_back(element popped, hf_item *out)
{
    *out = unwrap(&popped);
    return 0;
}

static int64_t loop(subject *a, bool as_const, hf_item *out)
{
    int64_t count = 0;
    if (as_const) {
        HF_ARRAY_FOR_EACH_CONST (subject, it, (const subject *)a)
            out[count++] = unwrap(it);
    } else {
        HF_ARRAY_FOR_EACH (subject, it, a)
            out[count++] = unwrap(it);
    }
    return count;
}

static int64_t call(array_function function, void *array, const array_call *c)
{
    subject *a = array;
    subject_index index = (subject_index)c->index;
    subject_index count = (subject_index)c->count;
    switch (function) {
    case ARRAY_INIT:
        init(a, c->allocator);
        return 0;
    case ARRAY_FOR_EACH:
    case ARRAY_FOR_EACH_CONST:
        return loop(a, function == ARRAY_FOR_EACH_CONST, c->out);
    case ARRAY_FREE:
        subject_free(a);
        return 0;
    case ARRAY_MOVE:
        subject_move(a, c->source);
        return 0;
    case ARRAY_SLACK:
        return subject_slack(a);
    case ARRAY_LIMIT:
        return subject_limit();
    case ARRAY_IS_EMPTY:
        return subject_is_empty(a);
    case ARRAY_IS_VALID_INDEX:
        return subject_is_valid_index(a, index);
    case ARRAY_ALLOCATED_SIZE:
        return (int64_t)subject_allocated_size(a);
    case ARRAY_AT:
        return position(a, subject_at(a, index));
    case ARRAY_AT_CONST:
        return position(a, subject_at_const(a, index));
    case ARRAY_TOP:
        return position(a, subject_top(a));
    case ARRAY_TOP_CONST:
        return position(a, subject_top_const(a));
    case ARRAY_LAST:
        return position(a, subject_last(a, index));
    case ARRAY_LAST_CONST:
        return position(a, subject_last_const(a, index));
    case ARRAY_DATA_CONST:
        return position(a, subject_data_const(a));
    case ARRAY_END:
        return position(a, subject_end(a));
    case ARRAY_END_CONST:
        return position(a, subject_end_const(a));
    case ARRAY_RESERVE:
        return subject_reserve(a, count);
    case ARRAY_SHRINK:
        subject_shrink(a);
        return 0;
    case ARRAY_RESET:
        return subject_reset(a, count);
    case ARRAY_EMPTY:
        return subject_empty(a, count);
    case ARRAY_ADD:
        return subject_add(a, wrap(c->item));
    case ARRAY_PUSH:
        return subject_push(a, wrap(c->item));
    case ARRAY_INSERT:
        return subject_insert(a, index, wrap(c->item));
    case ARRAY_EMPLACE:
        return position(a, subject_emplace(a));
    case ARRAY_EMPLACE_AT:
        return position(a, subject_emplace_at(a, index));
    case ARRAY_ADD_UNINITIALIZED:
        return subject_add_uninitialized(a, count);
    case ARRAY_ADD_ZEROED:
        return subject_add_zeroed(a, count);
    case ARRAY_ADD_DEFAULTED:
        return subject_add_defaulted(a, count);
    case ARRAY_INSERT_UNINITIALIZED:
        return subject_insert_uninitialized(a, index, count);
    case ARRAY_INSERT_ZEROED:
        return subject_insert_zeroed(a, index, count);
    case ARRAY_INSERT_DEFAULTED:
        return subject_insert_defaulted(a, index, count);
    case ARRAY_SET_NUM:
        return subject_set_num(a, count, SHRINK(c));
    case ARRAY_SET_NUM_ZEROED:
        return subject_set_num_zeroed(a, count, SHRINK(c));
    case ARRAY_SET_NUM_UNINITIALIZED:
        return subject_set_num_uninitialized(a, count, SHRINK(c));
    case ARRAY_SET_NUM_UNSAFE:
        subject_set_num_unsafe(a, count);
        return 0;
    case ARRAY_POP:
        return hand_back(subject_pop(a), c->out);
    case ARRAY_POP_NO_SHRINK:
        return hand_back(subject_pop_no_shrink(a), c->out);
    case ARRAY_REMOVE_AT:
        subject_remove_at(a, index);
        return 0;
    case ARRAY_REMOVE_AT_SWAP:
        subject_remove_at_swap(a, index);
        return 0;
    case ARRAY_REMOVE_RANGE:
        subject_remove_range(a, index, count, SHRINK(c));
        return 0;
    case ARRAY_REMOVE_RANGE_SWAP:
        subject_remove_range_swap(a, index, count, SHRINK(c));
        return 0;
    case ARRAY_REMOVE_ALL:
        return subject_remove_all(a, accepts, c->filter);
    case ARRAY_REMOVE_ALL_SWAP:
        return subject_remove_all_swap(a, accepts, c->filter);
    case ARRAY_INDEX_OF_BY_PREDICATE:
        return subject_index_of_by_predicate(a, accepts, c->filter);
    case ARRAY_FIND_LAST_BY_PREDICATE:
        return subject_find_last_by_predicate(a, accepts, c->filter);
    case ARRAY_CONTAINS_BY_PREDICATE:
        return subject_contains_by_predicate(a, accepts, c->filter);
    case ARRAY_FIND_BY_PREDICATE:
        return position(a, subject_find_by_predicate(a, accepts, c->filter));
    case ARRAY_FIND_BY_PREDICATE_CONST:
        return position(a, subject_find_by_predicate_const(a, accepts, c->filter));
    case ARRAY_SWAP:
        subject_swap(a, index, (subject_index)c->other_index);
        return 0;
    case ARRAY_SWAP_MEMORY:
        subject_swap_memory(a, index, (subject_index)c->other_index);
        return 0;
    case ARRAY_REVERSE:
        subject_reverse(a);
        return 0;
#if COMPARES
    case ARRAY_EQUALS:
        return subject_equals(a, c->source);
    case ARRAY_ADD_UNIQUE:
        return subject_add_unique(a, wrap(c->item));
    case ARRAY_REMOVE_SINGLE:
        return subject_remove_single(a, wrap(c->item));
    case ARRAY_REMOVE_SINGLE_SWAP:
        return subject_remove_single_swap(a, wrap(c->item));
    case ARRAY_REMOVE:
        return subject_remove(a, wrap(c->item));
    case ARRAY_REMOVE_SWAP:
        return subject_remove_swap(a, wrap(c->item));
    case ARRAY_FIND:
        return subject_find(a, wrap(c->item));
    case ARRAY_FIND_LAST:
        return subject_find_last(a, wrap(c->item));
    case ARRAY_CONTAINS:
        return subject_contains(a, wrap(c->item));
    case ARRAY_INDEX_OF_BY_KEY:
        return subject_index_of_by_key(a, KEY(c->item));
    case ARRAY_FIND_BY_KEY:
        return position(a, subject_find_by_key(a, KEY(c->item)));
    case ARRAY_FIND_BY_KEY_CONST:
        return position(a, subject_find_by_key_const(a, KEY(c->item)));
#endif
#if CLONES || !OWNS
    case ARRAY_FROM_ARRAY:
        return subject_from_array(a, count, c->elements);
    case ARRAY_COPY:
        return subject_copy(a, c->source, count);
    case ARRAY_FILL:
        return subject_fill(a, count, wrap(c->item));
    case ARRAY_APPEND:
        return subject_append(a, c->source);
    case ARRAY_APPEND_RANGE:
        return subject_append_range(a, count, c->elements);
    case ARRAY_INSERT_RANGE:
        return subject_insert_range(a, index, count, c->elements);
    case ARRAY_FILTER_BY_PREDICATE:
        return subject_filter_by_predicate(a, c->source, accepts, c->filter);
#endif
#if !COMPARES || (OWNS && !CLONES)
    default:
        break;
#endif
    }
    HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "function_exists",
                 "expected a function of this variant, got number %d", (int)function);
}
