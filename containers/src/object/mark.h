/* Marking, breadth first. An object is marked as it is queued, so the queue needs one place for
 * each. */

/*@ requires shaped: hf_shaped(r) && 0 <= i < HF_END(r) && r->tail < HF_END(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures shaped: hf_shaped(r) && r->tail == \old(r->tail) + 1 && r->room == \old(r->room);
    ensures marks: \forall integer j;
      hf_from(r->notes, j) == (j == i ? from : hf_from{Old}(r->notes, j));
    ensures queue: \forall integer p;
      hf_queued(r->notes, p) == (p == \old(r->tail) ? i : hf_queued{Old}(r->notes, p));
    ensures digests: \forall integer j; hf_digest(r->notes, j) == hf_digest{Old}(r->notes, j);
    ensures carried: \forall integer p; hf_carried(r->notes, p) ==
      (p == \old(r->tail) ? hf_digest{Old}(r->notes, i) : hf_carried{Old}(r->notes, p)); */
static inline void hf_enqueue(hf_registry *r, int32_t i, int64_t from)
{
    int64_t place = r->tail;
    r->tail = place + 1;
    r->notes[place].queued = i;
    r->notes[place].carried = r->notes[i].digest;
    r->notes[i].from = from;
}

/* Marks and queues an object, unless it is marked. */
/*@ requires marking: hf_marking(r) && from != HF_UNMARKED;
    requires reachable: HF_HAS(r, i) && hf_reachable(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r);
    ensures marked: hf_marked(r, i) && hf_marked_more{Old, Here}(r); */
static inline void hf_keep(hf_registry *r, int32_t i, int64_t from)
{
    if (r->notes[i].from != HF_UNMARKED)
        return;
    /*@ assert unmarked: !hf_marked(r, i); */
    /*@ assert room: r->tail < HF_END(r); */
    hf_enqueue(r, i, from);
    /*@ assert marks: \forall integer j; hf_marked(r, j) <==> j == i || hf_marked{Pre}(r, j); */
    /*@ assert last: hf_queued(r->notes, r->tail - 1) == i && hf_in_queue(r, i); */
    /*@ assert others: \forall integer j; hf_in_queue{Pre}(r, j) ==> hf_in_queue(r, j); */
    /*@ assert counted: \forall hf_order o; hf_counted{Pre}(r, o) ==>
          hf_counted(r, hf_to_front(o, i)); */
}

/* It takes the pointer as a number, because WP knows no bounds on what that cast gives. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == pointer / 4 && 0 <= \result <= INT64_MAX / 2; */
static inline int64_t hf_address_of(uintptr_t pointer)
{
    return HF_ADDRESS(pointer);
}

/* Keeps the target of a reference if that is live, and else nulls the reference. */
/*@ requires marking: hf_marking(r) && from != HF_UNMARKED;
    requires reachable: \let j = hf_target(hf_targets, at); hf_is_live(r, j) ==> hf_reachable(r, j);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures marked: \let j = hf_target(hf_targets, at); hf_is_live(r, j) ==> hf_marked(r, j); */
static inline void hf_follow(hf_registry *r, hf_object **at, int64_t from)
{
    int32_t j = hf_target(at);
    int64_t digest = 0 <= j && j < r->table.slots.end ? r->notes[j].digest : HF_NOT_LIVE;
    /*@ assert noted: 0 <= j < HF_END(r) ==> digest == hf_digest(r->notes, j); */
    /*@ assert live: digest >= 0 <==> hf_is_live(r, j); */
    if (HF_LIKELY(digest >= 0)) {
        hf_check_target(r, at, digest / 2);
        hf_keep(r, j, from);
        return;
    }
    hf_check_target(r, at, hf_address_of((uintptr_t)hf_object_at(r, j)));
    if (j != HF_NONE && r->clears)
        hf_cut(at);
}

