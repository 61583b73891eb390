/* The `object` target. After each step it compares every object, reference and weak handle. */
#include "targets/object/fixture.h"

#include <holdfast/object.h>

hf_fuzz_operations object_operations;
hf_world world;
int defaults[HF_CLASSES];
struct handle handles_held[HANDLES];
const char *const class_names[] = {"Leaf", "Node", "Heir", "Package"};

HF_FUZZ_ARGUMENT(an_object, "object")
{
    return (hf_fuzz_range){.high = world.indices.end - 1, .mark = 1 + HF_CLASSES};
}

HF_FUZZ_ARGUMENT(an_object_or_none, "other")
{
    return (hf_fuzz_range){.low = -1, .high = world.indices.end - 1, .mark = 1 + HF_CLASSES};
}

HF_FUZZ_ARGUMENT(a_class, "class")
{
    return hf_fuzz_between(0, HF_CLASSES - 1);
}

HF_FUZZ_ARGUMENT(a_choice, "whether")
{
    return hf_fuzz_between(0, 1);
}

bool is_usable(int64_t index)
{
    return hf_world_has(&world, index) && world.things[index].state < HF_IS_CONDEMNED;
}

bool is_usable_or_none(int64_t index)
{
    return index < 0 || is_usable(index);
}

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
    forget_everything();
    memset(handles_held, 0, sizeof handles_held);
    hf_world_start(&world);
    HF_FUZZ_EXPECT("result", true, RUN(OBJECT_CREATE, 0));
    for (int type = 0; type < HF_CLASSES; type++) {
        hf_thing thing = hf_world_blank(type, 0, "");
        (void)snprintf(thing.name, sizeof thing.name, "Default__%s", class_names[type]);
        thing.is_default = thing.is_native = true;
        thing.payload = type == HF_LEAF ? 0 : 7;
        defaults[type] = hf_world_add(&world, thing);
        HF_FUZZ_EXPECT("result", defaults[type], RUN(OBJECT_DEFAULT, type));
    }
    return &world;
}

static void destroy(void *state)
{
    (void)state;
    for (int i = 0; i < world.indices.end; i++)
        if (hf_world_has(&world, i) && world.things[i].is_busy)
            RUN(OBJECT_SET_BUSY, i, false);
    HF_FUZZ_EXPECT("result", true, RUN(OBJECT_DESTROY, 0));
    for (int i = 0; i < world.indices.end; i++) {
        if (hf_world_has(&world, i) && world.things[i].type != HF_PACKAGE) {
            HF_FUZZ_EXPECT("begin_destroy", 1, RUN(OBJECT_BEGUN, i));
            HF_FUZZ_EXPECT("finish_destroy", 1, RUN(OBJECT_FINISHED, i));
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
    HF_FUZZ_EXPECT("payload", thing->payload, RUN(OBJECT_PAYLOAD, i));
    for (int f = 0; f < HF_FIELDS; f++) {
        if (f == HF_PLAIN_LIST || f == HF_INSTANCED_LIST)
            HF_FUZZ_EXPECT("list", thing->fields[f].num, RUN(OBJECT_LIST_NUM, i, f));
        for (int k = 0; k < thing->fields[f].num; k++)
            HF_FUZZ_EXPECT("reference", thing->fields[f].to[k], RUN(OBJECT_TARGET, i, f, k));
    }
}

static void check_object(int i, const hf_thing *thing)
{
    HF_FUZZ_EXPECT("name", true, RUN_WITH(thing->name, OBJECT_IS_NAMED, i));
    if (thing->type != HF_PACKAGE) {
        HF_FUZZ_EXPECT("construct", 1, RUN(OBJECT_CONSTRUCTED, i));
        HF_FUZZ_EXPECT("begin_destroy", thing->state >= HF_HAS_BEGUN, RUN(OBJECT_BEGUN, i));
        HF_FUZZ_EXPECT("finish_destroy", thing->state == HF_HAS_FINISHED, RUN(OBJECT_FINISHED, i));
    }
    if (!is_usable(i))
        return;
    HF_FUZZ_EXPECT("outer", thing->outer, RUN(OBJECT_OUTER, i));
    HF_FUZZ_EXPECT("package", hf_world_package(&world, i), RUN(OBJECT_PACKAGE, i));
    HF_FUZZ_EXPECT("class", hf_world_inherits(thing->type, HF_NODE), RUN(OBJECT_IS_A, i, HF_NODE));
    if (i > 0)
        HF_FUZZ_EXPECT("find", hf_world_find(&world, thing->outer, thing->name),
                       RUN_WITH(thing->name, OBJECT_FOUND, thing->outer));
    if (hf_world_inherits(thing->type, HF_NODE))
        check_fields(i, thing);
}

static void check(void *state)
{
    (void)state;
    for (int i = 0; i <= world.indices.end; i++) {
        HF_FUZZ_EXPECT("index", hf_world_has(&world, i) ? i : -1, RUN(OBJECT_AT, i));
        if (hf_world_has(&world, i))
            HF_FUZZ_EXPECT("flags", flags_of(&world.things[i]), RUN(OBJECT_FLAGS, i));
    }
    HF_FUZZ_EXPECT("num", hf_sparse_num(&world.indices), RUN(OBJECT_NUM, 0));
    for (int i = 0; i < world.indices.end; i++)
        if (hf_world_has(&world, i))
            check_object(i, &world.things[i]);
    for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
        HF_FUZZ_EXPECT("reference", world.outside[k], RUN(OBJECT_HELD, k));
    for (int k = 0; k < HANDLES; k++) {
        struct handle held = handles_held[k];
        bool is_own =
            hf_world_is_live(&world, held.index) && world.things[held.index].serial == held.serial;
        HF_FUZZ_EXPECT("weak_handle", is_own ? held.index : -1, RUN(OBJECT_RESOLVE, k));
    }
}

/* The flags of each index, and 0 for a free one too. */
static void show(void *state)
{
    hf_item expected[HF_WORLD_OBJECTS], actual[HF_WORLD_OBJECTS];
    (void)state;
    for (int i = 0; i < world.indices.end; i++) {
        expected[i] = hf_world_has(&world, i) ? (hf_item)flags_of(&world.things[i]) : 0;
        actual[i] = RUN(OBJECT_AT, i) >= 0 ? (hf_item)RUN(OBJECT_FLAGS, i) : 0;
    }
    hf_fuzz_show_number("objects", hf_sparse_num(&world.indices), RUN(OBJECT_NUM, 0));
    hf_fuzz_show_items("flags", (size_t)world.indices.end, expected, (size_t)world.indices.end,
                       actual);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)hf_sparse_num(&world.indices);
}

HF_FUZZ_TARGET(object) = {
    .operations = &object_operations,
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .fails_allocations = true,
};
