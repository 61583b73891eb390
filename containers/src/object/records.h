/* Reading the table. */

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_HAS(r, i); */
static inline bool hf_has(const hf_registry *r, int64_t i)
{
    return 0 <= i && i <= INT32_MAX && entries_slots_is_allocated(&r->table.slots, (int32_t)i);
}

/*@ requires index: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && *\result == HF_PAIR(r, i); */
static inline const entries_pair *hf_pair_at(const hf_registry *r, int32_t i)
{
    return entries_slots_held_(r->table.slots.cells, i);
}

/*@ requires index: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_RECORD(r, i); */
static inline hf_record hf_record_at(const hf_registry *r, int32_t i)
{
    return hf_pair_at(r, i)->value;
}

/*@ requires index: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_PAIR(r, i).key; */
static inline hf_name hf_name_at(const hf_registry *r, int32_t i)
{
    return hf_pair_at(r, i)->key;
}

/* Whether the index has an object with that fate. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_HAS(r, i) && HF_RECORD(r, i).fate == fate; */
static inline bool hf_has_fate(const hf_registry *r, int32_t i, int64_t fate)
{
    return hf_has(r, i) && hf_pair_at(r, i)->value.fate == fate;
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_HAS(r, i) && HF_IS_DYING(r, i); */
static inline bool hf_is_condemned(const hf_registry *r, int64_t i)
{
    return hf_has(r, i) && hf_pair_at(r, (int32_t)i)->value.fate >= HF_DYING;
}

/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_object_at(r, i); */
static hf_object *hf_object_at(const hf_registry *r, int32_t i)
{
    return hf_has(r, i) ? hf_pair_at(r, i)->value.object : NULL;
}

/* The index of a caller's object, which it checks. */
/*@ requires object: hf_shaped(r) && hf_holds(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == object->index; */
static int32_t hf_index_of(hf_registry *r, const char *function, hf_object *object)
{
    hf_require(r, object != NULL, function, "object null: expected an object");
    hf_require(r, hf_object_at(r, object->index) == object, function,
               "the object is unknown: expected one of this registry");
    return object->index;
}

/* The same, or `otherwise` for null. */
/*@ requires object: hf_shaped(r) && hf_holds_or_null(r, object);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == (object == \null ? otherwise : object->index); */
static int32_t hf_index_or(hf_registry *r, const char *function, hf_object *object,
                           int32_t otherwise)
{
    return object ? hf_index_of(r, function, object) : otherwise;
}