/* Marks and queues an object outside a marking. */
/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_push(hf_registry *r, int32_t i, int64_t mark)
{
    if (r->tail < r->table.slots.end)
        hf_enqueue(r, i, mark);
}

/* A marking follows the reference. A condemned object's is only queued, once, for holds.h. */
/*@ requires marking: r->scanning == HF_UNMARKED ? hf_shaped(r) : hf_marking(r);
    requires reachable: \let j = hf_target(hf_targets, reference);
      r->scanning != HF_UNMARKED && hf_is_live(r, j) ==> hf_reachable(r, j);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: \old(r->scanning) != HF_UNMARKED ==>
      hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures marked: \let j = hf_target(hf_targets, reference);
      \old(r->scanning) != HF_UNMARKED && hf_is_live(r, j) ==> hf_marked(r, j);
    ensures queued: \old(r->scanning) == HF_UNMARKED ==> hf_steady{Old, Here}(r); */
void hf_registry_report(hf_registry *r, hf_object **reference)
{
    hf_lock_to_report(r, __func__);
    if (r->scanning != HF_UNMARKED) {
        hf_follow(r, reference, r->scanning);
    } else {
        int32_t j = hf_target(reference);
        if (hf_has(r, j) && r->notes[j].from != HF_REPORTED)
            hf_push(r, j, HF_REPORTED);
    }
    hf_unlock(r);
}

/*@ predicate hf_listed_marked{L}(hf_registry *r, hf_object *object, integer n) =
      \forall integer k; 0 <= k < n && hf_is_live(r, hf_listed(object, k)) ==>
        hf_marked(r, hf_listed(object, k));
*/

/*@ requires marking: hf_marking(r) && HF_HAS(r, i) && hf_reachable(r, i);
    requires object: object == HF_RECORD(r, i).object;
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures listed: hf_listed_marked(r, object, hf_degree(hf_layout, object)); */
static inline void hf_follow_fields(hf_registry *r, int32_t i, hf_object *object)
{
    hf_link link = hf_first_link(object);
    /*@ loop invariant marking: hf_marking(r) && hf_marked_more{Pre, Here}(r);
        loop invariant listed: hf_stands(object, link) && hf_listed_marked(r, object, link.number);
        loop assigns link, HF_NOTES(r);
        loop variant hf_degree(hf_layout, object) - link.number; */
    for (; link.at; link = hf_next_link(object, link)) {
        /*@ assert edge: \let j = hf_listed(object, link.number); hf_is_live(r, j) ==>
              hf_keeps(r, i, j); */
        hf_follow(r, link.at, i);
    }
}

/* Keeps an outer or a package, even one that is pending kill. */
/*@ requires marking: hf_marking(r) && HF_HAS(r, i) && hf_reachable(r, i);
    requires holder: j == HF_RECORD(r, i).outer || j == HF_RECORD(r, i).package;
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures marked: HF_HAS(r, j) ==> hf_marked(r, j); */
static inline void hf_keep_holder(hf_registry *r, int32_t i, int32_t j)
{
    /*@ assert edge: HF_HAS(r, j) ==> hf_keeps(r, i, j); */
    if (hf_has(r, j))
        hf_keep(r, j, i);
}

/* Keeps an object's outer and package, and returns the object. */
/*@ requires marking: hf_marking(r) && hf_marked(r, i) && hf_sums_up(r, i, digest);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures outer: \let j = HF_RECORD(r, i).outer; HF_HAS(r, j) ==> hf_marked(r, j);
    ensures package: \let j = HF_RECORD(r, i).package; HF_HAS(r, j) ==> hf_marked(r, j);
    ensures result: \result == HF_RECORD(r, i).object; */
static inline hf_object *hf_keep_holders(hf_registry *r, int32_t i, int64_t digest)
{
    if (digest % 2 == 0)
        return hf_object_in(r, i, digest);
    hf_record record = hf_record_at(r, i);
    hf_object *object = digest == HF_NOT_LIVE ? record.object : hf_object_in(r, i, digest);
    hf_keep_holder(r, i, record.outer);
    hf_keep_holder(r, i, record.package);
    return object;
}

