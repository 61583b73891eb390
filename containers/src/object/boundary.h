/* All that WP cannot model, and so all that is trusted: the lock, the memory of objects, classes
 * and names, and callbacks. No function here decides which object lives. */

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    hf_registry registry;
    void *context;
    void (*fail)(const char *function, const char *cause);
    referencers referencers;
    hf_referencer *unhoused; /* a list of those for which the set found no memory */
    /* A lock that its holder may take again, and that serves threads in turn, so none starves. The
     * holder keeps the mutex, so a thread takes its ticket without that. */
    pthread_mutex_t mutex;
    pthread_cond_t turn;
    pthread_t owner;
    atomic_uintptr_t holder; /* or 0 */
    atomic_uint tickets;
    unsigned serving;
    int64_t depth;
    /* What the holder is inside. */
    int64_t guards, callbacks, constructors;
    bool is_reporting;
} hf_housing;

#define HF_HOUSING(r) ((hf_housing *)(void *)(r))
#define HF_ALLOCATOR_OF(r) (r)->table.slots.allocator

/* ---- The lock, and who may call what ---- */

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_unlock(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    if (--h->depth > 0)
        return;
    atomic_store_explicit(&h->holder, 0, memory_order_relaxed);
    if (++h->serving != atomic_load(&h->tickets))
        pthread_cond_broadcast(&h->turn);
    pthread_mutex_unlock(&h->mutex);
}

/* A failed check gives up this call's lock first, so the registry stays usable if the handler
 * jumps. */
/*@ requires holds: ok;
    terminates \true; exits \false;
    assigns \nothing; */
