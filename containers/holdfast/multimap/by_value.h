/* Finding, adding and removing a pair by its value too. Each walks the key's chain. */

/*@ // Of that key's pairs that are not older than `from`, `id` is the first that has the value.
    predicate HF_FN(first_with){L}(hf_table *t, integer identity, hf_value value, integer from,
                                   integer id) =
      \let a = HF_FN(ages)(&t->slots);
      \forall integer j; HF_TAKEN(t, j) && HF_LABEL(t, j) == identity &&
        hf_age(a, from) <= hf_age(a, j) && HF_FN(value_equal)(HF_HELD(t, j).value, value) ==>
          id != HF_NONE && hf_age(a, id) <= hf_age(a, j);

    predicate HF_FN(is_pair){L}(hf_table *t, integer id, integer identity, hf_value value) =
      HF_FN(is_of)(&t->slots, id, identity) && HF_FN(value_equal)(HF_HELD(t, id).value, value);

    // The id is that of the first such pair, or HF_NONE if there is none.
    predicate HF_FN(found_pair){L}(hf_table *t, hf_key key, hf_value value, integer id) =
      \let a = HF_FN(ages)(&t->slots); \let identity = HF_FN(key_identity)(key);
      (id == HF_NONE || HF_FN(is_pair)(t, id, identity, value)) &&
      \forall integer j; HF_FN(is_pair)(t, j, identity, value) ==>
        id != HF_NONE && hf_age(a, id) <= hf_age(a, j);
*/

/* The first pair that has `value`, from `from` on along its chain. */
/*@ requires valid: HF_FN(valid)(t) && (from == HF_NONE || HF_TAKEN(t, from));
    terminates \true; exits \false;
    assigns \nothing;
    ensures sound: \result != HF_NONE ==> from != HF_NONE &&
      HF_FN(is_pair)(t, \result, HF_LABEL(t, from), value) &&
      hf_age(HF_FN(ages)(&t->slots), from) <= hf_age(HF_FN(ages)(&t->slots), \result);
    ensures first: from != HF_NONE ==>
      HF_FN(first_with)(t, HF_LABEL(t, from), value, from, \result); */
static inline int32_t HF_FN(seek_value_)(const hf_table *t, int32_t from, hf_value value)
{
    int32_t id = from;
    /*@ loop invariant key: id != HF_NONE ==> from != HF_NONE &&
          HF_FN(is_of)(&t->slots, id, HF_LABEL(t, from)) &&
          hf_age(HF_FN(ages)(&t->slots), from) <= hf_age(HF_FN(ages)(&t->slots), id);
        loop invariant passed: from != HF_NONE ==>
          HF_FN(first_with)(t, HF_LABEL(t, from), value, from, id);
        loop assigns id;
        loop variant hf_age(HF_FN(ages)(&t->slots), HF_NONE) - hf_age(HF_FN(ages)(&t->slots), id);
          */
    while (id != HF_NONE && !HF_FN(value_equal_)(HF_FN(value_at_)(t, id), value))
        id = HF_FN(next_for_key)(t, id);
    return id;
}

/* The id of the first pair that has both `key` and `value`, or HF_NONE. Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: HF_FN(found_pair)(t, key, value, \result); */
HF_PUBLIC int32_t HF_FN(find_pair_id)(const hf_table *t, hf_key key, hf_value value)
{
    int32_t first = HF_FN(find_id)(t, key);
    if (first == HF_NONE)
        return HF_NONE;
    /*@ ghost HF_FN(links_hold)(&t->slots, first); */
    return HF_FN(seek_value_)(t, first, value);
}

/* The value of the pair that find_pair_id finds, or null. Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(found_pair)(t, key, value, id) && \result == HF_FN(value_address)(t, id); */
HF_PUBLIC const hf_value *HF_FN(find_pair_const)(const hf_table *t, hf_key key, hf_value value)
{
    return HF_FN(value_at_)(t, HF_FN(find_pair_id)(t, key, value));
}

/* As find_pair_const, for writing. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id;
      HF_FN(found_pair)(t, key, value, id) && \result == HF_FN(value_address)(t, id); */
HF_PUBLIC hf_value *HF_FN(find_pair)(hf_table *t, hf_key key, hf_value value)
{
    return HF_FN(value_at_)(t, HF_FN(find_pair_id)(t, key, value));
}

#ifndef HF_OWNED_STRING
/* As add, unless there is such a pair. Then it drops both arguments and returns that pair's id.
 * Cost: amortised O(chain). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(found_pair){Old}(t, key, value, HF_NONE) ?
      (\exists hf_element pair;
         pair.key == key && pair.value == value && HF_FN(add_gave){Old, Here}(t, pair, \result)) :
      HF_FN(found_pair){Old}(t, key, value, \result) && HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC int32_t HF_FN(add_unique)(hf_table *t, hf_key key, hf_value value)
{
    int32_t id = HF_FN(find_pair_id)(t, key, value);
    if (id == HF_NONE)
        return HF_FN(add)(t, key, value);
    HF_FN(key_discard_)(key);
    HF_FN(value_discard_)(value);
    return id;
}
#endif

/* Removes the first pair that has both `key` and `value`. Returns how many went: 0 or 1.
 * Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures result: \let id = \result == 0 ? HF_NONE : HF_SLOTS(head)(&t->slots);
      HF_FN(found_pair){Old}(t, key, value, id) &&
      (id == HF_NONE ? HF_FN(same_contents){Old, Here}(t) :
         \result == 1 && HF_FN(erased){Old, Here}(&t->slots, id)); */
