/* Walking the pairs of one key, in the order in which they were added. */

/* The id of the next pair with the same key, or HF_NONE. find_id gives the first. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures next: HF_FN(succeeds)(&t->slots, id, \result); */
HF_PUBLIC int32_t HF_FN(next_for_key)(const hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    /*@ ghost HF_FN(links_hold)(&t->slots, id); */
    return HF_FN(later_)(&t->slots, id);
}

/* How many pairs have `key`. Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= t->slots.end;
    ensures none: \result == 0 <==> HF_FN(absent)(&t->slots, HF_FN(key_identity)(key)); */
HF_PUBLIC int32_t HF_FN(num_for_key)(const hf_table *t, hf_key key)
{
    int32_t n = 0, id = HF_FN(find_id)(t, key);
    /*@ loop invariant range: 0 <= n <= t->slots.end && (id == HF_NONE || HF_TAKEN(t, id));
        loop invariant none: n == 0 && id == HF_NONE <==>
          HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
        loop assigns id, n;
        loop variant t->slots.end - n; */
    for (; id != HF_NONE && n < t->slots.end; n++)
        id = HF_FN(next_for_key)(t, id);
    return n;
}

#ifdef HF_TABLE_VALUE_COPIES
/* As value_export_, with the multimap as a bystander. */
/*@ requires pair: \valid(t) && HF_SLOTS(shaped)(&t->slots) && HF_TAKEN(t, id);
    requires out: 0 <= n && HF_FN(takes_values)(t, n + 1, out);
    terminates \true; exits \false;
    assigns out[0 .. n];
    ensures table: HF_FN(left_alone){Old, Here}(t) && (\result || hf_may_run_out); */
static inline bool HF_FN(export_value_)(const hf_table *t, int32_t id, hf_value *out, int32_t n)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    bool done = HF_FN(value_export_)(out, n, HF_FN(value_at_)(t, id));
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(t); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(t); */
    return done;
}

/* Clones the values of `key` into `out`, and stops at `count`. Returns how many it wrote. If a
 * clone fails, it drops those and returns HF_NONE. Cost: O(chain). May fail. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires out: HF_FN(takes_values)(t, count, out);
    terminates \true; exits \false;
    assigns out[0 .. count - 1];
    ensures result: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= count; */
HF_PUBLIC int32_t HF_FN(multi_find)(const hf_table *t, hf_key key, int32_t count, hf_value *out)
{
    hf_check_count(__func__, count);
    /*@ ghost HF_FN(links_stay_in)(&t->slots); */
    int32_t n = 0, id = HF_FN(find_id)(t, key);
    /*@ loop invariant range: 0 <= n <= count && (id == HF_NONE || HF_TAKEN(t, id));
        loop invariant table: HF_FN(left_alone){Pre, Here}(t);
        loop assigns id, n, out[0 .. count - 1];
        loop variant count - n; */
    for (; id != HF_NONE && n < count; n++) {
        if (!HF_FN(export_value_)(t, id, out, n))
            return HF_NONE;
        id = HF_FN(later_)(&t->slots, id);
    }
    return n;
}
#endif
