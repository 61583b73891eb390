/* Making and freeing an object's memory, with its fields at their offsets. */

#define HF_EACH_FIELD(field, first)                                     \
    for (const hf_class *owner = (first); owner; owner = owner->parent) \
        for (const hf_field *field = owner->fields;                     \
             owner->num_fields > 0 && (field) < owner->fields + owner->num_fields; (field)++)

#define HF_MEMBER(object, field) ((void *)((char *)(object) + (field)->offset))
#define HF_ARRAY_IN(object, field) ((hf_objects *)HF_MEMBER(object, field))

/*@ terminates \true; exits \false;
    assigns \nothing; */
static size_t hf_align_of(const hf_class *type)
{
    size_t align = HF_MALLOC_ALIGN;
    for (; type; type = type->parent)
        align = type->align > align ? type->align : align;
    return align;
}

#define HF_SIZE_OF(type, align) (((type)->size + (align)-1) / (align) * (align))

/*@ terminates \true; exits \false;
    assigns hf_layout, hf_targets; */
static void hf_free_body(hf_registry *r, hf_object *object)
{
    size_t align = hf_align_of(object->type);
    HF_EACH_FIELD (field, object->type)
        if (field->flags & HF_FIELD_ARRAY)
            hf_objects_free(HF_ARRAY_IN(object, field));
    hf_release(HF_ALLOCATOR_OF(r), object, HF_SIZE_OF(object->type, align), align);
}

/* Gives a body its class's default bytes, or the original's, and empties its listed fields. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_start_body(hf_registry *r, hf_object *object, const hf_class *type,
                          const hf_object *original)
{
    if (original) {
        memcpy(object, original, type->size);
    } else {
        const hf_class *given = type;
        while (given && !given->defaults)
            given = given->parent;
        memset(object, 0, type->size);
        if (given)
            memcpy(object, given->defaults, given->size);
    }
    object->type = type;
    HF_EACH_FIELD (field, type) {
        if (field->flags & HF_FIELD_ARRAY)
            hf_objects_init_with(HF_ARRAY_IN(object, field), HF_ALLOCATOR_OF(r));
        else
            memset(HF_MEMBER(object, field), 0, sizeof(hf_object *));
    }
}

/* A copy of `original`, with the transient fields of `transients`; or null. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static hf_object *hf_new_body(hf_registry *r, const hf_class *type, int32_t index,
                              const hf_object *original, const hf_object *transients)
{
    size_t align = hf_align_of(type);
    hf_object *object = hf_reallocate(HF_ALLOCATOR_OF(r), NULL, 0, HF_SIZE_OF(type, align), align);
    if (!object)
        return NULL;
    hf_start_body(r, object, type, original);
    object->index = index;
    HF_EACH_FIELD (field, original ? type : NULL) {
        const hf_object *source = field->flags & HF_FIELD_TRANSIENT ? transients : original;
        if (!(field->flags & HF_FIELD_ARRAY)) {
            memcpy(HF_MEMBER(object, field), HF_MEMBER(source, field), sizeof(hf_object *));
        } else if (!hf_objects_append(HF_ARRAY_IN(object, field), HF_ARRAY_IN(source, field))) {
            hf_free_body(r, object);
            return NULL;
        }
    }
    return object;
}