/* Marks all that a marked object keeps. */
/*@ requires marking: hf_marking(r) && hf_marked(r, i) && hf_sums_up(r, i, digest);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures scanned: hf_scanned(r, i); */
static inline void hf_scan(hf_registry *r, int32_t i, int64_t digest)
{
    hf_object *object = hf_keep_holders(r, i, digest);
    hf_follow_fields(r, i, object);
    hf_call_reports(r, i, object);
}

/* ---- Starting ---- */

/*@ requires started: hf_started(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result ==> hf_is_settled(r, j); */
static inline bool hf_is_settled(const hf_registry *r, int32_t i, int32_t j)
{
    /*@ assert mark: 0 <= j < i && hf_from(r->notes, j) != HF_UNMARKED ==> hf_is_pinned(r, j); */
    return j == HF_NONE || (0 <= j && j < i && r->notes[j].from != HF_UNMARKED);
}

/*@ requires started: hf_started(r, i) && hf_is_live(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_sums_up(r, i, \result); */
static inline int64_t hf_sum_up(const hf_registry *r, int32_t i)
{
    hf_record record = hf_record_at(r, i);
    bool is_settled = hf_is_settled(r, i, record.outer) && hf_is_settled(r, i, record.package);
    return 2 * hf_address_of((uintptr_t)record.object) + !is_settled;
}

/* Unmarks an index, and gives it a digest. */
/*@ requires shaped: hf_shaped(r) && 0 <= i < HF_END(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures shaped: hf_shaped(r) && r->tail == \old(r->tail) && r->room == \old(r->room);
    ensures marks: \forall integer j;
      hf_from(r->notes, j) == (j == i ? HF_UNMARKED : hf_from{Old}(r->notes, j));
    ensures digests: \forall integer j;
      hf_digest(r->notes, j) == (j == i ? digest : hf_digest{Old}(r->notes, j));
    ensures queue: \forall integer p; hf_queued(r->notes, p) == hf_queued{Old}(r->notes, p);
    ensures carried: \forall integer p; hf_carried(r->notes, p) == hf_carried{Old}(r->notes, p); */
static inline void hf_start_note(hf_registry *r, int32_t i, int64_t digest)
{
    r->notes[i].from = HF_UNMARKED;
    r->notes[i].digest = digest;
}

/* Each of these two starts the note of the next index. */
/*@ requires started: hf_started(r, i) && i < HF_END(r);
    requires index: hf_sums_up(r, i, digest) && !hf_is_pinned(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures started: hf_started(r, i + 1) && r->room == \old(r->room); */
static inline void hf_start_unpinned(hf_registry *r, int32_t i, int64_t digest)
{
    hf_start_note(r, i, digest);
    /*@ assert digested: hf_digested(r, i + 1); */
    /*@ assert queued: \forall integer j; hf_in_queue{Pre}(r, j) ==> hf_in_queue(r, j); */
    /*@ assert counted: \forall hf_order o; hf_pins_counted{Pre}(r, o, i) ==>
          hf_pins_counted(r, o, i + 1); */
    /*@ assert pins: hf_pins_queued(r, i + 1); */
}

/*@ requires started: hf_started(r, i) && i < HF_END(r);
    requires index: hf_sums_up(r, i, digest) && hf_is_pinned(r, i);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures started: hf_started(r, i + 1) && r->room == \old(r->room); */
static inline void hf_start_pinned(hf_registry *r, int32_t i, int64_t digest)
{
    hf_start_note(r, i, digest);
    hf_enqueue(r, i, HF_FROM_PIN);
    /*@ assert counted: \forall hf_order o; hf_pins_counted{Pre}(r, o, i) ==>
          hf_pins_counted(r, hf_to_front(o, i), i + 1); */
    /*@ assert last: hf_queued(r->notes, r->tail - 1) == i && hf_in_queue(r, i); */
    /*@ assert others: \forall integer j; hf_in_queue{Pre}(r, j) ==> hf_in_queue(r, j); */
    /*@ assert digested: hf_digested(r, i + 1); */
    /*@ assert pins: hf_pins_queued(r, i + 1); */
}

