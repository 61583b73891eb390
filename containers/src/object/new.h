/* Making and renaming objects, and the reasons to refuse. */

/*@ terminates \true; exits \false;
    assigns \nothing; */
const char *hf_refusal_message(hf_refusal refusal)
{
    switch (refusal) {
    case HF_NOT_REFUSED:
        return "nothing was refused";
    case HF_REFUSED_MEMORY:
        return "memory ran out";
    case HF_REFUSED_NAME_TAKEN:
        return "another live object in that outer has that name";
    case HF_REFUSED_NAME_NEEDED:
        return "an object that is made inside a constructor needs a name";
    case HF_REFUSED_TEMPLATE:
        return "the template is not of that class, or of an heir to it";
    case HF_REFUSED_BASE:
        return "the class does not inherit from the expected base";
    case HF_REFUSED_DOOMED:
        return "an object that the call names is pending kill or dying";
    case HF_REFUSED_CYCLE:
        return "the object would be inside itself";
    case HF_REFUSED_FIXED_NAME:
        return "a default object or the transient package cannot be renamed";
    }
    return "an unknown refusal";
}

/* Looks up the default object of a caller's class, which it checks unless that has one. */
/*@ requires valid: hf_valid(r);
    requires class: type != \null && hf_is_sound(type);
    terminates \true; exits \false;
    assigns \nothing;
    ensures name: \result.name.outer == HF_NONE && \result.name.type == type &&
      \result.name.text == \null;
    ensures result: hf_is_current(r, \result); */
static hf_lookup hf_check_class(hf_registry *r, const char *function, const hf_class *type)
{
    hf_require(r, type != NULL, function, "class null: expected a class");
    hf_lookup lookup = hf_look_up(r, hf_name_of(HF_NONE, type, NULL));
    if (lookup.holder == HF_NONE)
        hf_require(r, hf_is_sound(type), function,
                   "the class or an ancestor is malformed: expected a name, and a size that holds "
                   "its parent and then its fields");
    return lookup;
}

/* The index of the default object that was looked up, which it makes if need be; or HF_NONE. */
/*@ requires valid: hf_valid(r) && hf_is_current(r, lookup);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static int32_t hf_need_default(hf_registry *r, hf_lookup lookup)
{
    if (hf_has_fate(r, lookup.holder, HF_LIVE))
        return lookup.holder;
    if (!hf_has_fate(r, HF_TRANSIENT_PACKAGE, HF_LIVE))
        return HF_NONE;
    hf_plan plan = {lookup.name.type,
                    NULL,
                    HF_TRANSIENT_PACKAGE,
                    HF_NONE,
                    HF_NONE,
                    HF_NONE,
                    HF_OBJECT_DEFAULT | HF_OBJECT_NATIVE,
                    false,
                    HF_NONE};
    int32_t i = hf_make_named(r, plan, hf_offer(r, lookup));
    hf_construct(r, i);
    return i;
}

/*@ requires valid: hf_valid(r);
    requires class: type != \null && hf_is_sound(type);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
hf_object *hf_registry_default_object(hf_registry *r, const hf_class *type)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    hf_object *result = hf_object_at(r, hf_need_default(r, hf_check_class(r, __func__, type)));
    hf_unlock(r);
    return result;
}

/* Any reason to refuse a plan, but that its name is taken. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing; */
static hf_refusal hf_vet(hf_registry *r, hf_plan plan, const hf_class *base)
{
    if (base && !hf_inherits(plan.type, base))
        return HF_REFUSED_BASE;
    if (!hf_has_fate(r, plan.outer, HF_LIVE) ||
        (plan.package != HF_NONE && !hf_has_fate(r, plan.package, HF_LIVE)) ||
        (plan.original != HF_NONE && !hf_has_fate(r, plan.original, HF_LIVE)))
        return HF_REFUSED_DOOMED;
    if (plan.original != HF_NONE && !hf_inherits(hf_record_at(r, plan.original).type, plan.type))
        return HF_REFUSED_TEMPLATE;
    return !plan.name && hf_in_constructor(r) ? HF_REFUSED_NAME_NEEDED : HF_NOT_REFUSED;
}

