/* The target's classes, and what its calls need. Reproducers borrow these. */

typedef struct {
    hf_object base;
    hf_object *single[4]; /* plain, transient, instanced, and one that a callback reports */
    hf_objects lists[2];  /* plain and instanced */
    int payload;
} node;

typedef struct {
    node base;
    hf_object *instanced;
} heir;

static hf_registry *r;

static hf_refusal refusal;

/* For each index: how often each callback ran, when it last did, and whether the object is not ready. */
static struct {
    int constructed, begun, polled, finished;
    int constructed_at, begun_at, finished_at, freed_at;
    bool is_busy;
    hf_object *body; /* quicker to reach than through the registry's lock */
} events[40];

static int moment;

static hf_object *outside[2];

static hf_weak handles[4];

static const char *names[41];

static inline void report_unlisted(hf_registry *registry, hf_object *object)
{
    hf_registry_report(registry, &((node *)object)->single[3]);
}

static inline void report_outside(hf_registry *registry, void *context)
{
    (void)context;
    hf_registry_report(registry, &outside[0]);
    hf_registry_report(registry, &outside[1]);
}

static hf_referencer referencer = {.name = "outside", .report = report_outside};

static inline void on_construct(hf_registry *registry, hf_object *object)
{
    (void)registry;
    events[object->index].body = object;
    events[object->index].constructed++;
    events[object->index].constructed_at = ++moment;
}

static inline void on_begin(hf_registry *registry, hf_object *object)
{
    (void)registry;
    events[object->index].begun++;
    events[object->index].begun_at = ++moment;
}

static inline bool on_poll(hf_registry *registry, hf_object *object)
{
    (void)registry;
    events[object->index].polled++;
    return !events[object->index].is_busy;
}

static inline void on_finish(hf_registry *registry, hf_object *object)
{
    (void)registry;
    events[object->index].finished++;
    events[object->index].finished_at = ++moment;
}

static const hf_field node_fields[] = {
    {offsetof(node, single[0]), 0},
    {offsetof(node, single[1]), HF_FIELD_TRANSIENT},
    {offsetof(node, single[2]), HF_FIELD_INSTANCED},
    {offsetof(node, lists[0]), HF_FIELD_ARRAY},
    {offsetof(node, lists[1]), HF_FIELD_ARRAY | HF_FIELD_INSTANCED},
};

static const hf_field heir_fields[] = {{offsetof(heir, instanced), HF_FIELD_INSTANCED}};

static const node node_defaults = {.payload = 7};

#define WATCHED                                                                \
    .construct = on_construct, .begin_destroy = on_begin, .is_ready = on_poll, \
    .finish_destroy = on_finish

static const hf_class classes[3] = {
    {"Leaf", sizeof(hf_object), WATCHED},
    {"Node", sizeof(node), NULL, &node_defaults, node_fields, 5, .report = report_unlisted,
     WATCHED},
    {"Heir", sizeof(heir), &classes[1], NULL, heir_fields, 1, .align = 64},
};

static inline hf_object *at(int index)
{
    return hf_registry_at(r, index);
}

/* The registry's allocator: another, which also notes when each object is freed. */
static hf_allocator watcher, watched;

static inline void release_watched(void *context, void *block, size_t size, size_t align)
{
    for (int i = 0; i < 40; i++)
        if (events[i].body == block && !events[i].freed_at)
            events[i].freed_at = ++moment;
    watched.release(context, block, size, align);
}

static inline hf_registry *create_watched(const hf_allocator *allocator)
{
    watcher = watched = *allocator;
    watcher.release = release_watched;
    return hf_registry_create(&watcher, NULL);
}

/* A copy of the transient package has no constructor to note its body. */
static inline int purge_watched(bool (*function)(hf_registry *, int64_t), int budget)
{
    for (int i = 0; i < 40; i++)
        events[i].body = at(i);
    return function(r, budget);
}

static inline int index_of(const hf_object *object)
{
    return object ? object->index : -1;
}

static inline const hf_class *class_of(int type)
{
    return type < 0 ? NULL : &classes[type];
}

static inline int count_each(int type, int outer)
{
    int count = 0;
    HF_OBJECT_FOR_EACH (each, r, class_of(type), at(outer))
        count++;
    return count;
}

static inline node *node_at(int index)
{
    return (node *)events[index].body;
}

static inline hf_objects *list_of(int index, int field)
{
    return &node_at(index)->lists[field - 4];
}

static inline hf_object **field_of(int index, int field, int place)
{
    if (field == 4 || field == 5)
        return hf_objects_at(list_of(index, field), place);
    return field == 6 ? &((heir *)node_at(index))->instanced : &node_at(index)->single[field];
}

static inline const char *name_of(int index)
{
    return hf_registry_name(r, at(index));
}

/* Whether that place in `names` is of that object, or for -1 of the referencer. */
static inline bool is_in_chain(int place, int index)
{
    return names[place] == (index < 0 ? referencer.name : name_of(index));
}

static inline int make(int type, int outer, const char *name, int flags, int original, int package,
                       int base)
{
    hf_object_spec spec = {class_of(type), at(outer),   name,          flags,
                           at(original),   at(package), class_of(base)};
    return index_of(hf_registry_new_object(r, spec, &refusal));
}

typedef struct {
    int type, made;
} errand;

static inline void *run_errand(void *given)
{
    errand *task = given;
    hf_registry_enter_guard(r);
    task->made = make(task->type, -1, NULL, 0, -1, -1, -1);
    hf_registry_leave_guard(r);
    return NULL;
}

static inline int make_on_other_thread(int type)
{
    errand task = {type, -1};
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_errand, &task) != 0 || pthread_join(thread, NULL) != 0)
        abort();
    return task.made;
}