/* Leaves only the pinned objects marked. This is a marking's one pass over all the records. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_NOTES(r);
    ensures marking: hf_marking(r) && r->room == \old(r->room);
    ensures pinned: \forall integer i; hf_marked(r, i) <==> hf_is_pinned(r, i); */
static void hf_mark_pinned(hf_registry *r)
{
    r->tail = 0;
    /*@ assert counted: hf_pins_counted(r, hf_ascending, 0); */
    /*@ loop invariant started: hf_started(r, i) && r->room == \at(r->room, Pre);
        loop assigns i, HF_NOTES(r);
        loop variant HF_END(r) - i; */
    for (int32_t i = 0; i < r->table.slots.end; i++) {
        if (!hf_has_fate(r, i, HF_LIVE))
            hf_start_unpinned(r, i, HF_NOT_LIVE);
        else if (hf_pair_at(r, i)->value.pins == 0)
            hf_start_unpinned(r, i, hf_sum_up(r, i));
        else
            hf_start_pinned(r, i, hf_sum_up(r, i));
    }
    /*@ assert pinned: \forall integer i; hf_marked(r, i) <==> hf_is_pinned(r, i); */
    /*@ assert roots: \forall integer i; hf_marked(r, i) ==> hf_is_root(r, i); */
    /*@ assert counted: \forall hf_order o; hf_pins_counted(r, o, HF_END(r)) ==>
          hf_counted(r, o); */
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && r->room == \old(r->room);
    ensures roots: hf_roots_marked(r); */
static void hf_mark_roots(hf_registry *r)
{
    hf_mark_pinned(r);
    hf_call_referencers(r);
}

/*@ requires marking: hf_marking(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures closed: hf_closed(r); */
static void hf_drain(hf_registry *r)
{
    /*@ loop invariant marking: hf_marking(r) && hf_marked_more{Pre, Here}(r) &&
          0 <= head <= r->tail;
        loop invariant scanned: \forall integer p; 0 <= p < head ==>
          hf_scanned(r, hf_queued(r->notes, p));
        loop assigns head, HF_MARKS(r);
        loop variant HF_END(r) - head; */
    for (int64_t head = 0; head < r->tail; head++) {
        /*@ assert marked: hf_marked(r, hf_queued(r->notes, head)); */
        /*@ assert digest: hf_sums_up(r, hf_queued(r->notes, head), hf_carried(r->notes, head)); */
        hf_look_ahead(r, head);
        hf_scan(r, (int32_t)r->notes[head].queued, r->notes[head].carried);
        /*@ assert still: \forall integer i; hf_scanned{LoopCurrent}(r, i) ==> hf_scanned(r, i); */
        /*@ assert same: \forall integer p; 0 <= p <= head ==>
              hf_queued(r->notes, p) == hf_queued{LoopCurrent}(r->notes, p); */
    }
}

/* Marks exactly the reachable objects. With `clears`, it nulls their references to doomed ones. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r), r->clears;
    ensures valid: hf_valid(r) && r->next_serial == \old(r->next_serial);
    ensures roots: hf_roots_marked(r);
    ensures closed: hf_closed(r);
    ensures precise: hf_precise(r); */
static void hf_mark(hf_registry *r, bool clears)
{
    r->clears = clears;
    hf_mark_roots(r);
    hf_drain(r);
    /*@ assert fields: r->table.num_groups == \at(r->table.num_groups, Pre) &&
          r->next_serial == \at(r->next_serial, Pre) && r->room == \at(r->room, Pre) &&
          r->cleared == \at(r->cleared, Pre); */
}
