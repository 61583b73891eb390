/* Collecting. A sweep condemns the unmarked objects at once. A purge then takes them through three
 * stages, each of which deals with all of them before the next starts: begin, finish, free. */

/*@ // Of the first n objects, those that were unmarked are now condemned too, and no others are.
    predicate hf_swept{L1, L2}(hf_registry *r, integer n, integer all) =
      \at(r->next_serial, L2) == \at(r->next_serial, L1) &&
      (\forall integer i; \at(HF_HAS(r, i), L2) == \at(HF_HAS(r, i), L1)) &&
      \forall integer i; \at(HF_HAS(r, i), L1) ==> hf_same_object{L1, L2}(r, i) &&
        (\at(HF_IS_DYING(r, i), L2) <==>
           \at(HF_IS_DYING(r, i), L1) || (i < n && (all != 0 || !hf_marked{L1}(r, i))));
*/

/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && r->cleared <= i;
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r) && hf_others_kept{Old, Here}(r, i);
    ensures condemned: hf_same_object{Old, Here}(r, i) && HF_IS_DYING(r, i); */
static void hf_condemn(hf_registry *r, int32_t i)
{
    hf_record record = hf_record_at(r, i);
    if (record.fate < HF_DYING) {
        record.fate = HF_DYING;
        record.pins = 0;
        hf_store(r, i, record);
    }
}

/* The lowest index of an unmarked object, or the end. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: 0 <= \result <= HF_END(r);
    ensures earlier: \forall integer j; j < \result && HF_HAS(r, j) ==> hf_marked(r, j);
    ensures first: \result < HF_END(r) ==> HF_HAS(r, \result) && !hf_marked(r, \result); */
static int32_t hf_first_unmarked(const hf_registry *r)
{
    int32_t i = 0;
    /*@ loop invariant range: 0 <= i <= HF_END(r);
        loop invariant earlier: \forall integer j; j < i && HF_HAS(r, j) ==> hf_marked(r, j);
        loop assigns i;
        loop variant HF_END(r) - i; */
    while (i < r->table.slots.end && !(hf_has(r, i) && r->notes[i].from == HF_UNMARKED))
        i++;
    return i;
}

/* Condemns exactly the unmarked objects, or all, and starts the purge again. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r), r->stage, r->cursor, r->is_waiting, r->cleared;
    ensures valid: hf_valid(r);
    ensures swept: hf_swept{Old, Here}(r, \old(HF_END(r)), all); */
static void hf_sweep(hf_registry *r, bool all)
{
    int32_t first = all ? 0 : hf_first_unmarked(r);
    r->stage = HF_DYING;
    r->cursor = r->is_waiting = 0;
    r->cleared = first < r->cleared ? first : r->cleared;
    /*@ assert marks: \forall integer j; hf_from(r->notes, j) == hf_from{Pre}(r->notes, j); */
    /*@ loop invariant valid: hf_valid(r) && hf_same_blocks{Pre, Here}(r) && first <= i <= HF_END(r);
        loop invariant serial: r->next_serial == \at(r->next_serial, Pre);
        loop invariant present: \forall integer j; HF_HAS(r, j) == \at(HF_HAS(r, j), Pre);
        loop invariant same: \forall integer j; HF_HAS(r, j) ==> hf_same_object{Pre, Here}(r, j);
        loop invariant dying: \forall integer j; HF_HAS(r, j) ==> (HF_IS_DYING(r, j) <==>
          \at(HF_IS_DYING(r, j), Pre) || (j < i && (all || !hf_marked{Pre}(r, j))));
        loop assigns i, HF_RECORDS(r);
        loop variant \at(HF_END(r), Pre) - i; */
    for (int32_t i = first; i < r->table.slots.end; i++) {
        /*@ assert mark: hf_marked{Pre}(r, i) <==> hf_from(r->notes, i) != HF_UNMARKED; */
        if (hf_has(r, i) && (all || r->notes[i].from == HF_UNMARKED))
            hf_condemn(r, i);
    }
}

/* Begins to destroy a condemned object, or finishes one that has begun. Returns false if it is not
 * ready. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && HF_IS_DYING(r, i);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static bool hf_advance(hf_registry *r, int32_t i)
{
    hf_record record = hf_record_at(r, i);
    bool begins = record.fate == HF_DYING;
    if (!begins && !hf_call(r, record.object, record.type, HF_IS_READY))
        return false;
    /*@ assert same: hf_grown{Pre, Here}(r) && HF_HAS(r, i) && HF_IS_DYING(r, i); */
    record = hf_record_at(r, i);
    record.fate = begins ? HF_BEGUN : HF_FINISHED;
    hf_amend(r, i, record);
    /*@ assert grown: hf_grown{Pre, Here}(r); */
    (void)hf_call(r, record.object, record.type, begins ? HF_BEGIN_DESTROY : HF_FINISH_DESTROY);
    return true;
}

