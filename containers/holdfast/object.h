/* A registry of objects with a garbage collector, like Unreal Engine's GUObjectArray. Link with
 * libholdfast.a and -pthread. docs/object.md has the rest.
 *
 * An object that is passed in must be in that registry. Only the thread that made the registry may
 * call these without a guard. */
#ifndef HF_OBJECT_H
#define HF_OBJECT_H

#include "object/types.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "object/create.h" /* hf_registry_create */

/* Destroys every object, then the registry, which may be null. Returns false if some object is not
 * ready to be finished: call it again later. No object can be made in between.
 * Cost: O(n). May fail. */
bool hf_registry_destroy(hf_registry *r);

/* What was given to hf_registry_create. Cost: O(1). */
void *hf_registry_context(hf_registry *r);

/* ---- Making and naming ---- */

/* Returns the new object, or null with nothing made. `refusal` may be null; else it gets the
 * reason. Cost: amortised O(k). May fail. */
hf_object *hf_registry_new_object(hf_registry *r, hf_object_spec spec, hf_refusal *refusal);

/* The object that those of a class start from. It is made on first use, so this may return null.
 * Cost: amortised O(k). May fail. */
hf_object *hf_registry_default_object(hf_registry *r, const hf_class *type);

/* Gives an object another outer, another name, or both. Null keeps either.
 * Cost: amortised O(depth). May fail. */
bool hf_registry_rename(hf_registry *r, hf_object *object, hf_object *outer, const char *name,
                        hf_refusal *refusal);

/* The reason in words. Cost: O(1). */
const char *hf_refusal_message(hf_refusal refusal);

/* ---- Looking up ---- */

/* The outer of every object that was given none. Cost: O(1). */
hf_object *hf_registry_transient_package(hf_registry *r);

/* The object of that name in `outer`, or in the transient package if that is null; or null.
 * Cost: O(1). */
hf_object *hf_registry_find_object(hf_registry *r, hf_object *outer, const char *name);

/* The object with the lowest index above that of `previous`, which may be null. A `type` admits
 * only that class and its heirs, and an `outer` only the objects directly in it. It passes over
 * default objects, and those that are pending kill or dying. Cost: expected O(log n). */
hf_object *hf_registry_next(hf_registry *r, hf_object *previous, const hf_class *type,
                            hf_object *outer);

hf_object *hf_registry_step_(hf_registry *r, hf_object_walk walk);

/* Visits what hf_registry_next would. The body may make, rename, kill and collect any object, the
 * current one and `outer` too. `type` and `outer` are evaluated once. */
#define HF_OBJECT_FOR_EACH(object, r, type, outer)                                              \
    for (hf_object_walk object##_walk_ = {r, type, hf_registry_weak(r, outer), HF_NONE};        \
         object##_walk_.registry; object##_walk_.registry = NULL)                               \
        for (hf_object * object;                                                                \
             ((object) = hf_registry_step_(object##_walk_.registry, object##_walk_)) != NULL && \
             (object##_walk_.index = (object)->index) != HF_NONE;)

/* How many objects are not yet freed. Cost: O(1). */
int32_t hf_registry_num(hf_registry *r);

/* Every index is lower than this. Cost: O(1). */
int32_t hf_registry_max_index(hf_registry *r);

/* The object with that index, which may be any number, even if it is dying; or null. Cost: O(1). */
hf_object *hf_registry_at(hf_registry *r, int32_t index);

/* The object's name. The text lasts until the object is renamed or freed. Cost: O(1). */
const char *hf_registry_name(hf_registry *r, hf_object *object);

/* The object that this one is in, or null for the transient package. Cost: O(1). */
hf_object *hf_registry_outer(hf_registry *r, hf_object *object);

/* The external package of the object, or of its nearest outer that has one; else the transient one.
 * Cost: O(depth). */
hf_object *hf_registry_package(hf_registry *r, hf_object *object);

/* A sum of the HF_OBJECT_ flags. Cost: O(1). */
int32_t hf_registry_flags(hf_registry *r, hf_object *object);

/* Whether `object`, which may be null, is of that class or of an heir to it. Cost: O(depth). */
bool hf_object_is_a(const hf_object *object, const hf_class *type);

/* The first index at or after `from` whose object is of that class or of an heir, or HF_NONE.
 * Cost: O(k * depth). */
int32_t hf_objects_find_item_by_class(const hf_objects *objects, int32_t from,
                                      const hf_class *type);

/* A handle that keeps nothing alive. `object` may be null. Cost: O(1). */
hf_weak hf_registry_weak(hf_registry *r, hf_object *object);

/* The handle's own object, or null once that is pending kill or collected. Cost: O(1). */
hf_object *hf_registry_resolve(hf_registry *r, hf_weak weak);

/* ---- Keeping and killing ---- */

/* Makes the object a root. It must not be pending kill or dying. Cost: O(1). */
void hf_registry_add_to_root(hf_registry *r, hf_object *object);

/* Undoes hf_registry_add_to_root. Cost: O(1). */
void hf_registry_remove_from_root(hf_registry *r, hf_object *object);

/* Lets an object that was made on another thread be collected. Cost: O(1). */
void hf_registry_clear_async(hf_registry *r, hf_object *object);

/* Hides the object at once, and has the next collection destroy it. It must not be rooted, native,
 * async, permanent or a default object. Cost: O(1). */
void hf_registry_mark_pending_kill(hf_registry *r, hf_object *object);

/* Objects that are made from now until the pool is closed are never collected. Cost: O(1). */
void hf_registry_open_permanent_pool(hf_registry *r);

/* Later objects may be collected again. Cost: O(1). */
void hf_registry_close_permanent_pool(hf_registry *r);

/* Has each collection ask the referencer for its references. It must stay where it is until it is
 * removed, or the registry is destroyed. Cost: amortised O(1). */
void hf_registry_add_referencer(hf_registry *r, hf_referencer *referencer);

/* Undoes hf_registry_add_referencer. Cost: O(1). */
void hf_registry_remove_referencer(hf_registry *r, hf_referencer *referencer);

/* For a `report` callback: keeps the object at `*reference`, or nulls that if it is pending kill.
 * Cost: O(1). */
void hf_registry_report(hf_registry *r, hf_object **reference);

/* ---- Collecting ---- */

/* Condemns every object that is not reachable, then purges. An earlier purge need not be done. It
 * never allocates. Not for a callback, or for a thread that holds a guard.
 * Cost: O(n + references). Invalidates pointers. */
bool hf_registry_collect(hf_registry *r, int64_t budget);

/* Takes at most `budget` steps towards freeing the condemned: each begins, finishes or frees one
 * object, or finds it not ready. Returns whether all are freed.
 * Cost: amortised O(budget). Invalidates pointers. */
bool hf_registry_purge(hf_registry *r, int64_t budget);

/* Returns the length of a shortest chain of references to the object, or 0 if the next collection
 * would condemn it. Writes up to `count` of its names, from the root or the referencer on.
 * Cost: O(n + references). */
int32_t hf_registry_why_alive(hf_registry *r, hf_object *object, int32_t count, const char **names);

/* ---- Other threads ---- */

/* While a thread holds a guard, every other thread's calls wait, and so no collection starts.
 * Guards may nest. Cost: O(1). */
void hf_registry_enter_guard(hf_registry *r);

/* Undoes one hf_registry_enter_guard. Cost: O(1). */
void hf_registry_leave_guard(hf_registry *r);

#ifdef __cplusplus
}
#endif

#endif
