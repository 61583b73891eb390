/* Removing elements. No other element gets another id, and only `empty` gives memory back. */

/* Drops the element with that id, which the next add will get. Cost: O(1). */
/*@ requires valid: HF_FN(valid)(t);
    requires id: HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures erased: HF_FN(erased){Old, Here}(&t->slots, id);
    ensures dropped: HF_SLOTS(dropped_value){Old, Here}(\old(HF_HELD(t, id))); */
HF_PUBLIC void HF_FN(remove_by_id)(hf_table *t, int32_t id)
{
    HF_FN(check_id_)(__func__, t, id);
    HF_FN(erase_)(t, HF_FN(filing_at_)(t, id), id);
}

/* Drops every element that has `key`, and returns how many there were. Cost: O(chain). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures purged: HF_FN(purged){Old, Here}(&t->slots, \old(HF_FN(key_identity)(key)), \result); */
HF_PUBLIC int32_t HF_FN(remove)(hf_table *t, hf_key key)
{
    uint64_t h = HF_FN(filing_under_)(key, t->secret);
    int32_t id = HF_FN(seek_)(t, h, key);
    return id == HF_NONE ? 0 : HF_FN(purge_)(t, h, id);
}

/* As remove, for the key that find_id_by_hash finds. */
/*@ requires valid: HF_FN(valid)(t);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures purged: \exists integer id; HF_FN(accepted){Old}(t, hash, test, context, id) &&
      (id == HF_NONE ? \result == 0 && HF_FN(same_contents){Old, Here}(t) :
         HF_FN(purged){Old, Here}(&t->slots, \old(HF_LABEL(t, id)), \result)); */
HF_PUBLIC int32_t HF_FN(remove_by_hash)(hf_table *t, uint64_t hash, HF_FN(key_predicate) test,
                                        void *context)
{
    int32_t id = HF_FN(find_id_by_hash)(t, hash, test, context);
    return id == HF_NONE ? 0 : HF_FN(purge_)(t, HF_FN(filing_at_)(t, id), id);
}

/* It hashes no key, as the caller may have freed those that were borrowed. It leaves the index ready
 * for `slack` ids, or for as many as there were. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_capacity)(t, slack);
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures empty: t->slots.end == 0 && HF_FN(has_room)(t, slack); */
static inline void HF_FN(clear_)(hf_table *t, int32_t slack)
{
    int32_t count = slack > t->slots.end ? slack : t->slots.end;
    HF_SLOTS(clear_)(&t->slots);
    /*@ assert index: HF_FN(same_index){Pre, Here}(t); */
    /*@ ghost HF_FN(none_is_keyed)(&t->slots); */
    HF_FN(rebuild_for_)(t, count);
}

/* Drops every element, so that ids start from 0 again. It keeps the capacity, raised to `slack` if
 * it is lower, and returns false if there is no room for that.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==> t->slots.end == 0 && HF_FN(has_room)(t, slack);
    ensures failed: !\result ==>
      HF_FN(refused){Old, Here}(t, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(reset)(hf_table *t, int32_t slack)
{
    hf_check_count(__func__, slack);
    if (slack > HF_FN(max)(t) && !HF_FN(enlarge_)(t, slack, false))
        return false;
    HF_FN(clear_)(t, slack);
    return true;
}

/* As reset, but also lowers the capacity to `slack`. */
/*@ requires valid: HF_FN(valid)(t);
    requires slack: 0 <= slack;
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==> t->slots.end == 0 && HF_FN(has_room)(t, slack);
    ensures lowered: HF_FN(has_capacity){Old}(t, slack) ==> HF_FN(fitted)(t, slack);
    ensures failed: !\result ==>
      HF_FN(refused){Old, Here}(t, slack) && hf_drops == \old(hf_drops); */
HF_PUBLIC bool HF_FN(empty)(hf_table *t, int32_t slack)
{
    hf_check_count(__func__, slack);
    if (slack > HF_FN(max)(t))
        return HF_FN(reset)(t, slack);
    HF_FN(clear_)(t, slack);
    HF_FN(fit_)(t, slack);
    return true;
}
