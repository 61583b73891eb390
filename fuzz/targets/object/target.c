/* The `object` target. After each step it compares every object, reference and weak handle. */
#include "models/objects.h"
#include "targets/shared/heap.h"

#include <holdfast/object.h>
#include <pthread.h>

#include "targets/object/classes.h"
#include "targets/object/fixture.h"

#include "targets/object/making.h"

#include "targets/object/collecting.h"
#include "targets/object/graph.h"

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_declare("#include <src/object.c>");
    hf_fuzz_borrow("targets/object/classes.h");
}

static void *create(const unsigned *settings)
{
    (void)settings;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    memset(events, 0, sizeof events);
    memset(handles, 0, sizeof handles);
    outside[0] = outside[1] = NULL;
    moment = 0;
    memset(handles_held, 0, sizeof handles_held);
    hf_world_start(&world);
    HF_FUZZ_EXPECT("result", true,
                   HF_FUZZ_CALL((r = create_watched(tracked_allocator(1))) != NULL));
    for (int type = 0; type < HF_CLASSES; type++) {
        hf_thing thing = hf_world_blank(type, 0, "");
        (void)snprintf(thing.name, sizeof thing.name, "Default__%s", class_names[type]);
        thing.is_default = thing.is_native = true;
        thing.payload = type == HF_LEAF ? 0 : 7;
        defaults[type] = hf_world_add(&world, thing);
        HF_FUZZ_EXPECT("result", defaults[type],
                       HF_FUZZ_CALL(index_of(hf_registry_default_object(r, class_of(type))), type));
    }
    return &world;
}

static void destroy(void *state)
{
    (void)state;
    for (int i = 0; i < world.indices.end; i++)
        if (exists(i) && world.things[i].is_busy)
            HF_FUZZ_CALL(events[i].is_busy = false, i);
    HF_FUZZ_EXPECT("result", true, HF_FUZZ_CALL(hf_registry_destroy(r)));
    for (int i = 0; i < world.indices.end; i++) {
        if (exists(i) && world.things[i].type != HF_PACKAGE) {
            HF_FUZZ_EXPECT("begin_destroy", 1, times_begun(i));
            HF_FUZZ_EXPECT("finish_destroy", 1, times_finished(i));
        }
    }
}

static int flags_of(const hf_thing *thing)
{
    if (thing->state != HF_IS_LIVE)
        return thing->state == HF_IS_KILLED ? HF_OBJECT_PENDING_KILL : HF_OBJECT_DYING;
    return thing->is_root * HF_OBJECT_ROOT + thing->is_native * HF_OBJECT_NATIVE +
           thing->is_async * HF_OBJECT_ASYNC + thing->is_permanent * HF_OBJECT_PERMANENT +
           thing->is_default * HF_OBJECT_DEFAULT;
}

static void check_fields(int i, const hf_thing *thing)
{
    HF_FUZZ_EXPECT("payload", thing->payload, HF_FUZZ_QUERY(node_at(i)->payload, i));
    for (int f = 0; f < HF_FIELDS; f++) {
        if (f == HF_PLAIN_LIST || f == HF_INSTANCED_LIST)
            HF_FUZZ_EXPECT("list", thing->fields[f].num,
                           HF_FUZZ_QUERY(hf_objects_num(list_of(i, f)), i, f));
        for (int k = 0; k < thing->fields[f].num; k++)
            HF_FUZZ_EXPECT("reference", thing->fields[f].to[k],
                           HF_FUZZ_QUERY(index_of(*field_of(i, f, k)), i, f, k));
    }
}

static void check_object(int i, const hf_thing *thing)
{
    const char *name = thing->name;
    int outer = thing->outer;
    HF_FUZZ_EXPECT("name", true, HF_FUZZ_QUERY(strcmp(name_of(i), name) == 0, i, name));
    if (thing->type != HF_PACKAGE) {
        HF_FUZZ_EXPECT("construct", 1, HF_FUZZ_QUERY(events[i].constructed, i));
        HF_FUZZ_EXPECT("begin_destroy", thing->state >= HF_HAS_BEGUN, times_begun(i));
        HF_FUZZ_EXPECT("finish_destroy", thing->state == HF_HAS_FINISHED, times_finished(i));
    }
    if (!is_usable(i))
        return;
    HF_FUZZ_EXPECT("outer", thing->outer, HF_FUZZ_QUERY(index_of(hf_registry_outer(r, at(i))), i));
    HF_FUZZ_EXPECT("package", hf_world_package(&world, i),
                   HF_FUZZ_QUERY(index_of(hf_registry_package(r, at(i))), i));
    HF_FUZZ_EXPECT("class", hf_world_inherits(thing->type, HF_NODE),
                   HF_FUZZ_QUERY(hf_object_is_a(at(i), &classes[1]), i));
    if (i > 0)
        HF_FUZZ_EXPECT(
            "find", hf_world_find(&world, outer, name),
            HF_FUZZ_QUERY(index_of(hf_registry_find_object(r, at(outer), name)), outer, name));
    if (hf_world_inherits(thing->type, HF_NODE))
        check_fields(i, thing);
}

static void check(void *state)
{
    (void)state;
    for (int i = 0; i <= world.indices.end; i++) {
        HF_FUZZ_EXPECT("index", exists(i) ? i : -1, index_at(i));
        if (exists(i))
            HF_FUZZ_EXPECT("flags", flags_of(&world.things[i]),
                           HF_FUZZ_QUERY(hf_registry_flags(r, at(i)), i));
    }
    HF_FUZZ_EXPECT("num", hf_sparse_num(&world.indices), HF_FUZZ_QUERY(hf_registry_num(r)));
    for (int i = 0; i < world.indices.end; i++)
        if (exists(i))
            check_object(i, &world.things[i]);
    for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
        HF_FUZZ_EXPECT("reference", world.outside[k], HF_FUZZ_QUERY(index_of(outside[k]), k));
    for (int k = 0; k < HANDLES; k++) {
        struct handle held = handles_held[k];
        bool is_own = is_live(held.index) && world.things[held.index].serial == held.serial;
        HF_FUZZ_EXPECT("weak_handle", is_own ? held.index : -1,
                       HF_FUZZ_QUERY(index_of(hf_registry_resolve(r, handles[k])), k));
    }
}

/* The flags of each index, and 0 for a free one too. */
static void show(void *state)
{
    hf_item expected[HF_WORLD_OBJECTS], actual[HF_WORLD_OBJECTS];
    (void)state;
    for (int i = 0; i < world.indices.end; i++) {
        expected[i] = exists(i) ? (hf_item)flags_of(&world.things[i]) : 0;
        actual[i] = index_at(i) >= 0 ? (hf_item)hf_registry_flags(r, at(i)) : 0;
    }
    hf_fuzz_show_number("objects", hf_sparse_num(&world.indices), hf_registry_num(r));
    hf_fuzz_show_items("flags", (size_t)world.indices.end, expected, (size_t)world.indices.end,
                       actual);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)hf_sparse_num(&world.indices);
}

HF_FUZZ_TARGET(object) = {
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .fails_allocations = true,
};