/*@ requires valid: hf_valid(r);
    requires objects: hf_holds_or_null(r, spec.outer) && hf_holds_or_null(r, spec.package) &&
      hf_holds_or_null(r, spec.template_object);
    terminates \true; exits \false;
    assigns \nothing; */
static hf_plan hf_plan_of(hf_registry *r, const char *function, hf_object_spec spec)
{
    hf_plan plan = {spec.type,
                    spec.name,
                    hf_index_or(r, function, spec.outer, HF_TRANSIENT_PACKAGE),
                    hf_index_or(r, function, spec.package, HF_NONE),
                    hf_index_or(r, function, spec.template_object, HF_NONE),
                    HF_NONE,
                    0,
                    (spec.flags & HF_TRANSIENTS_FROM_DEFAULT) != 0,
                    HF_NONE};
    plan.pins = (spec.flags & HF_MARK_AS_ROOT ? HF_OBJECT_ROOT : 0) +
                (spec.flags & HF_MARK_AS_NATIVE ? HF_OBJECT_NATIVE : 0) +
                (hf_on_other_thread(r) ? HF_OBJECT_ASYNC : 0) +
                (r->pool_is_open ? HF_OBJECT_PERMANENT : 0);
    return plan;
}

/* Names and makes an object whose plan is vetted, and has its default object. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_carry_out(hf_registry *r, hf_plan plan, hf_refusal *refusal)
{
    hf_lookup lookup = plan.name ? hf_offer_named(r, plan) : hf_offer_numbered(r, plan);
    /*@ assert offer: hf_valid(r) && hf_grown{Pre, Here}(r) && hf_is_offer(r, lookup); */
    bool is_taken = hf_has_fate(r, lookup.holder, HF_LIVE);
    int32_t i = hf_build(r, plan, lookup);
    hf_tell_refusal(refusal, i != HF_NONE ? HF_NOT_REFUSED
                             : is_taken   ? HF_REFUSED_NAME_TAKEN
                                          : HF_REFUSED_MEMORY);
    return i;
}

/* The first object of a class looks its name up twice: a refusal must make no default object, and
 * that one's constructor may take the name. */
/*@ requires valid: hf_valid(r) && hf_is_current(r, of_class);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures index: \result != HF_NONE ==> hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_new_object(hf_registry *r, hf_plan plan, hf_lookup of_class, const hf_class *base,
                             hf_refusal *refusal)
{
    int32_t defaults = of_class.holder;
    hf_refusal why = hf_vet(r, plan, base);
    if (why == HF_NOT_REFUSED && !hf_has_fate(r, defaults, HF_LIVE)) {
        if (plan.name && hf_find_live(r, hf_name_of(plan.outer, NULL, plan.name)) != HF_NONE) {
            why = HF_REFUSED_NAME_TAKEN;
        } else {
            defaults = hf_need_default(r, of_class);
            why = defaults == HF_NONE ? HF_REFUSED_MEMORY : hf_vet(r, plan, base);
        }
    }
    /*@ assert grown: hf_valid(r) && hf_grown{Pre, Here}(r); */
    if (why != HF_NOT_REFUSED) {
        hf_tell_refusal(refusal, why);
        return HF_NONE;
    }
    hf_plan full = plan;
    full.defaults = defaults;
    full.original = plan.original == HF_NONE ? defaults : plan.original;
    return hf_carry_out(r, full, refusal);
}

/*@ requires valid: hf_valid(r);
    requires class: spec.type != \null && hf_is_sound(spec.type);
    requires objects: hf_holds_or_null(r, spec.outer) && hf_holds_or_null(r, spec.package) &&
      hf_holds_or_null(r, spec.template_object);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures index: \result != \null ==>
      \exists integer i; hf_is_newcomer{Old, Here}(r, i) && \result == hf_object_at(r, i); */
