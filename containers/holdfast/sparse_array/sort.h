/* The sorts, which first leave no free slots. order/both.h includes this once for each order. */

#include "sort_cells.h"

/* Compacts, and sorts. Equivalent elements may change places.
 * Cost: O(n log n). Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(s, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures dense: s->num_free == 0 && s->end == HF_FN(size){Old}(s);
    ensures sorted: HF_ORDER(consistent)(HF_GIVEN) ==>
      HF_ORDER(sorted)(s->cells, 0, s->end, HF_GIVEN); */
HF_PUBLIC void HF_ORDERED_FN(sort)(hf_sparse *s HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    HF_FN(compact_stable)(s);
    HF_ORDER(sort_dense_)(s, false, NULL, HF_GIVEN);
}

/* As sort, but equivalent elements keep their order. Returns false, with the array unchanged, if
 * there is no memory for a buffer of half its size.
 * Cost: O(n log n). May fail. Invalidates pointers. */
/*@ requires ready: HF_ORDER(ready)(s, HF_GIVEN_LESS);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(s) && HF_FN(in_place){Old, Here}(s);
    ensures dense: \result ==> s->num_free == 0 && s->end == HF_FN(size){Old}(s);
    ensures sorted: \result && HF_ORDER(consistent)(HF_GIVEN) ==>
      HF_ORDER(sorted)(s->cells, 0, s->end, HF_GIVEN);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(same_contents){Old, Here}(s); */
HF_PUBLIC bool HF_ORDERED_FN(stable_sort)(hf_sparse *s HF_ORDER_PARAMETERS)
{
    HF_CHECK_GIVEN();
    int32_t n = HF_FN(num)(s);
    hf_cell *buffer = NULL;
    if (n > HF_MERGE_ABOVE) {
        buffer = HF_FN(reallocate_)(HF_SPARSE_ALLOCATOR(s), NULL, 0, n / 2) /*@ ghost (0) */;
        if (!buffer)
            return false;
    }
    /*@ assert in_frame: HF_SPARSE_IS_NEW(buffer); */
    /*@ assert apart: buffer != \null ==> HF_FN(foreign)(s, \base_addr(buffer)) &&
          \base_addr(buffer) != \base_addr(s); */
    HF_FN(compact_stable)(s);
    HF_ORDER(sort_dense_)(s, true, buffer, HF_GIVEN);
    if (buffer)
        HF_FN(release_)(HF_SPARSE_ALLOCATOR(s), buffer, n / 2);
    return true;
}