/* Goes on with a pass over the objects of that fate. Returns what is left of the budget. */
/*@ requires valid: hf_valid(r) && HF_DYING <= stage <= HF_BEGUN;
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
static int64_t hf_run_stage(hf_registry *r, int32_t stage, int64_t budget)
{
    int32_t i = (int32_t)(r->cursor > r->cleared ? r->cursor : r->cleared);
    int32_t end = r->table.slots.end;
    bool is_waiting = r->is_waiting;
    int64_t left = budget;
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r) && 0 <= i;
        loop assigns i, is_waiting, left, HF_ANYTHING(r);
        loop variant end - i; */
    for (; i < end; i++) {
        if (!hf_has_fate(r, i, stage))
            continue;
        if (left <= 0)
            break;
        left--;
        if (!hf_advance(r, i))
            is_waiting = true;
    }
    r->stage = i >= end && !is_waiting ? stage + 1 : stage;
    r->cursor = i >= end ? 0 : i;
    r->is_waiting = i < end && is_waiting;
    return left;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_TABLE(r), r->cleared, hf_layout, hf_targets;
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r); */
static void hf_free_condemned(hf_registry *r, int64_t budget)
{
    int32_t i = (int32_t)r->cleared;
    int64_t left = budget;
    /*@ loop invariant valid: hf_valid(r) && hf_same_blocks{Pre, Here}(r);
        loop invariant purged: hf_purged{Pre, Here}(r) && 0 <= i && hf_none_dying(r, i);
        loop assigns i, left, HF_TABLE(r), hf_layout, hf_targets;
        loop variant \at(HF_END(r), Pre) - i; */
    for (; i < r->table.slots.end; i++) {
        if (!hf_has(r, i) || hf_record_at(r, i).fate < HF_DYING)
            continue;
        if (left <= 0)
            break;
        left--;
        hf_free_object(r, i);
    }
    r->cleared = i < r->table.slots.end ? i : INT32_MAX;
}

/* Frees only condemned objects, and returns whether none is left. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
static bool hf_purge(hf_registry *r, int64_t budget)
{
    int64_t left = budget;
    /* An object may have become ready since an earlier call asked, so a resumed pass is
     * repeated. */
    int32_t first = r->stage == HF_BEGUN && r->cursor == 0 ? 1 : 0;
    /*@ loop invariant valid: hf_valid(r) && hf_grown{Pre, Here}(r);
        loop assigns pass, left, HF_ANYTHING(r);
        loop variant 2 - pass; */
    for (int32_t pass = first; pass < 2 && HF_DYING <= r->stage && r->stage <= HF_BEGUN; pass++)
        left = hf_run_stage(r, (int32_t)r->stage, left);
    /*@ assert purged: hf_purged{Pre, Here}(r); */
    if (r->stage == HF_FINISHED)
        hf_free_condemned(r, left);
    return r->cleared == INT32_MAX;
}

/*@ requires valid: hf_valid(r);
    requires budget: 0 <= budget;
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
bool hf_registry_purge(hf_registry *r, int64_t budget)
{
    hf_lock(r, __func__, HF_TO_COLLECT);
    hf_require(r, budget >= 0, __func__, "the budget is negative: expected 0 or more");
    bool result = hf_purge(r, budget);
    hf_unlock(r);
    return result;
}

/*@ predicate hf_survives{L1, L2}(hf_registry *r, integer i) =
      hf_same_object{L1, L2}(r, i) && !\at(HF_IS_DYING(r, i), L2);

    // The survivors include the roots and all that a survivor kept, and each was reachable.
    predicate hf_collected{L1, L2}(hf_registry *r) =
      (\forall integer i; hf_is_root{L1}(r, i) ==> hf_survives{L1, L2}(r, i)) &&
      (\forall integer i, j; hf_survives{L1, L2}(r, i) && hf_keeps{L1}(r, i, j) &&
         !\at(HF_IS_DYING(r, j), L1) ==> hf_survives{L1, L2}(r, j)) &&
      (\forall integer i; hf_survives{L1, L2}(r, i) ==> hf_reachable{L1}(r, i));

    lemma hf_purge_spares_survivors{L1, L2, L3}: \forall hf_registry *r;
      hf_serials_fit{L1}(r) && hf_descends{L1, L2}(r) && hf_purged{L2, L3}(r) ==>
        \forall integer i; hf_survives{L1, L3}(r, i) <==> hf_survives{L1, L2}(r, i);
*/

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r), HF_RECORDS(r), r->clears, r->stage, r->cursor, r->is_waiting, r->cleared;
    ensures valid: hf_valid(r) && hf_descends{Old, Here}(r);
    ensures collected: hf_collected{Old, Here}(r); */
static void hf_judge(hf_registry *r)
{
    hf_mark(r, true);
    hf_sweep(r, false);
}

/*@ requires valid: hf_valid(r);
    requires budget: 0 <= budget;
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_descends{Old, Here}(r);
    ensures collected: hf_collected{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
bool hf_registry_collect(hf_registry *r, int64_t budget)
{
    hf_lock(r, __func__, HF_TO_COLLECT);
    hf_require(r, budget >= 0, __func__, "the budget is negative: expected 0 or more");
    hf_judge(r);
    bool result = hf_purge(r, budget);
    hf_unlock(r);
    return result;
}

/* Returns the length of the chain that marked an object. Given that, it writes the first names. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing; */
static int32_t hf_trace_back(hf_registry *r, int32_t i, int32_t length, int32_t count,
                             const char **names)
{
    int32_t steps = 0;
    int64_t at = i;
    /*@ loop invariant range: 0 <= steps;
        loop assigns at, steps;
        loop variant INT32_MAX - steps; */
    for (; steps < INT32_MAX && at != HF_FROM_PIN; steps++) {
        int64_t place = (int64_t)length - 1 - steps;
        bool is_object = hf_has(r, at);
        if (0 <= place && place < count)
            hf_tell_name(names, place,
                         is_object ? hf_name_at(r, (int32_t)at).text : hf_referencer_name(r, at));
        at = is_object ? r->notes[at].from : HF_FROM_PIN;
    }
    return steps;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns HF_MARKS(r), r->clears;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
int32_t hf_registry_why_alive(hf_registry *r, hf_object *object, int32_t count, const char **names)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    int32_t i = hf_index_of(r, __func__, object), length = 0;
    hf_mark(r, false);
    if (r->notes[i].from != HF_UNMARKED)
        length = hf_trace_back(r, i, hf_trace_back(r, i, 0, 0, NULL), count, names);
    hf_unlock(r);
    return length;
}