static void hf_require(hf_registry *r, bool ok, const char *function, const char *cause)
{
    if (ok)
        return;
    hf_unlock(r);
    HF_HOUSING(r)->fail(function, cause);
    abort();
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_take_turn(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    uintptr_t thread = (uintptr_t)&errno; /* each has its own, and a pthread_t may be no number */
    if (atomic_load_explicit(&h->holder, memory_order_relaxed) != thread) {
        unsigned ticket = (unsigned)atomic_fetch_add(&h->tickets, 1);
        pthread_mutex_lock(&h->mutex);
        while (h->serving != ticket)
            pthread_cond_wait(&h->turn, &h->mutex);
        atomic_store_explicit(&h->holder, thread, memory_order_relaxed);
    }
    h->depth++;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static bool hf_on_other_thread(hf_registry *r)
{
    return !pthread_equal(HF_HOUSING(r)->owner, pthread_self());
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_lock(hf_registry *r, const char *function, hf_intent intent)
{
    const hf_housing *h = HF_HOUSING(r);
    hf_take_turn(r);
    hf_require(r, h->guards > 0 || !hf_on_other_thread(r), function,
               "called on another thread: expected it to hold a guard");
    hf_require(r, intent != HF_TO_COLLECT || h->callbacks == 0, function,
               "called inside a callback: expected to collect only outside one");
    hf_require(r, intent != HF_TO_COLLECT || h->guards == 0, function,
               "called under a guard: expected to collect only without one");
    hf_require(r, intent == HF_TO_READ || !h->is_reporting, function,
               "called inside a report callback: expected that to change nothing");
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
void hf_registry_enter_guard(hf_registry *r)
{
    hf_take_turn(r);
    HF_HOUSING(r)->guards++;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
void hf_registry_leave_guard(hf_registry *r)
{
    hf_take_turn(r);
    hf_require(r, HF_HOUSING(r)->guards > 0, __func__, "no guard is held: expected one");
    HF_HOUSING(r)->guards--;
    hf_unlock(r);
    hf_unlock(r);
}

/* ---- The registry's own blocks ---- */

#define HF_BYTES_EACH (sizeof(hf_note) + sizeof(hf_ticket) + HF_CELLS_EACH)

/*@ terminates \true; exits \false;
    assigns hf_heap;
    ensures \result == \null || \valid(\result); */
static hf_registry *hf_new_housing(const hf_allocator *allocator, void *context,
                                   void (*fail)(const char *function, const char *cause))
{
    hf_housing *h = hf_reallocate(allocator, NULL, 0, sizeof *h, HF_ALIGNOF(hf_housing));
    if (!h)
        return NULL;
    *h = (hf_housing){.context = context,
                      .fail = fail,
                      .owner = pthread_self(),
                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                      .turn = PTHREAD_COND_INITIALIZER};
    referencers_init_with(&h->referencers, allocator);
    return &h->registry;
}

/*@ terminates \true; exits \false;
    assigns hf_heap; */
static void hf_free_housing(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    if (r->notes)
        hf_release(HF_ALLOCATOR_OF(r), r->notes, (size_t)r->room * HF_BYTES_EACH,
                   HF_ALIGNOF(hf_note));
    referencers_free(&h->referencers);
    pthread_cond_destroy(&h->turn);
    pthread_mutex_destroy(&h->mutex);
    hf_release(HF_ALLOCATOR_OF(r), h, sizeof *h, HF_ALIGNOF(hf_housing));
}

/* Returns the notes and tickets in a block of `room`, or null with the old one intact. New tickets
 * are zeros, and the sieve is left to the caller. */
/*@ requires room: r->room < room <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result != \null ==>
      \valid(\result + (0 .. room - 1)) && \base_addr(\result) != \base_addr(r) &&
      hf_has_parts(r, \result, room); */
static hf_note *hf_more_notes(hf_registry *r, int64_t room)
{
    if ((uint64_t)room > PTRDIFF_MAX / HF_BYTES_EACH)
        return NULL;
    size_t old = (size_t)r->room, now = (size_t)room;
    hf_note *notes = hf_reallocate(HF_ALLOCATOR_OF(r), r->notes, old * HF_BYTES_EACH,
                                   now * HF_BYTES_EACH, HF_ALIGNOF(hf_note));
    if (notes) {
        hf_ticket *tickets = memmove(notes + now, notes + old, old * sizeof(hf_ticket));
        memset(tickets + old, 0, (now - old) * sizeof(hf_ticket));
    }
    return notes;
}

/*@ requires block: \valid_read(r) && r->room > 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == HF_TICKETS(r); */
static inline hf_ticket *hf_tickets(const hf_registry *r)
{
    return (hf_ticket *)(void *)(r->notes + r->room);
}

/*@ requires block: \valid_read(r) && r->room > 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == HF_CELLS(r); */
static inline int8_t *hf_cells(const hf_registry *r)
{
    return (int8_t *)(hf_tickets(r) + r->room);
}

/* ---- Names ---- */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> hf_same_name(x, y); */
static bool hf_same_name(hf_name x, hf_name y)
{
    return x.outer == y.outer && x.type == y.type && (x.type || strcmp(x.text, y.text) == 0);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result == hf_hash_name(name); */
static uint64_t hf_hash_name(hf_name name)
{
    return name.type ? (uintptr_t)name.type : hf_hash_string(name.text, (uint64_t)name.outer);
}

/* A copy of `text`; or else Class_N, or with a number of UINT64_MAX, Default__Class; or null. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static const char *hf_new_text(hf_registry *r, const char *text, const hf_class *type,
                               uint64_t number)
{
    char suffix[24] = "";
    const char *prefix = !text && number == UINT64_MAX ? "Default__" : "";
    if (!text && number != UINT64_MAX)
        (void)snprintf(suffix, sizeof suffix, "_%llu", (unsigned long long)number);
    text = text ? text : type->name;
    size_t size = strlen(prefix) + strlen(text) + strlen(suffix) + 1;
    char *copy = hf_reallocate(HF_ALLOCATOR_OF(r), NULL, 0, size, 1);
    if (copy)
        (void)snprintf(copy, size, "%s%s%s", prefix, text, suffix);
    return copy;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_free_text(hf_registry *r, const char *text)
{
    hf_release(HF_ALLOCATOR_OF(r), (char *)text, strlen(text) + 1, 1);
}

/* Writes what a caller asked to be told. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_tell_name(const char **names, int64_t place, const char *text)
{
    if (names)
        names[place] = text;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_tell_refusal(hf_refusal *place, hf_refusal refusal)
{
    if (place)
        *place = refusal;
}

/* ---- Classes, and fields at their offsets ---- */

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

/* ---- Callbacks ---- */

/*@ terminates \true; exits \false;
    assigns \nothing; */
void *hf_registry_context(hf_registry *r)
{
    return HF_HOUSING(r)->context;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static bool hf_in_constructor(hf_registry *r)
{
    return HF_HOUSING(r)->constructors > 0;
}

/* Runs the callbacks of a class and its ancestors, and returns whether all are ready. They may call
 * any function but those that collect, and each of those is proved to keep this contract. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r); */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the class, which hf_is_sound bounds */
static bool hf_call(hf_registry *r, hf_object *object, const hf_class *type, hf_event event)
{
    hf_housing *h = HF_HOUSING(r);
    bool is_ready = true;
    if (event == HF_CONSTRUCT && type->parent)
        hf_call(r, object, type->parent, event);
    h->callbacks++;
    h->constructors += event == HF_CONSTRUCT;
    if (event == HF_CONSTRUCT && type->construct)
        type->construct(r, object);
    for (; type && event != HF_CONSTRUCT; type = type->parent) {
        if (event == HF_BEGIN_DESTROY && type->begin_destroy)
            type->begin_destroy(r, object);
        if (event == HF_IS_READY && type->is_ready)
            is_ready = is_ready && type->is_ready(r, object);
        if (event == HF_FINISH_DESTROY && type->finish_destroy)
            type->finish_destroy(r, object);
    }
    h->constructors -= event == HF_CONSTRUCT;
    h->callbacks--;
    return is_ready;
}

/* Runs the `report` callbacks of an object's class and its ancestors. */
/*@ requires shaped: hf_shaped(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r); */
static inline void hf_run_reports(hf_registry *r, hf_object *object, int64_t scanning)
{
    hf_housing *h = HF_HOUSING(r);
    for (const hf_class *type = object->type; type; type = type->parent) {
        if (type->report) {
            r->scanning = scanning;
            h->callbacks++, h->is_reporting = true;
            type->report(r, object);
            h->callbacks--, h->is_reporting = false;
        }
    }
}

/* Each of these three acts as the calls to hf_registry_report that its callbacks make. */
/*@ requires marking: hf_marking(r) && hf_marked(r, i) && object == HF_RECORD(r, i).object;
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures reported: \forall integer j;
      hf_reports(hf_targets, HF_RECORD(r, i).object, j) && hf_is_live(r, j) ==> hf_marked(r, j); */
static inline void hf_call_reports(hf_registry *r, int32_t i, hf_object *object)
{
    hf_run_reports(r, object, i);
}

/*@ requires shaped: hf_shaped(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures steady: hf_steady{Old, Here}(r); */
static void hf_call_last_reports(hf_registry *r, int32_t i)
{
    hf_run_reports(r, entries_at(&r->table, i)->value.object, HF_UNMARKED);
}

/*@ requires marking: hf_marking(r);
    terminates \true; exits \false;
    assigns HF_MARKS(r);
    ensures marking: hf_marking(r) && hf_marked_more{Old, Here}(r);
    ensures reported: \forall integer j;
      hf_referencers_report(hf_targets, j) && hf_is_live(r, j) ==> hf_marked(r, j); */
static void hf_call_referencers(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    h->callbacks++, h->is_reporting = true;
    HF_SET_FOR_EACH (referencers, it, &h->referencers) {
        const hf_referencer *each = *referencers_at(&h->referencers, it.index);
        r->scanning = HF_FROM_REFERENCER - (int64_t)it.index;
        each->report(r, each->context);
    }
    r->scanning = HF_FROM_REFERENCER - (int64_t)referencers_max_index(&h->referencers);
    for (const hf_referencer *each = h->unhoused; each; each = each->next_, r->scanning--)
        each->report(r, each->context);
    h->callbacks--, h->is_reporting = false;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_lock_to_report(hf_registry *r, const char *function)
{
    hf_take_turn(r);
    hf_require(r, HF_HOUSING(r)->is_reporting, function,
               "no references were asked for: expected to be inside a report callback");
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static const char *hf_referencer_name(hf_registry *r, int64_t from)
{
    hf_housing *h = HF_HOUSING(r);
    int64_t number = HF_FROM_REFERENCER - from, housed = referencers_max_index(&h->referencers);
    if (number < housed)
        return (*referencers_at(&h->referencers, (int32_t)number))->name;
    const hf_referencer *each = h->unhoused;
    for (; number > housed; number--)
        each = each->next_;
    return each->name;
}

/* Adds a referencer, or removes it. Neither fails for lack of memory. */
/*@ terminates \true; exits \false;
    assigns hf_targets; */
static void hf_enlist(hf_registry *r, const char *function, hf_referencer *referencer, bool adds)
{
    hf_housing *h = HF_HOUSING(r);
    hf_referencer **place = &h->unhoused;
    while (*place && *place != referencer)
        place = &(*place)->next_;
    hf_require(r, referencer && referencer->name && referencer->report, function,
               "the referencer is incomplete: expected a name and a callback");
    hf_require(r, adds == !(*place || referencers_contains(&h->referencers, referencer)), function,
               adds ? "the referencer is there already: expected a new one"
                    : "the referencer is not there: expected one that was added");
    if (*place) {
        *place = referencer->next_;
    } else if (!adds) {
        referencers_remove(&h->referencers, referencer);
    } else if (referencers_add(&h->referencers, referencer) == HF_NONE) {
        referencer->next_ = NULL;
        *place = referencer;
    }
}
