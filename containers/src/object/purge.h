/* The purge takes each condemned object through three stages: begin, finish, free. It finishes none
 * while any has yet to begin, and frees only what holds.h lets go. */

/* Begins to destroy a condemned object, or finishes one that has begun if it is ready. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && HF_IS_DYING(r, i);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static void hf_advance(hf_registry *r, int32_t i)
{
    hf_record record = hf_record_at(r, i);
    bool begins = record.fate == HF_DYING;
    if (!begins && !hf_call(r, record.object, record.type, HF_IS_READY))
        return;
    /*@ assert same: hf_grown{Pre, Here}(r) && HF_HAS(r, i) && HF_IS_DYING(r, i); */
    record = hf_record_at(r, i);
    record.fate = begins ? HF_BEGUN : HF_FINISHED;
    hf_amend(r, i, record);
    /*@ assert grown: hf_grown{Pre, Here}(r); */
    (void)hf_call(r, record.object, record.type, begins ? HF_BEGIN_DESTROY : HF_FINISH_DESTROY);
}

/* The same, after which the object waits its turn unless it has finished. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && HF_IS_DYING(r, i);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static void hf_visit(hf_registry *r, int32_t i)
{
    hf_advance(r, i);
    hf_wait(r, i);
}

/* Each of the stages returns what is left of the budget. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static int64_t hf_begin_listed(hf_registry *r, int64_t budget)
{
    int64_t left = budget;
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r);
        loop assigns left, HF_ANYTHING(r);
        loop variant left; */
    for (; left > 0; left--) {
        int32_t i = hf_take_unbegun(r);
        /*@ assert grown: hf_grown{Pre, Here}(r); */
        if (i == HF_NONE)
            break;
        if (hf_has_fate(r, i, HF_DYING))
            hf_visit(r, i);
        else
            hf_wait(r, i); /* hf_registry_destroy has listed it again */
    }
    return left;
}

/* Asks each waiting object at most once, and the one that has waited longest first. So if the
 * budget is short, the queue grows only until its objects are ready when their turn comes. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static int64_t hf_finish_waiting(hf_registry *r, int64_t budget)
{
    int64_t left = budget, last = r->purge.waiting.last;
    bool is_round = false;
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r);
        loop assigns left, is_round, HF_ANYTHING(r);
        loop variant left; */
    for (; left > 0 && !is_round; left--) {
        int32_t i = hf_take_waiting(r);
        /*@ assert grown: hf_grown{Pre, Here}(r); */
        if (i == HF_NONE)
            break;
        hf_visit(r, i);
        is_round = i == last;
    }
    return left;
}

/* Returns false if no object is freeable. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r); */
static bool hf_free_next(hf_registry *r)
{
    int32_t i = hf_take_freeable(r);
    if (i != HF_NONE)
        hf_free_object(r, i);
    return i != HF_NONE;
}

/*@ lemma hf_purging_lasts{L1, L2, L3}: \forall hf_registry *r;
      hf_serials_fit{L1}(r) && hf_purged{L1, L2}(r) && hf_purged{L2, L3}(r) ==>
        hf_purged{L1, L3}(r);
*/

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r); */
static int64_t hf_free_freeable(hf_registry *r, int64_t budget)
{
    int64_t left = budget;
    /*@ loop invariant purged: hf_valid(r) && hf_purged{Pre, Here}(r);
        loop assigns left, HF_ANYTHING(r);
        loop variant left; */
    while (left > 0 && hf_free_next(r))
        left--;
    return left;
}

/* Begins, finishes, and then finds what that has made freeable. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r); */
static int64_t hf_run_callbacks(hf_registry *r, int64_t budget, int64_t whole_budget)
{
    int64_t left = hf_finish_waiting(r, hf_begin_listed(r, budget));
    /*@ assert grown: hf_grown{Pre, Here}(r); */
    hf_release_finished(r, whole_budget);
    /*@ assert grown: hf_grown{Pre, Here}(r); */
    return left;
}

/* Whether no object is condemned. Empty queues are not proved to mean that, so it then looks at the
 * table, at most once for each collection. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->cleared;
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
static bool hf_is_purged(hf_registry *r)
{
    if (r->purge.listed.first != HF_NONE || r->purge.freeable.first != HF_NONE)
        return false;
    int32_t i = (int32_t)r->cleared;
    /*@ loop invariant cleared: 0 <= i && hf_none_dying(r, i);
        loop assigns i;
        loop variant HF_END(r) - i; */
    while (i < r->table.slots.end && !hf_is_condemned(r, i))
        i++;
    r->cleared = i < r->table.slots.end ? i : INT32_MAX;
    return r->cleared == INT32_MAX;
}

/* Frees only condemned objects, and returns whether none is left. What is freeable already goes
 * first, so objects that are not ready cannot take the budget from it. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
static bool hf_purge(hf_registry *r, int64_t budget)
{
    int64_t left = hf_run_callbacks(r, hf_free_freeable(r, budget), budget);
    /*@ assert purged: hf_purged{Pre, Here}(r); */
    (void)hf_free_freeable(r, left);
    /*@ assert purged: hf_purged{Pre, Here}(r); */
    return hf_is_purged(r);
}
