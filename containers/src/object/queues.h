/* The queues of the condemned, which are linked through their tickets. They only choose the order
 * of the purge's steps. Each index that comes from one is checked, so no proof depends on them. */

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_TICKETS(r)[i]; */
static inline hf_ticket hf_ticket_at(const hf_registry *r, int64_t i)
{
    return hf_tickets(r)[i];
}

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_ALL_TICKETS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static inline void hf_put_ticket(hf_registry *r, int64_t i, hf_ticket ticket)
{
    hf_tickets(r)[i] = ticket;
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns r->purge;
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_empty_queues(hf_registry *r)
{
    hf_queue empty = {HF_NONE, HF_NONE};
    r->purge.listed = empty;
    r->purge.waiting = empty;
    r->purge.freeable = empty;
    r->purge.unbegun = HF_NONE;
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == (queue.first == HF_NONE ? HF_NONE : queue.last); */
static inline int64_t hf_last_of(hf_queue queue)
{
    return queue.first == HF_NONE ? HF_NONE : queue.last;
}

/* One queue followed by another. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_ALL_TICKETS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static hf_queue hf_join(hf_registry *r, hf_queue front, hf_queue back)
{
    if (!hf_has(r, hf_last_of(front)))
        return back;
    hf_tickets(r)[front.last].next = back.first;
    hf_queue both = {front.first, back.first == HF_NONE ? front.last : back.last};
    return both;
}

/* The queue with one more object at its end. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_ALL_TICKETS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static hf_queue hf_append(hf_registry *r, hf_queue queue, int64_t i)
{
    hf_queue alone = {i, i};
    hf_tickets(r)[i].next = HF_NONE;
    return hf_join(r, queue, alone);
}

/* Enters a condemned object in the newest batch. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_BOOKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_list(hf_registry *r, int32_t i)
{
    hf_ticket ticket = hf_ticket_at(r, i);
    ticket.batch = r->purge.batch;
    ticket.first = ticket.second = HF_NONE;
    hf_put_ticket(r, i, ticket);
    r->purge.listed = hf_append(r, r->purge.listed, i);
    r->purge.unbegun = r->purge.unbegun == HF_NONE ? i : r->purge.unbegun;
    r->purge.may_wait = r->purge.may_wait || hf_may_wait(hf_record_at(r, i).type);
}

/* Makes a batch of those that a sweep has just condemned, or of all the condemned, in the order of
 * their indices. Returns how many they are. */
/*@ requires shaped: hf_shaped(r) && 0 <= r->cleared <= INT32_MAX;
    terminates \true; exits \false;
    assigns HF_BOOKS(r);
    ensures steady: hf_steady{Old, Here}(r) && 0 <= \result; */
static int32_t hf_list_batch(hf_registry *r, bool all)
{
    int32_t count = 0;
    if (all)
        hf_empty_queues(r);
    r->purge.batch += r->purge.batch < INT64_MAX;
    r->purge.debt = 0; /* the sweep has cost as much as a review */
    /*@ loop invariant steady: hf_steady{Pre, Here}(r) && 0 <= count <= i;
        loop assigns i, count, HF_BOOKS(r);
        loop variant HF_END(r) - i; */
    for (int32_t i = (int32_t)r->cleared; i < r->table.slots.end; i++) {
        if (hf_is_condemned(r, i) && (all || hf_ticket_at(r, i).batch == 0)) {
            hf_list(r, i);
            count++;
        }
    }
    return count;
}

/* Each of these three takes the next object for a stage, or returns HF_NONE. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->purge;
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r);
    ensures result: \result == HF_NONE || (HF_HAS(r, \result) && HF_IS_DYING(r, \result)); */
static int32_t hf_take_unbegun(hf_registry *r)
{
    int64_t i = r->purge.unbegun;
    if (!hf_is_condemned(r, i))
        return HF_NONE;
    r->purge.unbegun = hf_ticket_at(r, i).next;
    return (int32_t)i;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->purge;
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r);
    ensures result: \result == HF_NONE || (HF_HAS(r, \result) && HF_IS_DYING(r, \result)); */
static int32_t hf_take_waiting(hf_registry *r)
{
    int64_t i = r->purge.waiting.first;
    if (!hf_is_condemned(r, i))
        return HF_NONE;
    r->purge.waiting.first = hf_ticket_at(r, i).next_waiting;
    return (int32_t)i;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_BOOKS(r);
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r);
    ensures result: \result == HF_NONE || (HF_HAS(r, \result) && HF_IS_DYING(r, \result)); */
static int32_t hf_take_freeable(hf_registry *r)
{
    int64_t i = r->purge.freeable.first;
    if (!hf_is_condemned(r, i))
        return HF_NONE;
    hf_ticket blank = {0, 0, 0, 0, 0, 0};
    r->purge.freeable.first = hf_ticket_at(r, i).next;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    hf_put_ticket(r, i, blank);
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    return (int32_t)i;
}

/* Sends an object to the back of those that wait, unless it has finished. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_BOOKS(r);
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r); */
static void hf_wait(hf_registry *r, int32_t i)
{
    hf_queue waiting = r->purge.waiting;
    if (!hf_has_fate(r, i, HF_BEGUN)) {
        r->purge.has_news = true;
        return;
    }
    hf_tickets(r)[i].next_waiting = HF_NONE;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
    if (!hf_has(r, hf_last_of(waiting)))
        waiting.first = i;
    else
        hf_tickets(r)[waiting.last].next_waiting = i;
    waiting.last = i;
    r->purge.waiting = waiting;
    /*@ assert steady: hf_steady{Pre, Here}(r); */
}
