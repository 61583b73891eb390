/* Collecting. A sweep condemns the unmarked objects at once, and the purge then destroys them. */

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
    while (i < r->table.slots.end && !(r->notes[i].from == HF_UNMARKED && hf_has(r, i)))
        i++;
    return i;
}

/* Condemns exactly the unmarked objects, or all. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_RECORDS(r), r->cleared;
    ensures valid: hf_valid(r);
    ensures swept: hf_swept{Old, Here}(r, \old(HF_END(r)), all); */
static void hf_sweep(hf_registry *r, bool all)
{
    int32_t first = all ? 0 : hf_first_unmarked(r);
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

/* Hands what a sweep has condemned to the purge, and starts on it. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r);
    ensures purged: hf_purged{Old, Here}(r);
    ensures done: \result ==> hf_none_dying(r, INT32_MAX); */
static bool hf_start_purge(hf_registry *r, bool all, int64_t budget)
{
    int32_t count = hf_open_batch(r, all);
    /* Filling the sieve costs several markings, so either much garbage or many collections pay. */
    hf_age_sieve(r, all ? 0 : count, r->purge.batch % 64 == 1 ? 0 : r->table.slots.end / 16);
    /*@ assert purged: hf_purged{Pre, Here}(r); */
    return hf_purge(r, budget);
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
    assigns HF_MARKS(r), HF_RECORDS(r), r->clears, r->cleared;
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
    bool result = hf_start_purge(r, false, budget);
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
