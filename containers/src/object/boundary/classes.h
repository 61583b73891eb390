/* Reading a user's classes. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> hf_inherits(type, base); */
static bool hf_inherits(const hf_class *type, const hf_class *base)
{
    while (type && type != base)
        type = type->parent;
    return type != NULL;
}

/*@ requires class: type != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures 0 <= hf_depth(\result) < hf_depth(type);
    ensures \forall hf_class *base; hf_inherits(type, base) ==>
      base == type || hf_inherits(\result, base); */
static inline const hf_class *hf_parent_of(const hf_class *type)
{
    return type->parent;
}

/* Whether it or an ancestor has an is_ready callback. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static bool hf_may_wait(const hf_class *type)
{
    while (type && !type->is_ready)
        type = type->parent;
    return type != NULL;
}

#define HF_WIDTH_OF(field) \
    ((field)->flags & HF_FIELD_ARRAY ? sizeof(hf_objects) : sizeof(hf_object *))

/* Whether it has a name, and its size holds its parent and its fields. Fields that are copied in
 * depth may overlap no other, or they would be copied twice. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> hf_is_sound(type); */
static bool hf_is_sound(const hf_class *type)
{
    bool is_sound = type != NULL;
    for (int depth = 0; type && is_sound; type = type->parent) {
        size_t inherited = type->parent ? type->parent->size : sizeof(hf_object);
        is_sound = type->name && inherited <= type->size && type->size <= PTRDIFF_MAX / 2 &&
                   (type->align & (type->align - 1)) == 0 &&
                   (type->fields || type->num_fields == 0) && ++depth <= 256;
        size_t reached = 0; /* so fields that are listed in order need no search */
        for (int32_t k = 0; k < type->num_fields && is_sound; k++) {
            const hf_field *field = &type->fields[k];
            size_t size = HF_WIDTH_OF(field), end = field->offset + size;
            is_sound = inherited <= field->offset && field->offset <= type->size &&
                       size <= type->size - field->offset;
            for (const hf_field *other = type->fields; field->offset < reached && other < field;
                 other++)
                if ((field->flags | other->flags) & (HF_FIELD_ARRAY | HF_FIELD_INSTANCED))
                    is_sound &=
                        end <= other->offset || other->offset + HF_WIDTH_OF(other) <= field->offset;
            reached = end > reached ? end : reached;
        }
    }
    return is_sound;
}
