/* Cloning keys into a user's array. */

/*@ // The user's array of `count` is no part of the table.
    predicate HF_FN(takes_keys){L}(hf_table *t, integer count, hf_key *out) =
      0 <= count && \valid(out + (0 .. count - 1)) && (count > 0 ==>
        HF_FN(outside)(t, \base_addr(out)));
*/

/* Clones the key of each leader, until there are `count`. Returns how many, or HF_NONE. */
/*@ requires table: \valid(t) && HF_SLOTS(shaped)(&t->slots);
    requires out: HF_FN(takes_keys)(t, count, out);
    terminates \true; exits \false;
    assigns out[0 .. count - 1];
    ensures result: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= count; */
static inline int32_t HF_FN(export_keys_)(const hf_table *t, int32_t count, hf_key *out)
{
    const hf_sparse *s = &t->slots;
    int32_t n = 0;
    /*@ loop invariant range: 0 <= n <= count && 0 <= i <= s->end == \at(t->slots.end, Pre);
        loop invariant slots: HF_SLOTS(same_blocks){Pre, Here}(s) && HF_SLOTS(shaped)(s);
        loop assigns i, n, out[0 .. count - 1];
        loop variant s->end - i; */
    for (int32_t i = 0; i < s->end && n < count; i++) {
        if (!HF_SLOTS(is_allocated)(s, i) || !HF_FN(leads_)(HF_SLOTS(held_)(s->cells, i)))
            continue;
        if (!HF_FN(key_export_)(out, n, HF_FN(key_at_)(t, i)))
            return HF_NONE;
        n++;
    }
    return n;
}
