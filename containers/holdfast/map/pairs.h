/* What the map and the multimap both do with their pairs. */

/*@ logic hf_value *HF_FN(value_address){L}(hf_table *t, integer id) =
      id == HF_NONE ? (hf_value *)\null : &HF_SLOTS(address)(t->slots.cells, id)->value;

    // The pointer is to the value of the key's leader, or null if the key is absent.
    predicate HF_FN(found_value){L}(hf_table *t, hf_key key, hf_value *p) =
      \exists integer id; HF_FN(found)(&t->slots, HF_FN(key_identity)(key), id) &&
        p == HF_FN(value_address)(t, id);
*/

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result.key == key && \result.value == value; */
static inline HF_ALWAYS_INLINE hf_element HF_FN(pair_of_)(hf_key key, hf_value value)
{
#ifdef HF_TABLE_CHAINS
    hf_element pair = {key, value, HF_NONE, HF_NONE};
#else
    hf_element pair = {key, value};
#endif
    return pair;
}

#ifndef HF_OWNED_STRING
/* Takes the pair and returns its id, or HF_NONE if there is no room. In a map it replaces the pair
 * with an equal key, which is dropped and whose id it gets. A multimap keeps both.
 * Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: \exists hf_element pair;
      pair.key == key && pair.value == value && HF_FN(add_gave){Old, Here}(t, pair, \result); */
HF_PUBLIC int32_t HF_FN(add)(hf_table *t, hf_key key, hf_value value)
{
    return HF_FN(add_)(t, HF_FN(pair_of_)(key, value));
}
#endif

/*@ requires slots: HF_SLOTS(shaped)(&t->slots) && (id == HF_NONE || HF_TAKEN(t, id));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(value_address)(t, id) && (\result == \null <==> id == HF_NONE);
    ensures value: id != HF_NONE ==> \valid(\result) && *\result == HF_HELD(t, id).value &&
      \base_addr(\result) == \base_addr(t->slots.cells); */
static inline hf_value *HF_FN(value_at_)(const hf_table *t, int32_t id)
{
    return id == HF_NONE ? NULL : &((hf_element *)HF_SLOTS(held_)(t->slots.cells, id))->value;
}

/* The value of `key`, or null. In a multimap it is the first that was added. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(found_value)(t, key, \result); */
HF_PUBLIC const hf_value *HF_FN(find_const)(const hf_table *t, hf_key key)
{
    return HF_FN(value_at_)(t, HF_FN(find_id)(t, key));
}

/* As find_const, for writing. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(found_value)(t, key, \result); */
HF_PUBLIC hf_value *HF_FN(find)(hf_table *t, hf_key key)
{
    return HF_FN(value_at_)(t, HF_FN(find_id)(t, key));
}

/* The value of the pair that find_id_by_hash finds, or null. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(accepted)(t, hash, test, context, id) && \result == HF_FN(value_address)(t, id); */
HF_PUBLIC const hf_value *HF_FN(find_by_hash_const)(const hf_table *t, uint64_t hash,
                                                    HF_FN(key_predicate) test, void *context)
{
    return HF_FN(value_at_)(t, HF_FN(find_id_by_hash)(t, hash, test, context));
}

/* As find_by_hash_const, for writing. */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(accepted)(t, hash, test, context, id) && \result == HF_FN(value_address)(t, id); */
HF_PUBLIC hf_value *HF_FN(find_by_hash)(hf_table *t, uint64_t hash, HF_FN(key_predicate) test,
                                        void *context)
{
    return HF_FN(value_at_)(t, HF_FN(find_id_by_hash)(t, hash, test, context));
}

#ifdef HF_VALUE_EQUAL
/*@ predicate HF_FN(value_unused){L}(hf_table *t, integer n, hf_value value) =
      \forall integer i; i < n && HF_TAKEN(t, i) ==>
        !HF_FN(value_equal)(HF_HELD(t, i).value, value);
*/

/* The key of the pair with the lowest id that has `value`, or null. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures none: \result == \null ==> HF_FN(value_unused)(t, t->slots.end, value);
    ensures first: \result != \null ==> \exists integer id; HF_TAKEN(t, id) &&
      *\result == HF_HELD(t, id).key && HF_FN(value_equal)(HF_HELD(t, id).value, value) &&
      HF_FN(value_unused)(t, id, value); */
HF_PUBLIC const hf_key *HF_FN(find_key)(const hf_table *t, hf_value value)
{
    /*@ loop invariant range: 0 <= i <= t->slots.end;
        loop invariant passed: HF_FN(value_unused)(t, i, value);
        loop assigns i;
        loop variant t->slots.end - i; */
    for (int32_t i = 0; i < t->slots.end; i++)
        if (HF_FN(is_valid_id)(t, i) && HF_FN(value_equal_)(HF_FN(value_at_)(t, i), value))
            return HF_FN(key_at_)(t, i);
    return NULL;
}
#endif

#ifdef HF_TABLE_KEY_COPIES
/* Clones each key into `out` once, in the order of the ids that find_id gives, and stops at
 * `count`. Returns how many it wrote. If a clone fails, it drops those and returns HF_NONE.
 * Cost: O(n). May fail. */
/*@ requires valid: HF_FN(valid)(t);
    requires out: HF_FN(takes_keys)(t, count, out);
    terminates \true; exits \false;
    assigns out[0 .. count - 1];
    ensures result: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= count; */
HF_PUBLIC int32_t HF_FN(generate_key_array)(const hf_table *t, int32_t count, hf_key *out)
{
    hf_check_count(__func__, count);
    return HF_FN(export_keys_)(t, count, out);
}
#endif

#ifdef HF_TABLE_VALUE_COPIES
/*@ predicate HF_FN(takes_values){L}(hf_table *t, integer count, hf_value *out) =
      0 <= count && \valid(out + (0 .. count - 1)) && (count > 0 ==>
        HF_FN(outside)(t, \base_addr(out)));
*/

/* As generate_key_array, for the value of every pair, in the order of their ids.
 * Cost: O(n). May fail. */
/*@ requires valid: HF_FN(valid)(t);
    requires out: HF_FN(takes_values)(t, count, out);
    terminates \true; exits \false;
    assigns out[0 .. count - 1];
    ensures result: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= count; */
HF_PUBLIC int32_t HF_FN(generate_value_array)(const hf_table *t, int32_t count, hf_value *out)
{
    hf_check_count(__func__, count);
    const hf_sparse *s = &t->slots;
    int32_t n = 0;
    /*@ loop invariant range: 0 <= n <= count && 0 <= i <= s->end == \at(t->slots.end, Pre);
        loop invariant slots: HF_SLOTS(same_blocks){Pre, Here}(s) && HF_SLOTS(shaped)(s);
        loop assigns i, n, out[0 .. count - 1];
        loop variant s->end - i; */
    for (int32_t i = 0; i < s->end && n < count; i++) {
        if (!HF_SLOTS(is_allocated)(s, i))
            continue;
        if (!HF_FN(value_export_)(out, n, HF_FN(value_at_)(t, i)))
            return HF_NONE;
        n++;
    }
    return n;
}
#endif
