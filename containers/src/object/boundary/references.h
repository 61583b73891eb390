/* Reading and writing the references in an object's fields. */

/*@ requires link: link.at != \null && link.number < INT64_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures link.number < \result.number;
    ensures hf_stands(object, link) ==>
      hf_stands(object, \result) && \result.number == link.number + 1; */
static inline hf_link hf_next_link(hf_object *object, hf_link link)
{
    link.number++;
    if (link.at && ++link.at != link.end)
        return link;
    for (; link.type; link.type = link.type->parent, link.field = 0) {
        while (link.field < link.type->num_fields) {
            const hf_field *field = &link.type->fields[link.field++];
            hf_objects *array = field->flags & HF_FIELD_ARRAY ? HF_ARRAY_IN(object, field) : NULL;
            if (array && hf_objects_is_empty(array))
                continue;
            link.at = array ? hf_objects_data(array) : (hf_object **)HF_MEMBER(object, field);
            link.end = link.at + (array ? hf_objects_num(array) : 1);
            link.flags = field->flags;
            return link;
        }
    }
    link.at = NULL;
    return link;
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures hf_stands(object, \result) && \result.number == 0; */
static inline hf_link hf_first_link(hf_object *object)
{
    return hf_next_link(object, (hf_link){.type = object->type, .number = -1});
}

/* A field may be declared as a pointer to the user's own struct, so these go through its bytes. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result == hf_target(hf_targets, at); */
static inline int32_t hf_target(hf_object *const *at)
{
    const hf_object *target;
    memcpy((void *)&target, (const void *)at, sizeof(hf_object *));
    return target ? target->index : HF_NONE;
}

/* Checks that a reference is to `address`, that of the object with its target's index here. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_target(hf_registry *r, hf_object *const *at, int64_t address)
{
    const hf_object *target;
    memcpy((void *)&target, (const void *)at, sizeof(hf_object *));
    if (HF_UNLIKELY(HF_ADDRESS(target) != address))
        hf_require(r, false,
                   HF_HOUSING(r)->is_reporting ? "hf_registry_report"
                   : r->clears                 ? "hf_registry_collect"
                                               : "hf_registry_why_alive",
                   "a reference is to an unknown object: expected null or one of this registry");
}

/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define HF_OBJECT_IN(digest) ((hf_object *)((uintptr_t)(digest) / 2 * 4))

/* A live object, from its digest. */
/*@ requires digest: hf_shaped(r) && hf_sums_up(r, i, digest) && digest != HF_NOT_LIVE;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == HF_RECORD(r, i).object; */
static inline hf_object *hf_object_in(const hf_registry *r, int32_t i, int64_t digest)
{
#ifdef HF_PLAIN_C
    (void)digest;
    return entries_slots_held_(r->table.slots.cells, i)->value.object;
#else
    (void)r, (void)i;
    return HF_OBJECT_IN(digest);
#endif
}

/* Starts loading what the scans of later places in the queue will read. Each step needs what an
 * earlier call asked for: the object, its targets, and then their notes. */
/*@ requires marking: hf_marking(r) && 0 <= head;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_look_ahead(const hf_registry *r, int64_t head)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    const int64_t step = 20;
    if (r->tail - head <= 3 * step)
        return;
    const hf_note *last = r->notes + head + 3 * step, *later = last - step, *sooner = later - step;
    if (last->carried % 2 != 0)
        __builtin_prefetch(
            &entries_slots_held_(r->table.slots.cells, (int32_t)last->queued)->value.outer);
    if (last->carried < 0 || later->carried < 0 || sooner->carried < 0)
        return;
    hf_object *object = HF_OBJECT_IN(last->carried), *target;
    __builtin_prefetch(object);
    __builtin_prefetch(object + 1);
    object = HF_OBJECT_IN(later->carried);
    HF_EACH_FIELD (field, object->type) {
        memcpy((void *)&target, HF_MEMBER(object, field), sizeof(hf_object *));
        __builtin_prefetch(target); /* or an array's block */
    }
    object = HF_OBJECT_IN(sooner->carried);
    HF_EACH_FIELD (field, object->type) {
        int32_t j = field->flags & HF_FIELD_ARRAY ? HF_NONE : hf_target(HF_MEMBER(object, field));
        if ((uint32_t)j < (uint32_t)r->table.slots.end)
            __builtin_prefetch(r->notes + j);
    }
#else
    (void)r, (void)head;
#endif
}

/*@ terminates \true; exits \false;
    assigns hf_targets; */
static void hf_point(hf_object **at, hf_object *target)
{
    memcpy((void *)at, (const void *)&target, sizeof(hf_object *));
}

/* Nulls a reference to a doomed object. To a marking the two are the same, so its graph is
 * unchanged. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_cut(hf_object **at)
{
    hf_point(at, NULL);
}
