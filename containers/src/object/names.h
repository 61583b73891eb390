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

/* The only function that probes for a name. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result.name == name && hf_is_current(r, \result); */
static hf_lookup hf_look_up(const hf_registry *r, hf_name name)
{
    uint64_t hash = entries_filing_(name);
    hf_lookup lookup = {name, hash, entries_seek_(&r->table, hash, name)};
    return lookup;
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
    int32_t i = hf_look_up(r, name).holder;
    return hf_has_fate(r, i, HF_LIVE) ? i : HF_NONE;
}

/* The index of the default object of a plan's class, or HF_NONE. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_NONE || hf_is_live(r, \result); */
static int32_t hf_find_default(const hf_registry *r, hf_plan plan)
{
    if (hf_has_fate(r, plan.defaults, HF_LIVE))
        return plan.defaults;
    return hf_find_live(r, hf_name_of(HF_NONE, plan.type, NULL));
}

/*@ // A name to enter, whose text is the registry's own; or none, if that is null.
    predicate hf_is_offer{L}(hf_registry *r, hf_lookup lookup) =
      lookup.name.text == \null || hf_is_current(r, lookup);
*/

/* The look-up with a text of its own; or with none, if a live object has the name or there is no
 * memory. The proof knows nothing of bytes, so this compares the copy with the name. */
/*@ requires valid: hf_valid(r) && hf_is_current(r, lookup);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_is_offer(r, \result); */
static hf_lookup hf_offer(hf_registry *r, hf_lookup lookup)
{
    hf_name name = lookup.name;
    const char *text = hf_has_fate(r, lookup.holder, HF_LIVE)
                           ? NULL
                           : hf_new_text(r, name.text, name.type, UINT64_MAX);
    hf_name copy = hf_name_of(name.outer, name.type, text);
    /*@ ghost entries_define_identity(copy, name); */
    hf_lookup offer = {copy, lookup.hash, lookup.holder};
    hf_lookup none = {hf_name_of(name.outer, name.type, NULL), lookup.hash, lookup.holder};
    return text && hf_same_name(copy, name) ? offer : none;
}

/* The same for the name in a plan. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_is_offer(r, \result); */
static hf_lookup hf_offer_named(hf_registry *r, hf_plan plan)
{
    return hf_offer(r, hf_look_up(r, hf_name_of(plan.outer, NULL, plan.name)));
}

/* Takes the name from the doomed object that has it, if one does. Returns whether it is unused. */
/*@ requires valid: hf_valid(r) && hf_is_current(r, lookup);
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: hf_valid(r) && entries_same_blocks{Old, Here}(&r->table);
    ensures grown: hf_grown{Old, Here}(r);
    ensures done: \result ==> hf_is_vacant(r, lookup); */
static bool hf_evict(hf_registry *r, hf_lookup lookup)
{
    int32_t i = lookup.holder;
    if (i == HF_NONE)
        return true;
    hf_lookup aside = hf_look_up(r, hf_name_of(-2 - i, NULL, hf_name_at(r, i).text));
    if (aside.holder == HF_NONE)
        hf_refile(r, i, lookup.hash, aside);
    return aside.holder == HF_NONE;
}

/* Counts the objects of a class that were given a number, in its default object if it has one. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r) && hf_grown{Old, Here}(r); */
static uint64_t hf_next_number(hf_registry *r, hf_plan plan, uint64_t otherwise)
{
    int32_t i = hf_find_default(r, plan);
    if (i == HF_NONE)
        return otherwise;
    hf_record record = hf_record_at(r, i);
    uint64_t number = record.next_number++;
    hf_amend(r, i, record);
    return number;
}

/* Offers a Class_N that no live object in the plan's outer has. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures result: hf_is_offer(r, \result); */
static hf_lookup hf_offer_numbered(hf_registry *r, hf_plan plan)
{
    /*@ loop invariant valid: hf_valid(r) && hf_same_blocks{Pre, Here}(r) && hf_grown{Pre, Here}(r);
        loop assigns tries, HF_RECORDS(r);
        loop variant INT32_MAX - tries; */
    for (uint32_t tries = 0; tries < INT32_MAX; tries++) {
        const char *text = hf_new_text(r, NULL, plan.type, hf_next_number(r, plan, tries));
        if (!text)
            break;
        hf_lookup lookup = hf_look_up(r, hf_name_of(plan.outer, NULL, text));
        if (!hf_has_fate(r, lookup.holder, HF_LIVE))
            return lookup;
        hf_free_text(r, text);
    }
    hf_lookup none = {hf_name_of(plan.outer, NULL, NULL), 0, HF_NONE};
    return none;
}
