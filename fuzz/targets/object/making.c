/* The operations that make, name and look up objects. */
#include "targets/object/fixture.h"

#include <holdfast/object.h>

/* One of these is also a name that the registry generates. */
static const char *const wanted_names[] = {NULL, "a", "b", "c", "Node_1"};

HF_FUZZ_ARGUMENT(a_name, "name")
{
    return hf_fuzz_between(0, sizeof wanted_names / sizeof *wanted_names - 1);
}

HF_FUZZ_ARGUMENT(some_flags, "flags")
{
    return hf_fuzz_between(0, 7);
}

HF_FUZZ_ARGUMENT(a_class_or_none, "base")
{
    return hf_fuzz_between(-1, HF_CLASSES - 1);
}

static bool is_doomed(int index)
{
    return index >= 0 && !hf_world_is_live(&world, index);
}

static hf_refusal vet(hf_thing thing, const char *name, int original, int base)
{
    if (base >= 0 && !hf_world_inherits(thing.type, base))
        return HF_REFUSED_BASE;
    if (is_doomed(thing.outer) || is_doomed(thing.package) || is_doomed(original))
        return HF_REFUSED_DOOMED;
    if (!hf_world_inherits(world.things[original].type, thing.type))
        return HF_REFUSED_TEMPLATE;
    return name && hf_world_find(&world, thing.outer, name) >= 0 ? HF_REFUSED_NAME_TAKEN
                                                                 : HF_NOT_REFUSED;
}

/* The number in a generated name is the registry's choice, but no other object may have that name.
 */
static void adopt_name(int index)
{
    hf_thing *thing = &world.things[index];
    char name[sizeof thing->name];
    int length = snprintf(name, sizeof name, "%s_", class_names[thing->type]);
    HF_FUZZ_EXPECT("name", true, RUN_WITH(name, OBJECT_NAME_STARTS, index));
    (void)snprintf(name + length, sizeof name - (size_t)length, "%d",
                   (int)RUN(OBJECT_NAME_NUMBER, index));
    int holder = hf_world_find(&world, thing->outer, name);
    if (holder >= 0)
        HF_FUZZ_EXPECT("unique_name", holder, index);
    memcpy(thing->name, name, sizeof name);
}

static void check_made(const int *made, int count)
{
    for (int m = 0; m < count; m++) {
        HF_FUZZ_EXPECT("index", made[m], RUN(OBJECT_AT, made[m]));
        const hf_thing *thing = &world.things[made[m]];
        /* A name may have met one that was generated earlier in this call. */
        if (!thing->name[0] || hf_world_find(&world, thing->outer, thing->name) != made[m] ||
            (m > 0 && !RUN_WITH(thing->name, OBJECT_IS_NAMED, made[m])))
            adopt_name(made[m]);
        if (m > 0 && thing->type != HF_PACKAGE && world.things[thing->outer].type != HF_PACKAGE)
            HF_FUZZ_EXPECT("construct_order", true,
                           RUN(OBJECT_CONSTRUCTED_BEFORE, made[m], thing->outer));
    }
}

/* Checks the call, which is made only if the model has room for its result. */
static int make_with(object_function function, object_arguments arguments, hf_thing thing)
{
    static hf_world after;
    int original = arguments.n[3] < 0 ? defaults[thing.type] : (int)arguments.n[3];
    int made[HF_WORLD_OBJECTS], count = 0;
    hf_refusal refusal = vet(thing, arguments.text, original, (int)arguments.n[5]);
    thing.is_permanent = world.pool_is_open;
    if (refusal == HF_NOT_REFUSED) {
        after = world;
        bool resets = arguments.n[2] & HF_TRANSIENTS_FROM_DEFAULT;
        count = hf_world_instantiate(&after, thing, original, resets ? defaults : NULL, made);
    }
    if (count < 0) {
        skip_step();
        return -1;
    }
    int64_t result = call(function, arguments);
    if (last_heap.refuses_growth)
        refusal = HF_REFUSED_MEMORY;
    HF_FUZZ_EXPECT("result", refusal == HF_NOT_REFUSED ? made[0] : -1, result);
    HF_FUZZ_EXPECT("refusal", refusal, RUN(OBJECT_REFUSAL, 0));
    if (refusal != HF_NOT_REFUSED)
        return -1;
    world = after;
    check_made(made, count);
    return made[0];
}

int make_object(int type, int outer, const char *name, int flags, int original, int package,
                int base)
{
    if (!is_usable_or_none(outer) || !is_usable_or_none(original) || !is_usable_or_none(package)) {
        skip_step();
        return -1;
    }
    hf_thing thing = hf_world_blank(type, outer < 0 ? 0 : outer, name ? name : "");
    thing.package = package;
    thing.is_root = flags & HF_MARK_AS_ROOT;
    thing.is_native = flags & HF_MARK_AS_NATIVE;
    return make_with(
        OBJECT_NEW, (object_arguments){{type, outer, flags, original, package, base}, name}, thing);
}

OPERATION(0, new_object, NULL, &a_class, &an_object_or_none, &a_name)
{
    make_object((int)arguments[0], (int)arguments[1], wanted_names[arguments[2]], 0, -1, -1, -1);
}

