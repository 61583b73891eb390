/* The steps of HF_MULTIMAP_FOR_KEY. They are private, but a file that has only the declaration calls
 * the first and the last. */

/*@ logic integer HF_FN(mark){L}(hf_table *t, integer id) =
      HF_TAKEN(t, id) ? HF_FN(filing)(HF_LABEL(t, id)) % 0x80000000 : HF_NONE;
*/

/* Part of the hash of the pair's key, or HF_NONE if there is no pair. It tells whether an id has
 * gone to another key. The loop cannot keep the key itself, which a removal may drop. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(mark)(t, id) && (\result >= 0 <==> HF_TAKEN(t, id)); */
HF_PUBLIC int32_t HF_FN(mark_)(const hf_table *t, int32_t id)
{
    return HF_FN(is_valid_id)(t, id) ? (int32_t)(HF_FN(filing_at_)(t, id) % 0x80000000u) : HF_NONE;
}

/* Whether pair `to` comes after pair `from` in one chain. */
/*@ requires valid: HF_FN(valid)(t) && HF_TAKEN(t, from);
    terminates \true; exits \false;
    assigns \nothing;
    ensures key: \result ==> HF_FN(is_of)(&t->slots, to, HF_LABEL(t, from)); */
static inline bool HF_FN(comes_after_)(const hf_table *t, int32_t from, int32_t to)
{
    int32_t id = HF_FN(next_for_key)(t, from);
    /*@ loop invariant key: id == HF_NONE || HF_FN(is_of)(&t->slots, id, HF_LABEL(t, from));
        loop assigns id;
        loop variant hf_age(HF_FN(ages)(&t->slots), HF_NONE) - hf_age(HF_FN(ages)(&t->slots), id);
          */
    while (id != HF_NONE && id != to)
        id = HF_FN(next_for_key)(t, id);
    return id != HF_NONE;
}

/* The pair to visit once the body has run on `id`, which `after` followed before it did. Either may
 * have been removed, and its id given to a new pair. That stands last in its chain, so of two ids
 * with the right key, the earlier is the one that kept its place. */
/*@ requires valid: HF_FN(valid)(t) && 0 <= mark;
    requires place: after == HF_NONE || HF_FN(mark)(t, id) == mark || HF_FN(mark)(t, after) == mark;
    terminates \true; exits \false;
    assigns \nothing;
    ensures pair: \result == HF_NONE || HF_FN(mark)(t, \result) == mark; */
HF_PUBLIC int32_t HF_FN(resume_)(const hf_table *t, int32_t mark, int32_t id, int32_t after)
{
    if (after == HF_NONE)
        return HF_NONE;
    bool has_present = HF_FN(mark_)(t, id) == mark;
    if (has_present && HF_FN(comes_after_)(t, id, after))
        return HF_FN(next_for_key)(t, id);
    if (HF_FN(mark_)(t, after) == mark)
        return after;
    hf_check(has_present, "HF_MULTIMAP_FOR_KEY",
             "id %lld, next id %lld: expected the body to leave one of those pairs", id, after, 0);
    return HF_FN(next_for_key)(t, id);
}
