/* What only a map does with the one value of a key. */

/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires present: !HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid(\result) && HF_FN(found_value)(t, key, \result); */
static inline hf_value *HF_FN(find_present_)(const char *function, const hf_table *t, hf_key key)
{
    int32_t id = HF_FN(find_id)(t, key);
    hf_check(id != HF_NONE, function, "num %lld: expected the key to be present", HF_FN(num)(t), 0,
             0);
    return HF_FN(value_at_)(t, id);
}

/* The value of a key that is present. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires present: !HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && HF_FN(found_value)(t, key, \result); */
HF_PUBLIC const hf_value *HF_FN(find_checked_const)(const hf_table *t, hf_key key)
{
    return HF_FN(find_present_)(__func__, t, key);
}

/* As find_checked_const, for writing. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires present: !HF_FN(absent)(&t->slots, HF_FN(key_identity)(key));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid(\result) && HF_FN(found_value)(t, key, \result); */
HF_PUBLIC hf_value *HF_FN(find_checked)(hf_table *t, hf_key key)
{
    return HF_FN(find_present_)(__func__, t, key);
}

/* Writes the user's value, with the table as a bystander. */
/*@ requires valid: HF_FN(valid)(t) && \valid(out) && HF_FN(outside)(t, \base_addr(out));
    terminates \true; exits \false;
    assigns *out;
    ensures stored: *out == value;
    ensures table: HF_FN(undisturbed){Old, Here}(t); */
static inline void HF_FN(hand_over_)(hf_value *out, hf_value value) /*@ ghost (const hf_table *t) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ ghost HF_FN(define_opaque)(t); */
    *out = value;
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(t); */
    /*@ assert cells: \let cells = \at(t->slots.cells, Pre);
          cells != \null ==> HF_SLOTS(only_cell){Pre, Here}(cells, HF_NONE); */
    /*@ assert words: \let words = \at(t->slots.words, Pre);
          words != \null ==> hf_bits_filled{Pre, Here}(words, 0, 0, \false); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(t); */
    /*@ assert alone: HF_FN(left_alone){Pre, Here}(t); */
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &t->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
}

/* Removes `key`, and hands its value to the caller in `*out`, which is no part of the map. Returns
 * false, and leaves `*out` alone, if the key is absent. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    requires out: \valid(out) && HF_FN(outside)(t, \base_addr(out));
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), *out, hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures gone: HF_FN(absent)(&t->slots, \old(HF_FN(key_identity)(key)));
    ensures absent: !\result ==> HF_FN(same_contents){Old, Here}(t) && *out == \old(*out);
    ensures present: \result ==> \let id = HF_SLOTS(head)(&t->slots);
      \old(HF_FN(is_of)(&t->slots, id, HF_FN(key_identity)(key))) &&
      HF_FN(erased){Old, Here}(&t->slots, id) && *out == \old(HF_HELD(t, id)).value; */
HF_PUBLIC bool HF_FN(remove_and_copy_value)(hf_table *t, hf_key key, hf_value *out)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t id = HF_FN(seek_)(t, h, key);
    if (id == HF_NONE)
        return false;
    hf_element pair = *HF_SLOTS(held_)(t->slots.cells, id);
    HF_FN(retire_)(t, h, id, false);
    HF_FN(key_discard_)(pair.key);
    HF_FN(hand_over_)(out, pair.value) /*@ ghost (t) */;
    return true;
}

#ifdef HF_VALUE_EQUAL
/*@ predicate HF_FN(has_pair){L}(hf_table *t, hf_element pair) =
      \exists integer i; HF_FN(is_of)(&t->slots, i, HF_FN(label)(pair)) &&
        HF_FN(value_equal)(HF_HELD(t, i).value, pair.value);

    predicate HF_FN(covers){L}(hf_table *t, hf_table *u, integer n) =
      \forall integer i; i < n && HF_TAKEN(u, i) ==> HF_FN(has_pair)(t, HF_HELD(u, i));
*/

/* Whether both have equal values for equal keys, whatever their ids. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(other);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==>
      HF_SIZE(t) == HF_SIZE(other) && HF_FN(covers)(t, other, other->slots.end); */
HF_PUBLIC bool HF_FN(equals)(const hf_table *t, const hf_table *other)
{
    if (HF_FN(num)(t) != HF_FN(num)(other))
        return false;
    /*@ ghost HF_FN(define_keyed)(&t->slots); */
    /*@ loop invariant range: 0 <= i <= other->slots.end;
        loop invariant covers: HF_FN(covers)(t, other, i);
        loop assigns i;
        loop variant other->slots.end - i; */
    for (int32_t i = 0; i < other->slots.end; i++) {
        if (!HF_FN(is_valid_id)(other, i))
            continue;
        const hf_value *value = HF_FN(value_at_)(t, HF_FN(find_id)(t, *HF_FN(key_at_)(other, i)));
        if (!value || !HF_FN(value_equal_)(value, *HF_FN(value_at_)(other, i)))
            return false;
    }
    return true;
}
#endif
