/* Sorting a set or a map. Afterwards its ids are 0 .. num-1, in that order. */

#ifdef __FRAMAC__
#include "sort.acsl"
#endif

/* Whether x goes before y. */
typedef HF_SLOTS(comparator) HF_FN(comparator);

/* Sorts the slots of a table that has no free ones, which leaves the index out of date. */
/*@ requires slots: HF_FN(filled)(s) && s->num_free == 0 && less != \null;
    requires buffer: stable && s->end > HF_MERGE_ABOVE ==> HF_SLOTS(buffer_beside)(s, buffer);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->end - 1],
      buffer[0 .. (stable && s->end > HF_MERGE_ABOVE ? s->end / 2 : 0) - 1];
    ensures slots: HF_FN(filled)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures counts: HF_SLOTS(same_counts){Old, Here}(s);
    ensures sorted: HF_FN(sorted)(s, less, context); */
static inline HF_ALWAYS_INLINE void HF_FN(sort_slots_)(hf_sparse *s, bool stable, hf_cell *buffer,
                                                       HF_FN(comparator) less, void *context)
{
    /*@ ghost HF_FN(count_keys)(s); */
    HF_SLOTS(given_sort_dense_)(s, stable, buffer, less, context);
    /*@ assert counted: HF_FN(counted_once)(s->cells, s->end); */
    /*@ ghost HF_FN(read_counts)(s, less); */
}

/*@ requires valid: HF_FN(valid)(t) && less != \null;
    requires buffer: stable && HF_SIZE(t) > HF_MERGE_ABOVE ==>
      \valid(buffer + (0 .. HF_SIZE(t) / 2 - 1)) && HF_FN(outside)(t, \base_addr(buffer));
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t),
      buffer[0 .. (stable && HF_SIZE(t) > HF_MERGE_ABOVE ? HF_SIZE(t) / 2 : 0) - 1];
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures sorted: HF_FN(put_in_order){Old, Here}(t) && HF_FN(sorted)(&t->slots, less, context); */
static inline HF_ALWAYS_INLINE void HF_FN(sort_)(hf_table *t, bool stable, hf_cell *buffer,
                                                 HF_FN(comparator) less, void *context)
{
    HF_FN(compact_stable)(t);
    HF_FN(sort_slots_)(&t->slots, stable, buffer, less, context);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    HF_FN(rebuild_for_)(t, t->slots.end);
}

/* Sorts, and renumbers from 0. Equivalent elements may change places.
 * Cost: O(n log n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires less: less != \null;
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures sorted: HF_FN(put_in_order){Old, Here}(t) && HF_FN(sorted)(&t->slots, less, context); */
HF_PUBLIC void HF_FN(sort_by)(hf_table *t, HF_FN(comparator) less, void *context)
{
    hf_check_comparator(__func__, less != NULL);
    HF_FN(sort_)(t, false, NULL, less, context);
}

/* As sort_by, but equivalent elements keep their order. Returns false if there is no memory for a
 * buffer of half the table's size. Cost: O(n log n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires less: less != \null;
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_FN(sorted)(&t->slots, less, context); */
HF_PUBLIC bool HF_FN(stable_sort_by)(hf_table *t, HF_FN(comparator) less, void *context)
{
    hf_check_comparator(__func__, less != NULL);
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
    HF_FN(sort_)(t, true, buffer, less, context);
    if (buffer)
        HF_SLOTS(release_)(allocator, buffer, n / 2);
    return true;
}

#ifdef HF_TABLE_KEY_LESS
/* HF_LESS, as a comparator. */
/*@ requires elements: \valid_read(x) && \valid_read(y);
    requires comparable: HF_SLOTS(comparable)(*x) && HF_SLOTS(comparable)(*y);
    terminates \true; exits \false;
    assigns \nothing; */
static inline bool HF_FN(by_key_)(const hf_element *x, const hf_element *y, void *context)
{
    (void)context;
    return HF_FN(key_less_)(HF_FN(key_in_)(x), HF_FN(key_in_)(y));
}
#endif