hf_object *hf_registry_new_object(hf_registry *r, hf_object_spec spec, hf_refusal *refusal)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    hf_lookup of_class = hf_check_class(r, __func__, spec.type);
    int32_t i = hf_new_object(r, hf_plan_of(r, __func__, spec), of_class, spec.base, refusal);
    hf_object *result = hf_object_at(r, i);
    hf_unlock(r);
    return result;
}

/* Any reason to refuse a renaming, but that the name is taken. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing; */
static hf_refusal hf_vet_rename(const hf_registry *r, int32_t i, hf_name name)
{
    if (i == HF_TRANSIENT_PACKAGE || hf_name_at(r, i).type)
        return HF_REFUSED_FIXED_NAME;
    if (!hf_has_fate(r, i, HF_LIVE) ||
        (name.outer != hf_record_at(r, i).outer && !hf_has_fate(r, name.outer, HF_LIVE)))
        return HF_REFUSED_DOOMED;
    int32_t above = name.outer == hf_record_at(r, i).outer ? HF_NONE : name.outer;
    /*@ loop assigns above, left;
        loop variant left; */
    for (int32_t left = r->table.slots.end; left > 0 && above != i && hf_has(r, above); left--)
        above = hf_record_at(r, above).outer;
    return above == i ? HF_REFUSED_CYCLE : HF_NOT_REFUSED;
}

/* Gives a record another outer. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_RECORDS(r), HF_ALL_CELLS(r), r->stale;
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r) && hf_grown{Old, Here}(r); */
static void hf_move(hf_registry *r, int32_t i, int32_t outer)
{
    hf_record record = hf_record_at(r, i);
    hf_age_sieve(r, record.outer != outer, r->room / 4);
    hf_show(r, i, record.type, outer);
    record.outer = outer;
    hf_amend(r, i, record);
}

/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_TABLE(r), HF_ALL_CELLS(r), r->stale;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static hf_refusal hf_rename(hf_registry *r, int32_t i, hf_name wanted)
{
    hf_lookup lookup = hf_offer(r, hf_look_up(r, wanted));
    if (hf_has_fate(r, lookup.holder, HF_LIVE))
        return lookup.holder == i ? HF_NOT_REFUSED : HF_REFUSED_NAME_TAKEN;
    if (!lookup.name.text)
        return HF_REFUSED_MEMORY;
    const char *old_text = hf_name_at(r, i).text;
    if (!hf_evict(r, lookup)) {
        hf_free_text(r, lookup.name.text);
        return HF_REFUSED_NAME_TAKEN;
    }
    /*@ assert evicted: hf_grown{Pre, Here}(r) && HF_HAS(r, i); */
    hf_refile(r, i, hf_hash_at(r, i), lookup);
    /*@ assert refiled: hf_grown{Pre, Here}(r) && HF_HAS(r, i); */
    hf_move(r, i, wanted.outer);
    hf_free_text(r, old_text);
    return HF_NOT_REFUSED;
}

/*@ requires valid: hf_valid(r);
    requires objects: hf_holds(r, object) && hf_holds_or_null(r, outer);
    terminates \true; exits \false;
    assigns HF_TABLE(r), HF_ALL_CELLS(r), r->stale;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
bool hf_registry_rename(hf_registry *r, hf_object *object, hf_object *outer, const char *name,
                        hf_refusal *refusal)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    int32_t i = hf_index_of(r, __func__, object);
    hf_name wanted = hf_name_of(hf_index_or(r, __func__, outer, hf_record_at(r, i).outer), NULL,
                                name ? name : hf_name_at(r, i).text);
    hf_refusal why = hf_vet_rename(r, i, wanted);
    if (why == HF_NOT_REFUSED)
        why = hf_rename(r, i, wanted);
    hf_tell_refusal(refusal, why);
    hf_unlock(r);
    return why == HF_NOT_REFUSED;
}
