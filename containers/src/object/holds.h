/* Which finished objects may be freed. The callbacks of an unfinished object may read its own
 * batch, and whatever it reaches, which later collections may have condemned. A review holds those
 * back, and makes the rest freeable. References never lead to an older batch, because each
 * collection nulls its survivors' references to the condemned.
 *
 * begin_destroy may release what a `report` callback reads, so that is asked for the last time as
 * its object is condemned. A ticket has room for two answers. Of more, it is only known that each
 * is among those that some such object has reported by then, and all of those are held. */

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_unmark_one(hf_registry *r, int64_t i)
{
    r->notes[i].from = HF_UNMARKED;
}

/* ---- Reported references ---- */

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_ALL_TICKETS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_stamp(hf_registry *r, int32_t i)
{
    if (hf_ticket_at(r, i).reported_in == 0)
        hf_tickets(r)[i].reported_in = r->purge.batch;
}

/* Writes down what an object of the newest batch reports. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_MARKS(r), HF_ALL_TICKETS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_note_reports(hf_registry *r, int32_t i)
{
    r->tail = 0;
    hf_call_last_reports(r, i);
    bool are_many = r->tail > 2;
    /*@ loop invariant steady: hf_steady{Pre, Here}(r) && 0 <= place;
        loop assigns place, j, HF_NOTES(r), HF_ALL_TICKETS(r);
        loop variant INT32_MAX - place; */
    for (int32_t place = 0, j; (j = hf_noted_at(r, place, 0)) != HF_NONE; place++) {
        hf_unmark_one(r, j);
        if (are_many)
            hf_stamp(r, j);
    }
    hf_ticket ticket = hf_ticket_at(r, i);
    ticket.first = are_many ? HF_MANY : hf_noted_at(r, 0, 0);
    ticket.second = hf_noted_at(r, 1, 0);
    hf_put_ticket(r, i, ticket);
}

/* Lists what a sweep has condemned, and returns how many. Without an is_ready callback, objects
 * finish in the order of their batches, and so what they report does not matter. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r), HF_BOOKS(r);
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r) && 0 <= \result; */
static int32_t hf_open_batch(hf_registry *r, bool all)
{
    int64_t older = hf_last_of(r->purge.listed);
    int32_t count = hf_list_batch(r, all);
    int64_t i = hf_has(r, older) ? hf_ticket_at(r, older).next : r->purge.listed.first;
    /*@ loop invariant steady: hf_steady{Pre, Here}(r);
        loop assigns left, i, HF_MARKS(r), HF_ALL_TICKETS(r);
        loop variant left; */
    for (int32_t left = !all && r->purge.may_wait ? count : 0; hf_has(r, i) && left > 0; left--) {
        hf_note_reports(r, (int32_t)i);
        i = hf_ticket_at(r, i).next;
    }
    return count;
}

/* ---- The review ---- */

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_hold(hf_registry *r, int64_t i)
{
    if (hf_is_condemned(r, i) && r->notes[i].from == HF_UNMARKED &&
        hf_ticket_at(r, i).first != HF_SPENT)
        hf_push(r, (int32_t)i, HF_FROM_PIN);
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_hold_fields(hf_registry *r, hf_object *object)
{
    hf_link link = hf_first_link(object);
    /*@ loop invariant steady: hf_steady{Pre, Here}(r) && hf_stands(object, link);
        loop assigns link, HF_NOTES(r);
        loop variant hf_degree(hf_layout, object) - link.number; */
    for (; link.at; link = hf_next_link(object, link))
        hf_hold(r, hf_target(link.at));
}

/* Holds all that a held object refers to. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r), r->purge;
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_hold_targets(hf_registry *r, int32_t i)
{
    hf_record record = hf_record_at(r, i);
    hf_ticket ticket = hf_ticket_at(r, i);
    if (ticket.first == HF_MANY && ticket.batch > r->purge.horizon)
        r->purge.horizon = ticket.batch;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    hf_hold(r, record.outer);
    hf_hold(r, record.package);
    hf_hold(r, ticket.first);
    hf_hold(r, ticket.second);
    hf_hold_fields(r, record.object);
}

/* Holds an object and all that it reaches. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r), r->purge;
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_hold_from(hf_registry *r, int64_t start)
{
    r->tail = 0;
    hf_hold(r, start);
    /*@ loop invariant steady: hf_steady{Pre, Here}(r) && 0 <= place;
        loop assigns place, i, HF_NOTES(r), r->purge;
        loop variant INT32_MAX - place; */
    for (int32_t place = 0, i; (i = hf_noted_at(r, place, 0)) != HF_NONE; place++)
        hf_hold_targets(r, i);
}

