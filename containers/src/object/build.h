/* Making an object and its copies of subobjects: all of them, or none. No callback runs until all
 * exist, so the notes can list them meanwhile. Each was made since the serial number `first`. */

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_HAS(r, i) && HF_RECORD(r, i).serial >= first; */
static bool hf_is_new(const hf_registry *r, int64_t i, uint64_t first)
{
    return hf_has(r, i) && hf_pair_at(r, (int32_t)i)->value.serial >= first;
}

/* The new object at that place in the notes, or HF_NONE. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_NONE || (HF_HAS(r, \result) &&
      HF_RECORD(r, \result).serial >= first);
    ensures place: \result != HF_NONE ==> 0 <= place < r->tail; */
static int32_t hf_noted_at(const hf_registry *r, int64_t place, uint64_t first)
{
    if (place < 0 || place >= r->tail || !hf_is_new(r, r->notes[place].queued, first))
        return HF_NONE;
    return (int32_t)r->notes[place].queued;
}

/* Lists a new object, and lets its original lead to it. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r), HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static void hf_note_copy(hf_registry *r, int32_t copy, int32_t original)
{
    int64_t place = r->tail;
    if (place == r->room)
        return;
    r->notes[place].queued = copy;
    r->notes[place].from = original;
    r->tail++;
    /*@ assert valid: hf_valid(r) && r->next_serial == \at(r->next_serial, Pre); */
    if (hf_has(r, original)) {
        hf_record record = hf_record_at(r, original);
        record.copy = (int32_t)place;
        hf_amend(r, original, record);
    }
}

/* Makes the body of an object, and enters it. If that fails, the name stays the caller's. */
/*@ requires valid: hf_valid(r) && hf_has_room(r) && hf_is_vacant(r, lookup);
    terminates \true; exits \false;
    assigns HF_TABLE(r), HF_ALL_CELLS(r), r->next_serial;
    ensures valid: hf_valid(r);
    ensures grown: hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_embody(hf_registry *r, hf_plan plan, hf_lookup lookup)
{
    const hf_object *original = hf_object_at(r, plan.original);
    const hf_object *transients =
        plan.resets_transients ? hf_object_at(r, hf_find_default(r, plan)) : NULL;
    hf_object *object = hf_new_body(r, plan.type, entries_slots_next_index_(&r->table.slots),
                                    original, transients ? transients : original);
    if (!object)
        return HF_NONE;
    hf_record record = {object,       plan.type, 0,       0,       plan.outer,
                        plan.package, plan.pins, HF_LIVE, HF_NONE, plan.earlier};
    return hf_admit(r, lookup, record);
}

/* Makes one object under an offered name, which it takes or frees. Returns its index, or
 * HF_NONE. */
/*@ requires valid: hf_valid(r) && hf_is_offer(r, lookup);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures grown: hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_make_named(hf_registry *r, hf_plan plan, hf_lookup lookup)
{
    if (!lookup.name.text)
        return HF_NONE;
    bool is_vacant = hf_evict(r, lookup);
    bool has_room = hf_make_room(r);
    /*@ assert grown: hf_grown{Pre, Here}(r); */
    /*@ assert vacant: is_vacant ==> hf_is_vacant(r, lookup); */
    int32_t i = is_vacant && has_room ? hf_embody(r, plan, lookup) : HF_NONE;
    if (i == HF_NONE)
        hf_free_text(r, lookup.name.text);
    return i;
}

