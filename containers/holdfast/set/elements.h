/* Adding, finding, comparing and sorting a set's elements. */

#ifndef HF_OWNED_STRING
/* Takes `element` and returns its id, or HF_NONE if there is no room. It replaces an equal element,
 * which is dropped and whose id it gets. Cost: amortised O(1). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(element);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(add_gave){Old, Here}(t, element, \result); */
HF_PUBLIC int32_t HF_FN(add)(hf_table *t, hf_key element)
{
    return HF_FN(add_)(t, element);
}
#endif

/*@ requires valid: HF_FN(valid)(t) && (id == HF_NONE || HF_TAKEN(t, id));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_SLOTS(points_at)(&t->slots, \result, id); */
static inline const hf_key *HF_FN(or_null_)(const hf_table *t, int32_t id)
{
    return id == HF_NONE ? NULL : HF_SLOTS(held_)(t->slots.cells, id);
}

/* The element that equals `key`, or null. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id; HF_FN(found)(&t->slots, HF_FN(key_identity)(key), id) &&
      HF_SLOTS(points_at)(&t->slots, \result, id); */
HF_PUBLIC const hf_key *HF_FN(find_const)(const hf_table *t, hf_key key)
{
    return HF_FN(or_null_)(t, HF_FN(find_id)(t, key));
}

/* As find_const, for writing. The element must stay equal to what it was. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id; HF_FN(found)(&t->slots, HF_FN(key_identity)(key), id) &&
      HF_SLOTS(points_at)(&t->slots, \result, id); */
HF_PUBLIC hf_key *HF_FN(find)(hf_table *t, hf_key key)
{
    return (hf_key *)HF_FN(or_null_)(t, HF_FN(find_id)(t, key));
}

/* The element that find_id_by_hash finds, or null. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id; HF_FN(accepted)(t, hash, test, context, id) &&
      HF_SLOTS(points_at)(&t->slots, \result, id); */
HF_PUBLIC const hf_key *HF_FN(find_by_hash_const)(const hf_table *t, uint64_t hash,
                                                  HF_FN(key_predicate) test, void *context)
{
    return HF_FN(or_null_)(t, HF_FN(find_id_by_hash)(t, hash, test, context));
}

/* As find_by_hash_const, for writing. */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer id; HF_FN(accepted)(t, hash, test, context, id) &&
      HF_SLOTS(points_at)(&t->slots, \result, id); */
HF_PUBLIC hf_key *HF_FN(find_by_hash)(hf_table *t, uint64_t hash, HF_FN(key_predicate) test,
                                      void *context)
{
    return (hf_key *)HF_FN(find_by_hash_const)(t, hash, test, context);
}

/*@ // Every element of u whose id is below n has its equal in t.
    predicate HF_FN(covers){L}(hf_table *t, hf_table *u, integer n) =
      \forall integer i; i < n && HF_TAKEN(u, i) ==> !HF_FN(absent)(&t->slots, HF_LABEL(u, i));
*/

/* Whether every element of `other` has its equal in `t`. Cost: O(k). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(other);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(covers)(t, other, other->slots.end); */
HF_PUBLIC bool HF_FN(includes)(const hf_table *t, const hf_table *other)
{
    /*@ loop invariant range: 0 <= i <= other->slots.end;
        loop invariant covers: HF_FN(covers)(t, other, i);
        loop assigns i;
        loop variant other->slots.end - i; */
    for (int32_t i = 0; i < other->slots.end; i++)
        if (HF_FN(is_valid_id)(other, i) && !HF_FN(contains)(t, *HF_FN(key_at_)(other, i)))
            return false;
    return true;
}

/* Whether both have equal elements, whatever their ids. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(other);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==>
      HF_SIZE(t) == HF_SIZE(other) && HF_FN(covers)(t, other, other->slots.end); */
HF_PUBLIC bool HF_FN(equals)(const hf_table *t, const hf_table *other)
{
    return HF_FN(num)(t) == HF_FN(num)(other) && HF_FN(includes)(t, other);
}

#if defined(HF_TABLE_KEY_LESS) && !defined(HF_NO_SORT)
/* As sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures dense: HF_FN(put_in_order){Old, Here}(t);
    ensures sorted: HF_FN(by_key_sorted)(&t->slots, \null, \null); */
HF_PUBLIC void HF_FN(sort)(hf_table *t)
{
    HF_FN(by_key_sort_)(t, false, NULL, NULL, NULL);
}

/* As stable_sort_by, with HF_LESS. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_FN(by_key_sorted)(&t->slots, \null, \null); */
HF_PUBLIC bool HF_FN(stable_sort)(hf_table *t)
{
    return HF_FN(by_key_stable_sort_)(t, NULL, NULL);
}
#endif