HF_PUBLIC int32_t HF_FN(remove_single)(hf_table *t, hf_key key, hf_value value)
{
    int32_t id = HF_FN(find_pair_id)(t, key, value);
    if (id == HF_NONE)
        return 0;
    HF_FN(remove_by_id)(t, id);
    return 1;
}

/* The next pair after `id` that has the same key and an equal value. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures other: \result == HF_NONE ||
      (\result != id && HF_FN(is_of)(&t->slots, \result, HF_LABEL(t, id))); */
static inline int32_t HF_FN(next_equal_)(const hf_table *t, int32_t id)
{
    return HF_FN(seek_value_)(t, HF_FN(next_for_key)(t, id), *HF_FN(value_at_)(t, id));
}

/* Removes every pair that has both, and returns how many went. The arguments may be those of one of
 * them. Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures thinned: HF_FN(thinned){Old, Here}(&t->slots, \old(HF_FN(key_identity)(key)), \result);
      */
HF_PUBLIC int32_t HF_FN(remove_pair)(hf_table *t, hf_key key, hf_value value)
{
    uint64_t h = HF_FN(filing_)(key);
    int32_t num = HF_FN(num)(t), id = HF_FN(find_pair_id)(t, key, value);
    /*@ loop invariant valid: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant key:
          id == HF_NONE || HF_FN(is_of)(&t->slots, id, \at(HF_FN(key_identity)(key), Pre));
        loop invariant thinned:
          HF_FN(thinned){Pre, Here}(&t->slots, \at(HF_FN(key_identity)(key), Pre),
            num - HF_SIZE(t));
        loop assigns id, HF_TABLE_LOOP_FRAME(t), hf_drops;
        loop variant t->slots.end - t->slots.num_free; */
    while (id != HF_NONE) {
        int32_t next = HF_FN(next_equal_)(t, id);
        HF_FN(erase_)(t, h, id);
        id = next;
    }
    return num - HF_FN(num)(t);
}

/* How many pairs of t equal pair `id` of u. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(u) && HF_TAKEN(u, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= t->slots.end; */
static inline int32_t HF_FN(count_pair_)(const hf_table *t, const hf_table *u, int32_t id)
{
    int32_t n = 0, at = HF_FN(find_pair_id)(t, *HF_FN(key_at_)(u, id), *HF_FN(value_at_)(u, id));
    /*@ loop invariant range: 0 <= n <= t->slots.end && (at == HF_NONE || HF_TAKEN(t, at));
        loop assigns at, n;
        loop variant t->slots.end - n; */
    for (; at != HF_NONE && n < t->slots.end; n++)
        at = HF_FN(next_equal_)(t, at);
    return n;
}

/* Whether t has each pair of the chain that `leader` leads in u, as often as u does. It walks both
 * chains in step. Pairs that match where they stand cancel out, so it counts only the others. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(u) && HF_TAKEN(u, leader);
    terminates \true; exits \false;
    assigns \nothing;
    ensures key: \result ==> !HF_FN(absent)(&t->slots, HF_LABEL(u, leader)); */
static inline bool HF_FN(has_chain_)(const hf_table *t, const hf_table *u, int32_t leader)
{
    int32_t id = leader, twin = HF_FN(find_id)(t, *HF_FN(key_at_)(u, leader));
    /*@ loop invariant ids: (id == HF_NONE || HF_TAKEN(u, id)) && (twin == HF_NONE || HF_TAKEN(t, twin));
        loop invariant key:
          (id == leader && twin == HF_NONE) || !HF_FN(absent)(&t->slots, HF_LABEL(u, leader));
        loop assigns id, twin;
        loop variant hf_age(HF_FN(ages)(&u->slots), HF_NONE) - hf_age(HF_FN(ages)(&u->slots), id);
          */
    while (id != HF_NONE && twin != HF_NONE) {
        if (!HF_FN(value_equal_)(HF_FN(value_at_)(t, twin), *HF_FN(value_at_)(u, id))) {
            /* A NaN is counted in neither. */
            int32_t count = HF_FN(count_pair_)(t, u, id);
            if (count == 0 || count != HF_FN(count_pair_)(u, u, id))
                return false;
        }
        id = HF_FN(next_for_key)(u, id);
        twin = HF_FN(next_for_key)(t, twin);
    }
    return id == HF_NONE && twin == HF_NONE;
}

/* Whether both have each pair equally often, in any order. Each of the k pairs that stand in another
 * order within their key costs a walk along its chain. Cost: O(n + k * chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(other);
    terminates \true; exits \false;
    assigns \nothing;
    ensures sizes: \result ==> HF_SIZE(t) == HF_SIZE(other); */
HF_PUBLIC bool HF_FN(equals)(const hf_table *t, const hf_table *other)
{
    if (HF_FN(num)(t) != HF_FN(num)(other))
        return false;
    /*@ loop invariant range: 0 <= i <= other->slots.end;
        loop assigns i;
        loop variant other->slots.end - i; */
    for (int32_t i = 0; i < other->slots.end; i++)
        if (HF_FN(is_valid_id)(other, i) && HF_FN(leads_)(HF_FN(at_const)(other, i)) &&
            !HF_FN(has_chain_)(t, other, i))
            return false;
    return true;
}
