/* What keeps an object alive whether or not anything refers to it, and what kills it regardless. */

/*@ // Only the pins and the fate of that object have changed.
    predicate hf_repinned{L1, L2}(hf_registry *r, integer i, integer pins, integer fate) =
      \let before = \at(HF_RECORD(r, i), L1);
      hf_rewritten{L1, L2}(r, i,
        {{before \with .pins = (int32_t)pins} \with .fate = (int32_t)fate});
*/

/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    requires fate: fate >= HF_DYING <==> HF_IS_DYING(r, i);
    requires shown: fate == HF_LIVE ==> hf_is_live(r, i);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: hf_repinned{Old, Here}(r, i, pins, fate); */
static void hf_repin(hf_registry *r, int32_t i, int32_t pins, int32_t fate)
{
    hf_record record = hf_record_at(r, i);
    record.pins = pins;
    record.fate = fate;
    hf_amend(r, i, record);
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    requires live: hf_is_live(r, object->index);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: \let record = \old(HF_RECORD(r, object->index));
      hf_repinned{Old, Here}(r, \old(object->index), record.pins | HF_OBJECT_ROOT,
                             record.fate); */
void hf_registry_add_to_root(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    int32_t i = hf_index_of(r, __func__, object);
    hf_record record = hf_record_at(r, i);
    hf_require(r, record.fate == HF_LIVE, __func__,
               "the object is pending kill or dying: expected a live one");
    hf_repin(r, i, record.pins | HF_OBJECT_ROOT, record.fate);
    hf_unlock(r);
}

/* Takes one pin from a caller's object. */
/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: \let record = \old(HF_RECORD(r, object->index));
      hf_repinned{Old, Here}(r, \old(object->index), record.pins & ~pin,
                             record.fate); */
static void hf_unpin(hf_registry *r, const char *function, hf_object *object, int32_t pin)
{
    hf_lock(r, function, HF_TO_CHANGE);
    int32_t i = hf_index_of(r, function, object);
    hf_record record = hf_record_at(r, i);
    hf_repin(r, i, record.pins & ~pin, record.fate);
    hf_unlock(r);
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: \let record = \old(HF_RECORD(r, object->index));
      hf_repinned{Old, Here}(r, \old(object->index), record.pins & ~HF_OBJECT_ROOT,
                             record.fate); */
void hf_registry_remove_from_root(hf_registry *r, hf_object *object)
{
    hf_unpin(r, __func__, object, HF_OBJECT_ROOT);
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: \let record = \old(HF_RECORD(r, object->index));
      hf_repinned{Old, Here}(r, \old(object->index), record.pins & ~HF_OBJECT_ASYNC,
                             record.fate); */
void hf_registry_clear_async(hf_registry *r, hf_object *object)
{
    hf_unpin(r, __func__, object, HF_OBJECT_ASYNC);
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static const char *hf_why_pinned(int32_t pins)
{
    if (pins & HF_OBJECT_DEFAULT)
        return "the object is a default object: expected one that can be collected";
    if (pins & HF_OBJECT_PERMANENT)
        return "the object is permanent: expected one that can be collected";
    if (pins & HF_OBJECT_NATIVE)
        return "the object is native: expected one that can be collected";
    if (pins & HF_OBJECT_ROOT)
        return "the object is rooted: expected remove_from_root first";
    return "the object is async: expected clear_async first";
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    requires unpinned: HF_RECORD(r, object->index).pins == 0;
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures changed: \let record = \old(HF_RECORD(r, object->index));
      hf_repinned{Old, Here}(r, \old(object->index), 0,
                             record.fate == HF_LIVE ? HF_PENDING_KILL : record.fate); */
void hf_registry_mark_pending_kill(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    int32_t i = hf_index_of(r, __func__, object);
    hf_record record = hf_record_at(r, i);
    hf_require(r, record.pins == 0, __func__, hf_why_pinned(record.pins));
    hf_repin(r, i, 0, record.fate == HF_LIVE ? HF_PENDING_KILL : record.fate);
    hf_unlock(r);
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->pool_is_open;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r) && r->pool_is_open == 1; */
void hf_registry_open_permanent_pool(hf_registry *r)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    r->pool_is_open = true;
    hf_unlock(r);
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->pool_is_open;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r) && r->pool_is_open == 0; */
void hf_registry_close_permanent_pool(hf_registry *r)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    r->pool_is_open = false;
    hf_unlock(r);
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns hf_targets;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
void hf_registry_add_referencer(hf_registry *r, hf_referencer *referencer)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    hf_enlist(r, __func__, referencer, true);
    hf_unlock(r);
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns hf_targets;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
void hf_registry_remove_referencer(hf_registry *r, hf_referencer *referencer)
{
    hf_lock(r, __func__, HF_TO_CHANGE);
    hf_enlist(r, __func__, referencer, false);
    hf_unlock(r);
}
