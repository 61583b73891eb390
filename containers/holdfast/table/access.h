/* Sizes, access by id, and iteration. */

/* How many elements there are. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_SIZE(t); */
HF_PUBLIC int32_t HF_FN(num)(const hf_table *t)
{
    return HF_SLOTS(num)(&t->slots);
}

/* Whether there are no elements. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_SIZE(t) == 0; */
HF_PUBLIC bool HF_FN(is_empty)(const hf_table *t)
{
    return HF_SLOTS(is_empty)(&t->slots);
}

/* Every id is lower than this. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == t->slots.end; */
HF_PUBLIC int32_t HF_FN(max_index)(const hf_table *t)
{
    return t->slots.end;
}

/* How many elements fit without allocating. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(has_capacity)(t, \result) && !HF_FN(has_capacity)(t, \result + 1); */
HF_PUBLIC int32_t HF_FN(max)(const hf_table *t)
{
    int64_t room = hf_groups_room(t->max_groups);
    return room < t->slots.max ? (int32_t)room : t->slots.max;
}

/* Bytes held on the heap. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == t->slots.max * sizeof(hf_cell) +
      t->slots.max_words * sizeof(uint64_t) + HF_GROUPS_SIZE(t->max_groups); */
HF_PUBLIC size_t HF_FN(allocated_size)(const hf_table *t)
{
    return HF_SLOTS(allocated_size)(&t->slots) + (size_t)HF_GROUPS_SIZE(t->max_groups);
}

/* Whether an element has that id, which may be any number. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_TAKEN(t, id); */
HF_PUBLIC bool HF_FN(is_valid_id)(const hf_table *t, int32_t id)
{
    return HF_SLOTS(is_allocated)(&t->slots, id);
}

/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(check_id_)(const char *function, const hf_table *t, int32_t id)
{
    hf_check(HF_FN(is_valid_id)(t, id), function,
             "id %lld, max_index %lld: expected the id of an element", id, t->slots.end, 0);
}

/* The element with that id. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_SLOTS(address)(t->slots.cells, id) && \valid_read(\result);
    ensures element: *\result == HF_HELD(t, id); */
HF_PUBLIC const hf_element *HF_FN(at_const)(const hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    return HF_SLOTS(held_)(t->slots.cells, id);
}

/* As at_const, for writing. The key must stay equal to what it was. */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_SLOTS(address)(t->slots.cells, id) && \valid(\result);
    ensures element: *\result == HF_HELD(t, id); */
HF_PUBLIC hf_element *HF_FN(at)(hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    return (hf_element *)HF_SLOTS(held_)(t->slots.cells, id);
}

/* A cursor on the lowest id at or after `from`. Its index is HF_NONE if there is none.
 * Cost: O(gap). */
/*@ requires valid: HF_FN(valid)(t);
    requires from: 0 <= from;
    terminates \true; exits \false;
    assigns \nothing;
    ensures first: HF_SLOTS(stands_first)(&t->slots, from, \result); */
HF_PUBLIC hf_bit_cursor HF_FN(first)(const hf_table *t, int32_t from)
{
    hf_check_count(__func__, from);
    return HF_SLOTS(first)(&t->slots, from);
}

/* A cursor on the next id. Any element may have been added or removed since the last step.
 * Cost: O(gap). */
/*@ requires valid: HF_FN(valid)(t);
    requires cursor: hf_cursor_holds(cursor);
    terminates \true; exits \false;
    assigns \nothing;
    ensures next: HF_SLOTS(stands_first)(&t->slots, cursor.index + 1, \result); */
HF_PUBLIC hf_bit_cursor HF_FN(next)(const hf_table *t, hf_bit_cursor cursor)
{
    return HF_SLOTS(next)(&t->slots, cursor);
}
