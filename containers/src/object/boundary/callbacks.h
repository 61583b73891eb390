/* Calling users' callbacks, and keeping their referencers. */

/*@ terminates \true; exits \false;
    assigns \nothing; */
void *hf_registry_context(hf_registry *r)
{
    return HF_HOUSING(r)->context;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static bool hf_in_constructor(hf_registry *r)
{
    return HF_HOUSING(r)->constructors > 0;
}

/* Runs the callbacks of a class and its ancestors, and returns whether all are ready. They may call
 * any function but those that collect, and each of those is proved to keep this contract. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the class, which hf_is_sound bounds */
static bool hf_call(hf_registry *r, hf_object *object, const hf_class *type, hf_event event)
{
    hf_housing *h = HF_HOUSING(r);
    bool is_ready = true;
    if (event == HF_CONSTRUCT && type->parent)
        hf_call(r, object, type->parent, event);
    h->callbacks++;
    h->constructors += event == HF_CONSTRUCT;
    if (event == HF_CONSTRUCT && type->construct)
        type->construct(r, object);
    for (; type && event != HF_CONSTRUCT; type = type->parent) {
        if (event == HF_BEGIN_DESTROY && type->begin_destroy)
            type->begin_destroy(r, object);
        if (event == HF_IS_READY && type->is_ready)
            is_ready = is_ready && type->is_ready(r, object);
        if (event == HF_FINISH_DESTROY && type->finish_destroy)
            type->finish_destroy(r, object);
    }
    h->constructors -= event == HF_CONSTRUCT;
    h->callbacks--;
    return is_ready;
}

/* Runs the `report` callbacks of an object's class and its ancestors. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r); */
static inline void hf_run_reports(hf_registry *r, hf_object *object, int64_t scanning)
{
    hf_housing *h = HF_HOUSING(r);
    for (const hf_class *type = object->type; type; type = type->parent) {
        if (type->report) {
            r->scanning = scanning;
            h->callbacks++, h->is_reporting = true;
            type->report(r, object);
            h->callbacks--, h->is_reporting = false;
        }
    }
}

/* Each of these three acts as the calls to hf_registry_report that its callbacks make. */
/*@ requires marking: hf_marking(r) && hf_marked(r, i) && object == HF_RECORD(r, i).object;
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures reported: \forall integer j;
      hf_reports(hf_targets, HF_RECORD(r, i).object, j) && hf_is_live(r, j) ==> hf_marked(r, j); */
static inline void hf_call_reports(hf_registry *r, int32_t i, hf_object *object)
{
    hf_run_reports(r, object, i);
}

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_call_last_reports(hf_registry *r, int32_t i)
{
    hf_run_reports(r, entries_at(&r->table, i)->value.object, HF_UNMARKED);
}

/*@ requires marking: hf_marking(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures reported: \forall integer j;
      hf_referencers_report(hf_targets, j) && hf_is_live(r, j) ==> hf_marked(r, j); */
static void hf_call_referencers(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    h->callbacks++, h->is_reporting = true;
    HF_SET_FOR_EACH (referencers, it, &h->referencers) {
        const hf_referencer *each = *referencers_at(&h->referencers, it.index);
        r->scanning = HF_FROM_REFERENCER - (int64_t)it.index;
        each->report(r, each->context);
    }
    r->scanning = HF_FROM_REFERENCER - (int64_t)referencers_max_index(&h->referencers);
    for (const hf_referencer *each = h->unhoused; each; each = each->next_, r->scanning--)
        each->report(r, each->context);
    h->callbacks--, h->is_reporting = false;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_lock_to_report(hf_registry *r, const char *function)
{
    hf_take_turn(r);
    hf_require(r, HF_HOUSING(r)->is_reporting, function,
               "no references were asked for: expected to be inside a report callback");
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static const char *hf_referencer_name(hf_registry *r, int64_t from)
{
    hf_housing *h = HF_HOUSING(r);
    int64_t number = HF_FROM_REFERENCER - from, housed = referencers_max_index(&h->referencers);
    if (number < housed)
        return (*referencers_at(&h->referencers, (int32_t)number))->name;
    const hf_referencer *each = h->unhoused;
    for (; number > housed; number--)
        each = each->next_;
    return each->name;
}

/* Adds a referencer, or removes it. Neither fails for lack of memory. */
/*@ terminates \true; exits \false;
    assigns hf_targets; */
static void hf_enlist(hf_registry *r, const char *function, hf_referencer *referencer, bool adds)
{
    hf_housing *h = HF_HOUSING(r);
    hf_referencer **place = &h->unhoused;
    while (*place && *place != referencer)
        place = &(*place)->next_;
    hf_require(r, referencer && referencer->name && referencer->report, function,
               "the referencer is incomplete: expected a name and a callback");
    hf_require(r, adds == !(*place || referencers_contains(&h->referencers, referencer)), function,
               adds ? "the referencer is there already: expected a new one"
                    : "the referencer is not there: expected one that was added");
    if (*place) {
        *place = referencer->next_;
    } else if (!adds) {
        referencers_remove(&h->referencers, referencer);
    } else if (referencers_add(&h->referencers, referencer) == HF_NONE) {
        referencer->next_ = NULL;
        *place = referencer;
    }
}
