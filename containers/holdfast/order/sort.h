/* The unstable sort, which chooses among the others. */

/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    terminates \true; exits \false;
    assigns p[0 .. n - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, n, less);
    ensures sorted: HF_FN(consistent)(HF_BY) ==> HF_FN(sorted)(p, 0, n, HF_BY); */
static inline void HF_FN(sort_)(hf_element *p, ptrdiff_t n, hf_comparator less, void *context)
{
    if (HF_FN(is_sorted_)(p, n, less, context))
        return;
    if (HF_FN(is_reversed_)(p, n, less, context))
        HF_FN(turn_)(p, 0, n) /*@ ghost (HF_BY) */;
#ifdef HF_ORDER_SCALARS
    else if (HF_FN(has_vectors_)(less, context))
        HF_FN(vector_sort_)(p, 0, n, HF_BASE(depth_limit_)(n), less, context);
#endif
    else
        HF_FN(quick_sort_)(p, 0, n, HF_BASE(depth_limit_)(n), less, context);
    /*@ ghost HF_FN(chain)(p, 0, n, HF_BY); */
}
