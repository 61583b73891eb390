/* Objects, classes, and the other types of the registry. Include <holdfast/object.h>, not this. */
#ifndef HF_OBJECT_TYPES_H
#define HF_OBJECT_TYPES_H

#include "../core/allocator.h"
#include "../core/check.h"

typedef struct hf_registry hf_registry;
typedef struct hf_class hf_class;

/* The first member of every object. Only the registry writes it. */
typedef struct hf_object {
    const hf_class *type;
    int32_t index;
} hf_object;

/* An array of references. The registry makes and frees those that a class lists. */
#define HF_NAME hf_objects
#define HF_T hf_object *
#define HF_SCALAR
#define HF_ALLOCATOR
#define HF_NO_SORT
#include "../array.h"

enum {
    HF_FIELD_ARRAY = 1,     /* an hf_objects, and not one pointer */
    HF_FIELD_TRANSIENT = 2, /* may start as the default object's, and not the template's */
    HF_FIELD_INSTANCED = 4  /* a new object gets its own copy of what this refers to */
};

/* A member that refers to objects. */
typedef struct hf_field {
    size_t offset;
    int32_t flags;
} hf_field;

/* It must outlive the registry. Only the name and the size are required. A class lists its own
 * fields and callbacks, and those of its ancestors apply too. */
struct hf_class {
    const char *name;
    size_t size;
    const hf_class *parent; /* whose struct is this one's first member */
    const void *defaults;   /* `size` bytes for the default object, apart from listed fields */
    const hf_field *fields;
    int32_t num_fields;
    size_t align; /* only if it is more than malloc's */
    /* Calls hf_registry_report for each further reference, and changes nothing else. It may run
     * once on a condemned object, but never after begin_destroy. */
    void (*report)(hf_registry *r, hf_object *object);
    /* The ancestors' run first, on fields that are already copied. */
    void (*construct)(hf_registry *r, hf_object *object);
    /* For these the ancestors' run last. Whatever the object refers to can still be read, and
     * so can all that was condemned with it. */
    void (*begin_destroy)(hf_registry *r, hf_object *object);
    bool (*is_ready)(hf_registry *r, hf_object *object);
    void (*finish_destroy)(hf_registry *r, hf_object *object);
};

enum {
    HF_OBJECT_ROOT = 1,
    HF_OBJECT_NATIVE = 2,
    HF_OBJECT_ASYNC = 4, /* made on another thread */
    HF_OBJECT_PERMANENT = 8,
    HF_OBJECT_DEFAULT = 16,
    HF_OBJECT_PENDING_KILL = 32,
    HF_OBJECT_DYING = 64 /* condemned, and not yet freed */
};

/* The flags of hf_object_spec. */
enum { HF_MARK_AS_ROOT = 1, HF_MARK_AS_NATIVE = 2, HF_TRANSIENTS_FROM_DEFAULT = 4 };

/* What to make. Only the class is required. */
typedef struct hf_object_spec {
    const hf_class *type;
    hf_object *outer; /* else the transient package */
    const char *name; /* which is copied; else a unique Class_N */
    int32_t flags;
    hf_object *template_object; /* of that class or an heir; else the default object */
    hf_object *package;         /* an external package */
    const hf_class *base;       /* a class that `type` is expected to be, or to inherit from */
} hf_object_spec;

typedef enum hf_refusal {
    HF_NOT_REFUSED,
    HF_REFUSED_MEMORY,
    HF_REFUSED_NAME_TAKEN,
    HF_REFUSED_NAME_NEEDED,
    HF_REFUSED_TEMPLATE,
    HF_REFUSED_BASE,
    HF_REFUSED_DOOMED,
    HF_REFUSED_CYCLE,
    HF_REFUSED_FIXED_NAME
} hf_refusal;

/* A zeroed one resolves to null. */
typedef struct hf_weak {
    int32_t index;
    uint64_t serial;
} hf_weak;

/* Where HF_OBJECT_FOR_EACH stands. It points to no object, because the loop's body may free any. */
typedef struct hf_object_walk {
    hf_registry *registry;
    const hf_class *type;
    hf_weak outer;
    int32_t index;
} hf_object_walk;

/* Something outside the registry that holds references. */
typedef struct hf_referencer {
    const char *name;
    /* Calls hf_registry_report for each, and changes nothing else. */
    void (*report)(hf_registry *r, void *context);
    void *context;
    struct hf_referencer *next_;
} hf_referencer;

/* A budget without a limit. */
#define HF_PURGE_ALL INT64_MAX

#endif
