/* Sorting the slots of an array that has no free ones. It is included once for each order, by the
 * tables too. */

/*@ predicate HF_ORDER(ready){L}(hf_sparse *s, hf_comparator less) =
      HF_FN(valid)(s) && HF_ORDER(callable)(less) && HF_FN(all_comparable)(s);
*/

/* Sorts the slots, and leaves the struct and the flags alone. */
/*@ requires slots: HF_FN(shaped)(s) && HF_ORDER(all_comparable)(s->cells, 0, s->end, less);
    requires buffer: stable && s->end > HF_MERGE_ABOVE ==> HF_FN(buffer_beside)(s, buffer);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->end - 1],
      buffer[0 .. (stable && s->end > HF_MERGE_ABOVE ? s->end / 2 : 0) - 1];
    ensures fields: HF_FN(same_blocks){Old, Here}(s) && HF_FN(same_counts){Old, Here}(s);
    ensures bits: s->words != \null ==> hf_bits_filled{Old, Here}(\old(s->words), 0, 0, \false);
    ensures permuted: HF_ORDER(permuted){Old, Here}(\old(s->cells), 0, \old(s->end), less);
    ensures sorted: HF_ORDER(consistent)(less, context) ==>
      HF_ORDER(sorted)(\old(s->cells), 0, \old(s->end), less, context); */
static inline HF_ALWAYS_INLINE void
HF_ORDER(sort_cells_)(hf_sparse *s, bool stable, hf_cell *buffer, hf_comparator less, void *context)
{
    if (stable)
        HF_ORDER(stable_sort_)(s->cells, buffer, s->end, less, context);
    else
        HF_ORDER(sort_)(s->cells, s->end, less, context);
}

/* Sorts an array that has no free slots: stably, if it is given a buffer or is short. */
/*@ requires ready: HF_ORDER(ready)(s, less) && s->num_free == 0;
    requires buffer: stable && s->end > HF_MERGE_ABOVE ==> HF_FN(buffer_beside)(s, buffer);
    terminates \true; exits \false;
    assigns s->cells[0 .. s->end - 1],
      buffer[0 .. (stable && s->end > HF_MERGE_ABOVE ? s->end / 2 : 0) - 1];
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures counts: HF_FN(same_counts){Old, Here}(s) && HF_FN(all_allocated)(s, 0, s->end);
    ensures permuted: HF_ORDER(permuted){Old, Here}(\old(s->cells), 0, \old(s->end), less);
    ensures sorted: HF_ORDER(consistent)(less, context) ==>
      HF_ORDER(sorted)(s->cells, 0, s->end, less, context); */
static inline HF_ALWAYS_INLINE void
HF_ORDER(sort_dense_)(hf_sparse *s, bool stable, hf_cell *buffer, hf_comparator less, void *context)
{
    /*@ ghost HF_FN(define_slots)(); */
    /*@ ghost HF_FN(define_listed)(s); */
    /*@ assert dense: HF_FN(all_allocated)(s, 0, s->end); */
    /*@ assert slots: \forall integer i; 0 <= i < s->end ==> HF_FN(allocated)(s, i) &&
          HF_FN(held_of)(HF_BASE(slot)(s->cells, i)) == HF_FN(item)(s, i); */
    HF_ORDER(sort_cells_)(s, stable, buffer, less, context);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert flags: HF_FN(same_flags){Pre, Here}(s); */
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
}