/* Holds what the batch from `start` on has of unfinished objects, and of those that a held object
 * may have reported. Returns whether all have finished. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r), r->purge;
    ensures steady: hf_steady{Old, Here}(r); */
static bool hf_hold_batch(hf_registry *r, int64_t start, int64_t batch)
{
    bool has_finished = true;
    int64_t i = start;
    /*@ loop invariant steady: hf_steady{Pre, Here}(r);
        loop assigns left, i, has_finished, HF_NOTES(r), r->purge;
        loop variant left; */
    for (int32_t left = r->table.slots.end; left > 0 && hf_has(r, i); left--) {
        hf_ticket ticket = hf_ticket_at(r, i);
        if (ticket.batch != batch)
            break;
        bool is_unfinished = !hf_has_fate(r, (int32_t)i, HF_FINISHED);
        if (is_unfinished || (ticket.reported_in != 0 && ticket.reported_in <= r->purge.horizon))
            hf_hold_from(r, i);
        has_finished = has_finished && !is_unfinished;
        i = ticket.next;
    }
    return has_finished;
}

/* Lists an object again, or makes it freeable. One that is not held may have to stay for its batch,
 * but what it refers to goes, so no later review may follow its references. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_BOOKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_sort_out(hf_registry *r, int64_t i, bool has_batch_finished)
{
    bool is_held = r->notes[i].from != HF_UNMARKED;
    if (!is_held)
        hf_tickets(r)[i].first = HF_SPENT;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    if (is_held || !has_batch_finished)
        r->purge.listed = hf_append(r, r->purge.listed, i);
    else
        r->purge.freeable = hf_append(r, r->purge.freeable, i);
}

/* Reviews the batch from `start` on, after all older ones. Returns the start of the next. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, start);
    terminates \true; exits \false;
    assigns HF_NOTES(r), HF_BOOKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static int64_t hf_review_batch(hf_registry *r, int64_t start)
{
    int64_t i = start, batch = hf_ticket_at(r, start).batch, horizon = r->purge.horizon;
    bool has_finished = hf_hold_batch(r, start, batch);
    if (r->purge.horizon != horizon)
        (void)hf_hold_batch(r, start, batch);
    /*@ loop invariant steady: hf_steady{Pre, Here}(r);
        loop assigns left, i, HF_BOOKS(r);
        loop variant left; */
    for (int32_t left = r->table.slots.end; left > 0 && hf_has(r, i); left--) {
        hf_ticket ticket = hf_ticket_at(r, i);
        if (ticket.batch != batch)
            break;
        hf_sort_out(r, i, has_finished);
        i = ticket.next;
    }
    return i;
}

/* Unmarks the listed objects, and returns how many they are. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures steady: hf_steady{Old, Here}(r); */
static int32_t hf_unmark_listed(hf_registry *r)
{
    int32_t count = 0;
    /*@ loop invariant steady: hf_steady{Pre, Here}(r) && 0 <= count;
        loop assigns i, count, HF_NOTES(r);
        loop variant HF_END(r) - count; */
    for (int64_t i = r->purge.listed.first; count < r->table.slots.end && hf_has(r, i); count++) {
        hf_unmark_one(r, i);
        i = hf_ticket_at(r, i).next;
    }
    return count;
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r), HF_BOOKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_review(hf_registry *r)
{
    int64_t start = r->purge.listed.first;
    int32_t count = hf_unmark_listed(r);
    r->purge.debt = count;
    r->purge.has_news = r->purge.horizon = 0;
    r->purge.listed.first = HF_NONE;
    /*@ loop invariant steady: hf_steady{Pre, Here}(r);
        loop assigns left, start, HF_NOTES(r), HF_BOOKS(r);
        loop variant left; */
    for (int32_t left = count; left > 0 && hf_has(r, start); left--)
        start = hf_review_batch(r, start);
}

/* Makes freeable what can be. A review walks all the listed, so there is one only after some object
 * has finished, and once a collection or the budgets since the last one have paid for it. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r), HF_BOOKS(r);
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r); */
static void hf_release_finished(hf_registry *r, int64_t budget)
{
    r->purge.debt = 0 <= budget && budget < r->purge.debt ? r->purge.debt - budget : 0;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    if (r->purge.unbegun == HF_NONE && r->purge.waiting.first == HF_NONE) {
        r->purge.freeable = hf_join(r, r->purge.freeable, r->purge.listed);
        r->purge.listed.first = HF_NONE;
        r->purge.has_news = false;
    } else if (r->purge.has_news && r->purge.debt == 0) {
        hf_review(r);
    }
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    /*@ assert table: entries_valid(&r->table); */
}