/* The same, and lists it. */
/*@ requires valid: hf_valid(r) && hf_is_offer(r, lookup);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures grown: hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_make(hf_registry *r, hf_plan plan, hf_lookup lookup)
{
    int32_t i = hf_make_named(r, plan, lookup);
    if (i != HF_NONE)
        hf_note_copy(r, i, plan.original);
    return i;
}

/* The copy of a live subobject: the one that is made already, or a new one inside `holder`. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, original);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static int32_t hf_copy_of(hf_registry *r, int32_t original, int32_t holder, hf_plan plan,
                          uint64_t first)
{
    hf_record record = hf_record_at(r, original);
    if (0 <= record.copy && record.copy < r->tail && r->notes[record.copy].from == original)
        return hf_noted_at(r, record.copy, first);
    int32_t earlier = hf_noted_at(r, r->tail - 1, first);
    hf_plan part = {record.type, hf_name_at(r, original).text, holder, HF_NONE, original, earlier,
                    plan.pins,   plan.resets_transients,       HF_NONE};
    hf_lookup lookup = hf_offer_named(r, part);
    if (hf_has_fate(r, lookup.holder, HF_LIVE))
        lookup = hf_offer_numbered(r, part);
    return hf_make(r, part, lookup);
}

/* Points an instanced reference at the copy of its target, or nulls it if that is doomed. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static bool hf_instance_link(hf_registry *r, hf_object **at, int32_t holder, hf_plan plan,
                             uint64_t first)
{
    int32_t target = hf_target(at), copy = HF_NONE;
    if (hf_has_fate(r, target, HF_LIVE)) {
        copy = hf_copy_of(r, target, holder, plan, first);
        if (copy == HF_NONE)
            return false;
    }
    hf_point(at, hf_object_at(r, copy));
    return true;
}

/* The same for each instanced reference of a new object. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static bool hf_instance_links(hf_registry *r, int32_t holder, hf_plan plan, uint64_t first)
{
    hf_object *object = hf_object_at(r, holder);
    if (!object)
        return false;
    hf_link link = hf_first_link(object);
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r);
        loop assigns link, HF_ANYTHING(r);
        loop variant INT64_MAX - link.number; */
    for (; link.at && link.number < INT64_MAX; link = hf_next_link(object, link))
        if (link.flags & HF_FIELD_INSTANCED && !hf_instance_link(r, link.at, holder, plan, first))
            return false;
    return true;
}

/* The same for every listed object, and for those that this adds to the list. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static bool hf_instance(hf_registry *r, hf_plan plan, uint64_t first)
{
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r) && 0 <= place;
        loop assigns place, HF_ANYTHING(r);
        loop variant INT32_MAX - place; */
    for (int64_t place = 0; place < r->tail; place++)
        if (!hf_instance_links(r, hf_noted_at(r, place, first), plan, first))
            return false;
    return true;
}

/*@ lemma hf_undoing_keeps{L1, L2, L3}: \forall hf_registry *r, integer first, i;
      hf_keeps_below{L1, L2}(r, first) && hf_vacated{L2, L3}(r, i) &&
      \at(HF_RECORD(r, i).serial, L2) >= first ==> hf_keeps_below{L1, L3}(r, first);
*/

/* Frees the listed objects, last first, so that their indices will be handed out in the same order.
 */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_TABLE(r), hf_layout, hf_targets;
    ensures valid: hf_valid(r) && hf_keeps_below{Old, Here}(r, first); */
static void hf_unmake(hf_registry *r, uint64_t first)
{
    /*@ loop invariant valid: hf_valid(r) && hf_same_blocks{Pre, Here}(r);
        loop invariant kept: hf_keeps_below{Pre, Here}(r, first);
        loop assigns place, HF_TABLE(r), hf_layout, hf_targets;
        loop variant place; */
    for (int64_t place = r->tail; place > 0; place--) {
        int32_t i = hf_noted_at(r, place - 1, first);
        if (i != HF_NONE)
            hf_free_object(r, i);
    }
}

/* Constructs the object `last` and each that was made before it, so subobjects come first. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static void hf_construct(hf_registry *r, int32_t last)
{
    int32_t i = last;
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r);
        loop assigns i, left, HF_ANYTHING(r);
        loop variant left; */
    for (int32_t left = INT32_MAX; left > 0 && hf_has(r, i); left--) {
        hf_record record = hf_record_at(r, i);
        (void)hf_call(r, record.object, record.type, HF_CONSTRUCT);
        i = record.earlier;
    }
}

/* Makes an object, with its subobjects, and constructs them. Returns its index, or HF_NONE. */
/*@ requires valid: hf_valid(r) && hf_is_offer(r, lookup);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures grown: hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_build(hf_registry *r, hf_plan plan, hf_lookup lookup)
{
    uint64_t first = (uint64_t)r->next_serial;
    r->tail = 0;
    int32_t i = hf_make(r, plan, lookup);
    if (i == HF_NONE)
        return HF_NONE;
    hf_plan parts = plan;
    parts.pins = plan.pins & (HF_OBJECT_ASYNC | HF_OBJECT_PERMANENT);
    bool is_complete = hf_instance(r, parts, first);
    /*@ assert made: hf_grown{Pre, Here}(r) && hf_is_newcomer{Pre, Here}(r, i); */
    if (!is_complete) {
        hf_unmake(r, first);
        return HF_NONE;
    }
    hf_construct(r, hf_noted_at(r, r->tail - 1, first));
    return i;
}
