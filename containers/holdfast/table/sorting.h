/* The steps of a table's sorts, for one order. It undefines its parameters:
 *
 *     HF_ORDER(name)     the names of that order's functions on slots
 *     HF_SORTING(name)   the names of these */

/*@ predicate HF_SORTING(sorted){L}(hf_sparse *s, HF_FN(comparator) less, void *context) =
      HF_ORDER(consistent)(less, context) ==> HF_ORDER(sorted)(s->cells, 0, s->end, less, context);
*/

/* Sorts the slots of a table that has no free ones, which leaves the index out of date. */
/*@ requires slots: HF_FN(filled)(s) && s->num_free == 0 && HF_ORDER(callable)(less);
    requires buffer: stable && s->end > HF_MERGE_ABOVE ==> HF_SLOTS(buffer_beside)(s, buffer);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->end - 1],
      buffer[0 .. (stable && s->end > HF_MERGE_ABOVE ? s->end / 2 : 0) - 1];
    ensures slots: HF_FN(filled)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures counts: HF_SLOTS(same_counts){Old, Here}(s);
    ensures sorted: HF_SORTING(sorted)(s, less, context); */
static inline HF_ALWAYS_INLINE void HF_SORTING(sort_slots_)(hf_sparse *s, bool stable,
                                                            hf_cell *buffer, HF_FN(comparator) less,
                                                            void *context)
{
    /*@ ghost HF_FN(count_keys)(s); */
    HF_ORDER(sort_dense_)(s, stable, buffer, less, context);
    /*@ assert counted: HF_FN(counted_once)(s->cells, s->end); */
    /*@ ghost HF_FN(read_counts)(s); */
}

/*@ requires valid: HF_FN(valid)(t) && HF_ORDER(callable)(less);
    requires buffer: stable && HF_SIZE(t) > HF_MERGE_ABOVE ==>
      \valid(buffer + (0 .. HF_SIZE(t) / 2 - 1)) && HF_FN(outside)(t, \base_addr(buffer));
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t),
      buffer[0 .. (stable && HF_SIZE(t) > HF_MERGE_ABOVE ? HF_SIZE(t) / 2 : 0) - 1];
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures sorted: HF_FN(put_in_order){Old, Here}(t) &&
      HF_SORTING(sorted)(&t->slots, less, context); */
static inline HF_ALWAYS_INLINE void HF_SORTING(sort_)(hf_table *t, bool stable, hf_cell *buffer,
                                                      HF_FN(comparator) less, void *context)
{
    HF_FN(compact_stable)(t);
    HF_SORTING(sort_slots_)(&t->slots, stable, buffer, less, context);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    HF_FN(rebuild_for_)(t, t->slots.end);
}

/* Sorts stably, through a buffer that it allocates. */
/*@ requires valid: HF_FN(valid)(t) && HF_ORDER(callable)(less);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_SORTING(sorted)(&t->slots, less, context); */
static inline bool HF_SORTING(stable_sort_)(hf_table *t, HF_FN(comparator) less, void *context)
{
    int32_t n = HF_FN(num)(t);
    const hf_allocator *allocator = HF_FN(allocator_)(t);
    hf_cell *buffer = NULL;
    if (n > HF_MERGE_ABOVE) {
        buffer = HF_SLOTS(reallocate_)(allocator, NULL, 0, n / 2) /*@ ghost (0) */;
        if (!buffer)
            return false;
    }
    /*@ assert valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Pre, Here}(t); */
    /*@ assert is_new: HF_SPARSE_IS_NEW(buffer); */
    /*@ assert apart: buffer != \null ==> HF_FN(outside)(t, \base_addr(buffer)); */
    HF_SORTING(sort_)(t, true, buffer, less, context);
    if (buffer)
        HF_SLOTS(release_)(allocator, buffer, n / 2);
    return true;
}

#undef HF_ORDER
#undef HF_SORTING