/* The objects are the outer, the template and the package. */
OPERATION(1, new_object_with, NULL, &a_class, &an_object_or_none, &a_name, &some_flags,
          &an_object_or_none, &an_object_or_none, &a_class_or_none)
{
    make_object((int)arguments[0], (int)arguments[1], wanted_names[arguments[2]], (int)arguments[3],
                (int)arguments[4], (int)arguments[5], (int)arguments[6]);
}

/* The choice is whether transient fields come from the default object. */
OPERATION(2, new_object_like, NULL, &an_object, &a_choice)
{
    int original = (int)arguments[0];
    if (is_usable(original) && world.things[original].type != HF_PACKAGE)
        make_object(world.things[original].type, -1, NULL,
                    arguments[1] ? HF_TRANSIENTS_FROM_DEFAULT : 0, original, -1, -1);
    else
        skip_step();
}

OPERATION(3, new_object_on_other_thread, NULL, &a_class)
{
    hf_thing thing = hf_world_blank((int)arguments[0], 0, "");
    thing.is_async = true;
    make_with(OBJECT_NEW_ASYNC, (object_arguments){{arguments[0], -1, 0, -1, -1, -1}, NULL}, thing);
}

static hf_refusal vet_rename(int index, int outer, const char *name)
{
    const hf_thing *thing = &world.things[index];
    if (index == 0 || thing->is_default)
        return HF_REFUSED_FIXED_NAME;
    if (is_doomed(index) || (outer != thing->outer && is_doomed(outer)))
        return HF_REFUSED_DOOMED;
    if (hf_world_is_inside(&world, outer, index))
        return HF_REFUSED_CYCLE;
    int holder = hf_world_find(&world, outer, name);
    return holder >= 0 && holder != index ? HF_REFUSED_NAME_TAKEN : HF_NOT_REFUSED;
}

OPERATION(4, rename, NULL, &an_object, &an_object_or_none, &a_name)
{
    if (!is_usable(arguments[0]) || !is_usable_or_none(arguments[1])) {
        skip_step();
        return;
    }
    hf_thing *thing = &world.things[arguments[0]];
    const char *wanted = wanted_names[arguments[2]];
    int outer = arguments[1] < 0 ? thing->outer : (int)arguments[1];
    hf_refusal refusal = vet_rename((int)arguments[0], outer, wanted ? wanted : thing->name);
    int64_t result = RUN_WITH(wanted, OBJECT_RENAME, arguments[0], arguments[1]);
    if (last_heap.refuses_growth)
        refusal = HF_REFUSED_MEMORY;
    HF_FUZZ_EXPECT("result", refusal == HF_NOT_REFUSED, result);
    HF_FUZZ_EXPECT("refusal", refusal, RUN(OBJECT_REFUSAL, 0));
    if (result)
        thing->outer = outer;
    if (result && wanted)
        (void)snprintf(thing->name, sizeof thing->name, "%s", wanted);
}

OPERATION(5, find_object, NULL, &an_object_or_none, &a_name)
{
    const char *name = arguments[1] ? wanted_names[arguments[1]] : "Default__Node";
    if (is_usable_or_none(arguments[0]))
        HF_FUZZ_EXPECT("result",
                       hf_world_find(&world, arguments[0] < 0 ? 0 : (int)arguments[0], name),
                       RUN_WITH(name, OBJECT_FIND, arguments[0]));
    else
        skip_step();
}

static bool is_of(int index, int64_t type)
{
    return index >= 0 && (type < 0 || hf_world_inherits(world.things[index].type, (int)type));
}

OPERATION(6, iterate, NULL, &a_class_or_none, &an_object_or_none)
{
    int64_t type = arguments[0], outer = is_usable(arguments[1]) ? arguments[1] : -1, previous = -1;
    int count = 0;
    for (int i = 0; i < world.indices.end; i++) {
        if (hf_world_is_live(&world, i) && !world.things[i].is_default && is_of(i, type) &&
            (outer < 0 || world.things[i].outer == outer)) {
            HF_FUZZ_EXPECT("result", i, RUN(OBJECT_NEXT, previous, type, outer));
            previous = i;
            count++;
        }
    }
    HF_FUZZ_EXPECT("result", -1, RUN(OBJECT_NEXT, previous, type, outer));
    HF_FUZZ_EXPECT("loop", count, RUN(OBJECT_COUNT, type, outer));
}

HF_FUZZ_ARGUMENT(a_start, "from")
{
    return hf_fuzz_between(0, HF_WORLD_LIST);
}

/* In that object's plain list. */
OPERATION(7, find_item_by_class, NULL, &an_object, &a_start, &a_class)
{
    if (!is_usable(arguments[0]) || !is_of((int)arguments[0], HF_NODE)) {
        skip_step();
        return;
    }
    const hf_references *list = &world.things[arguments[0]].fields[HF_PLAIN_LIST];
    int64_t place = arguments[1];
    while (place < list->num && !is_of(list->to[place], arguments[2]))
        place++;
    HF_FUZZ_EXPECT("result", place < list->num ? place : -1,
                   RUN(OBJECT_FIND_ITEM, arguments[0], arguments[1], arguments[2]));
}
