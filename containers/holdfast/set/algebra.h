/* Making one set from two, and an array from one.
 *
 * Each of the first three replaces the elements of `t` with clones, whose ids are from 0 in the
 * order of `a`, then `b`. Any of the three sets may be the same. It returns false if there is no
 * memory, or a clone fails. */

/* Replaces the contents with the elements of either. Of two that are equal, it has the one from
 * `b`. Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(a) && HF_FN(valid)(b);
    terminates \true; exits \false;
    assigns HF_TABLE_GATHER_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC bool HF_FN(union)(hf_table *t, const hf_table *a, const hf_table *b)
{
    return HF_FN(gather_)(t, a, b, HF_TAKE_BOTH);
}

/* Replaces the contents with the elements of `a` that have their equal in `b`.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(a) && HF_FN(valid)(b);
    terminates \true; exits \false;
    assigns HF_TABLE_GATHER_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC bool HF_FN(intersect)(hf_table *t, const hf_table *a, const hf_table *b)
{
    return HF_FN(gather_)(t, a, b, HF_TAKE_A_IN_B);
}

/* Replaces the contents with the elements of `a` that have no equal in `b`.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(a) && HF_FN(valid)(b);
    terminates \true; exits \false;
    assigns HF_TABLE_GATHER_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC bool HF_FN(difference)(hf_table *t, const hf_table *a, const hf_table *b)
{
    return HF_FN(gather_)(t, a, b, HF_TAKE_A_NOT_IN_B);
}

/* Clones the elements into `out`, in the order of their ids, and stops at `count`. Returns how many
 * it wrote. If a clone fails, it drops those and returns HF_NONE. Cost: O(n). May fail. */
/*@ requires valid: HF_FN(valid)(t);
    requires out: HF_FN(takes_keys)(t, count, out);
    terminates \true; exits \false;
    assigns out[0 .. count - 1];
    ensures result: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= count; */
HF_PUBLIC int32_t HF_FN(to_array)(const hf_table *t, int32_t count, hf_key *out)
{
    hf_check_count(__func__, count);
    return HF_FN(export_keys_)(t, count, out);
}
