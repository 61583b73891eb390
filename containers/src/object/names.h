/* Choosing and claiming a name. A doomed object keeps its place in the name hash, where look-ups
 * pass over it, until another object wants that name. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result.outer == outer && \result.type == type && \result.text == text; */
static hf_name hf_name_of(int32_t outer, const hf_class *type, const char *text)
{
    hf_name name = {outer, type, text};
    return name;
}

/*@ // The index is that of the live object with the name, or HF_NONE if none has it.
    predicate hf_named{L}(hf_registry *r, hf_name name, integer index) =
      \exists integer i; entries_found(&r->table.slots, entries_key_identity(name), i) &&
        (hf_is_live(r, i) ? index == i : index == HF_NONE);
*/

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_named(r, name, \result) && (\result == HF_NONE || hf_is_live(r, \result)); */
static int32_t hf_find_live(const hf_registry *r, hf_name name)
{
    int32_t i = entries_find_id(&r->table, name);
    return hf_has_fate(r, i, HF_LIVE) ? i : HF_NONE;
}

/* The index of a class's default object, or HF_NONE. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_NONE || hf_is_live(r, \result); */
static int32_t hf_find_default(const hf_registry *r, const hf_class *type)
{
    return hf_find_live(r, hf_name_of(HF_NONE, type, NULL));
}

/* Takes the name from the doomed object that has it, if one does. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: hf_valid(r) && entries_same_blocks{Old, Here}(&r->table);
    ensures grown: hf_grown{Old, Here}(r); */
static void hf_evict(hf_registry *r, hf_name name)
{
    int32_t i = entries_find_id(&r->table, name);
    if (i != HF_NONE && !hf_has_fate(r, i, HF_LIVE))
        hf_refile(r, i, hf_name_of(-2 - i, NULL, hf_name_at(r, i).text));
}

/* Counts the objects of a class that were given a number, in its default object if it has one. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r) && hf_grown{Old, Here}(r); */
static uint64_t hf_next_number(hf_registry *r, const hf_class *type, uint64_t otherwise)
{
    int32_t i = hf_find_default(r, type);
    if (i == HF_NONE)
        return otherwise;
    hf_record record = hf_record_at(r, i);
    uint64_t number = record.next_number++;
    hf_amend(r, i, record);
    return number;
}

/* A copy of `wanted` if no live object in that outer has it, or else a Class_N that none has; or
 * null. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static const char *hf_choose_text(hf_registry *r, int32_t outer, const hf_class *type,
                                  const char *wanted)
{
    if (wanted && hf_find_live(r, hf_name_of(outer, NULL, wanted)) == HF_NONE)
        return hf_new_text(r, wanted, type, 0);
    /*@ loop invariant valid: hf_valid(r) && hf_same_blocks{Pre, Here}(r) && hf_grown{Pre, Here}(r);
        loop assigns tries, HF_RECORDS(r);
        loop variant INT32_MAX - tries; */
    for (uint32_t tries = 0; tries < INT32_MAX; tries++) {
        const char *text = hf_new_text(r, NULL, type, hf_next_number(r, type, tries));
        if (!text || hf_find_live(r, hf_name_of(outer, NULL, text)) == HF_NONE)
            return text;
        hf_free_text(r, text);
    }
    return NULL;
}
