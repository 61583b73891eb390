/* Looking objects up, and asking about them. */

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == entries_slots_size(&r->table.slots); */
int32_t hf_registry_num(hf_registry *r)
{
    hf_lock(r, __func__, HF_TO_READ);
    int32_t result = entries_num(&r->table);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_END(r); */
int32_t hf_registry_max_index(hf_registry *r)
{
    hf_lock(r, __func__, HF_TO_READ);
    int32_t result = entries_max_index(&r->table);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_object_at(r, index); */
hf_object *hf_registry_at(hf_registry *r, int32_t index)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_object *result = hf_object_at(r, index);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_object_at(r, HF_TRANSIENT_PACKAGE); */
hf_object *hf_registry_transient_package(hf_registry *r)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_object *result = hf_object_at(r, HF_TRANSIENT_PACKAGE);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    requires arguments: hf_holds_or_null(r, outer) && name != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists hf_name key, integer i;
      key.outer == (outer == \null ? HF_TRANSIENT_PACKAGE : outer->index) && key.type == \null &&
      key.text == name && hf_named(r, key, i) && \result == hf_object_at(r, i); */
hf_object *hf_registry_find_object(hf_registry *r, hf_object *outer, const char *name)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_require(r, name != NULL, __func__, "name null: expected a name");
    int32_t scope = hf_index_or(r, __func__, outer, HF_TRANSIENT_PACKAGE);
    hf_object *result = hf_object_at(r, hf_find_live(r, hf_name_of(scope, NULL, name)));
    hf_unlock(r);
    return result;
}

/*@ predicate hf_admits{L}(hf_registry *r, integer i, hf_class *type, integer outer) =
      hf_is_live(r, i) && HF_PAIR(r, i).key.type == \null &&
      (type == \null || hf_inherits(HF_RECORD(r, i).type, type)) &&
      (outer == HF_NONE || HF_RECORD(r, i).outer == outer);

    // The index is the first above `previous` that is admitted, or else the end.
    predicate hf_admitted_next{L}(hf_registry *r, integer previous, hf_class *type, integer outer,
                                  integer index) =
      previous < index && (index == HF_END(r) || hf_admits(r, index, type, outer)) &&
      \forall integer i; previous < i < index ==> !hf_admits(r, i, type, outer);
*/

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_admits(r, i, type, outer); */
static bool hf_admits(const hf_registry *r, int32_t i, const hf_class *type, int32_t outer)
{
    if (!hf_has_fate(r, i, HF_LIVE) || hf_name_at(r, i).type)
        return false;
    hf_record record = hf_record_at(r, i);
    return (outer == HF_NONE || record.outer == outer) && (!type || hf_inherits(record.type, type));
}

/* The first group from g on that the sieve does not rule out, or one past the end. */
/*@ requires valid: hf_valid(r) && 0 <= g <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: g <= \result <= UINT32_MAX;
    ensures passed: \forall integer j; HF_GROUP * g <= j < HF_GROUP * \result ==>
      !hf_admits(r, j, type, outer); */
static int64_t hf_next_group(const hf_registry *r, int64_t g, const hf_class *type, int32_t outer)
{
    uint64_t size = (uint64_t)(HF_CELLS_EACH * r->room);
    uint64_t class_key = hf_class_key(type), outer_key = hf_outer_key(outer);
    int64_t at = g;
    /*@ assert shown: \forall integer j; hf_admits(r, j, type, outer) ==>
          hf_shows(HF_SIEVE(r), class_key, j / HF_GROUP) &&
          (outer == HF_NONE || hf_shows(HF_SIEVE(r), outer_key, j / HF_GROUP)); */
    /*@ loop invariant range: g <= at <= UINT32_MAX;
        loop invariant passed: \forall integer j; HF_GROUP * g <= j < HF_GROUP * at ==>
          !hf_admits(r, j, type, outer);
        loop assigns at;
        loop variant HF_END(r) - at; */
    while (HF_GROUP * at < r->table.slots.end) {
        int64_t next = outer == HF_NONE ? at : hf_skip(hf_cells(r), size, outer_key, at);
        if (next == at)
            next = hf_skip(hf_cells(r), size, class_key, at);
        if (next == at)
            break;
        at = next;
    }
    return at;
}

/* The first index above `from` that is admitted, or else the end. */
/*@ requires valid: hf_valid(r) && HF_NONE <= from < HF_END(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_admitted_next(r, from, type, outer, \result); */
static int32_t hf_next_admitted(const hf_registry *r, int32_t from, const hf_class *type,
                                int32_t outer)
{
    int32_t i = from + 1, end = r->table.slots.end;
    /*@ loop invariant range: from < i <= HF_END(r);
        loop invariant passed: \forall integer j; from < j < i ==> !hf_admits(r, j, type, outer);
        loop assigns i;
        loop variant HF_END(r) - i; */
    while (i < end) {
        int64_t next = i % HF_GROUP ? i : HF_GROUP * hf_next_group(r, i / HF_GROUP, type, outer);
        if (next >= end)
            break;
        if (hf_admits(r, (int32_t)next, type, outer))
            return (int32_t)next;
        i = (int32_t)next + 1;
    }
    return end;
}

/*@ requires valid: hf_valid(r);
    requires objects: hf_holds_or_null(r, previous) && hf_holds_or_null(r, outer);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i; \result == hf_object_at(r, i) &&
      hf_admitted_next(r, previous == \null ? HF_NONE : previous->index, type,
                       outer == \null ? HF_NONE : outer->index, i); */
hf_object *hf_registry_next(hf_registry *r, hf_object *previous, const hf_class *type,
                            hf_object *outer)
{
    hf_lock(r, __func__, HF_TO_READ);
    int32_t from = hf_index_or(r, __func__, previous, HF_NONE);
    int32_t scope = hf_index_or(r, __func__, outer, HF_NONE);
    hf_object *result = hf_object_at(r, hf_next_admitted(r, from, type, scope));
    hf_unlock(r);
    return result;
}

/*@ // The walk's outer, if it has one, is not yet freed, and its last index is one of the table's.
    predicate hf_goes_on{L}(hf_registry *r, hf_object_walk walk) =
      HF_NONE <= walk.index < HF_END(r) &&
      (walk.outer.serial == 0 || (HF_HAS(r, walk.outer.index) &&
         HF_RECORD(r, walk.outer.index).serial == walk.outer.serial));
*/

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures over: !hf_goes_on(r, walk) ==> \result == \null;
    ensures result: hf_goes_on(r, walk) ==> \exists integer i; \result == hf_object_at(r, i) &&
      hf_admitted_next(r, walk.index, walk.type,
                       walk.outer.serial == 0 ? HF_NONE : walk.outer.index, i); */
hf_object *hf_registry_step_(hf_registry *r, hf_object_walk walk)
{
    hf_lock(r, "HF_OBJECT_FOR_EACH", HF_TO_READ);
    int32_t scope = walk.outer.serial == 0 ? HF_NONE : walk.outer.index;
    bool goes_on = HF_NONE <= walk.index && walk.index < r->table.slots.end &&
                   (walk.outer.serial == 0 ||
                    (hf_has(r, scope) && hf_record_at(r, scope).serial == walk.outer.serial));
    hf_object *result =
        goes_on ? hf_object_at(r, hf_next_admitted(r, walk.index, walk.type, scope)) : NULL;
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_PAIR(r, object->index).key.text; */
const char *hf_registry_name(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_READ);
    const char *result = hf_name_at(r, hf_index_of(r, __func__, object)).text;
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_object_at(r, HF_RECORD(r, object->index).outer); */
hf_object *hf_registry_outer(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_object *result = hf_object_at(r, hf_record_at(r, hf_index_of(r, __func__, object)).outer);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns \nothing; */
hf_object *hf_registry_package(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_READ);
    int32_t i = hf_index_of(r, __func__, object), package = HF_NONE;
    /*@ loop assigns i, left, package;
        loop variant left; */
    for (int32_t left = r->table.slots.end; left > 0 && package == HF_NONE && hf_has(r, i);
         left--) {
        package = hf_record_at(r, i).package;
        i = hf_record_at(r, i).outer;
    }
    hf_object *result = hf_object_at(r, package == HF_NONE ? HF_TRANSIENT_PACKAGE : package);
    hf_unlock(r);
    return result;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \let record = HF_RECORD(r, object->index);
      \result == (record.fate == HF_LIVE ? record.pins :
                  record.fate == HF_PENDING_KILL ? HF_OBJECT_PENDING_KILL : HF_OBJECT_DYING); */
int32_t hf_registry_flags(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_record record = hf_record_at(r, hf_index_of(r, __func__, object));
    hf_unlock(r);
    if (record.fate == HF_LIVE)
        return record.pins;
    return record.fate == HF_PENDING_KILL ? HF_OBJECT_PENDING_KILL : HF_OBJECT_DYING;
}

/*@ requires valid: hf_valid(r);
    requires object: hf_holds_or_null(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures none: object == \null ==> \result.index == 0 && \result.serial == 0;
    ensures some: object != \null ==>
      \result.index == object->index && \result.serial == HF_RECORD(r, object->index).serial; */
hf_weak hf_registry_weak(hf_registry *r, hf_object *object)
{
    hf_lock(r, __func__, HF_TO_READ);
    hf_weak weak = {hf_index_or(r, __func__, object, 0), 0};
    if (object)
        weak.serial = hf_record_at(r, weak.index).serial;
    hf_unlock(r);
    return weak;
}

/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_resolved(r, weak); */
hf_object *hf_registry_resolve(hf_registry *r, hf_weak weak)
{
    hf_lock(r, __func__, HF_TO_READ);
    bool is_own =
        hf_has_fate(r, weak.index, HF_LIVE) && hf_record_at(r, weak.index).serial == weak.serial;
    hf_object *result = is_own ? hf_object_at(r, weak.index) : NULL;
    hf_unlock(r);
    return result;
}

/*@ predicate hf_is_a{L}(hf_object *object, hf_class *type) =
      object != \null && hf_inherits(object->type, type);
*/

/*@ requires object: object == \null || \valid_read(object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_is_a(object, type); */
bool hf_object_is_a(const hf_object *object, const hf_class *type)
{
    return object && hf_inherits(object->type, type);
}

/*@ requires valid: hf_objects_valid(objects);
    requires objects: \forall integer i; 0 <= i < objects->num ==>
      hf_objects_item(objects, i) == \null || \valid_read(hf_objects_item(objects, i));
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: \result != HF_NONE ==>
      0 <= \result < objects->num && from <= \result &&
        hf_is_a(hf_objects_item(objects, \result), type);
    ensures first: \forall integer j;
      0 <= j && from <= j < (\result == HF_NONE ? objects->num : \result) ==>
      !hf_is_a(hf_objects_item(objects, j), type); */
int32_t hf_objects_find_item_by_class(const hf_objects *objects, int32_t from, const hf_class *type)
{
    /*@ loop invariant range: 0 <= i && from <= i;
        loop invariant passed: \forall integer j; 0 <= j && from <= j < i ==>
          !hf_is_a(hf_objects_item(objects, j), type);
        loop assigns i;
        loop variant objects->num - i; */
    for (int32_t i = from < 0 ? 0 : from; i < hf_objects_num(objects); i++)
        if (hf_object_is_a(*hf_objects_at_const(objects, i), type))
            return i;
    return HF_NONE;
}
