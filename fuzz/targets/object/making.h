/* Part of target.c: the operations that make, name and look up objects. */

/* The last is also a name that the registry generates. */
#define A_NAME HF_FUZZ_ONE_OF(NULL, "a", "b", "c", "Node_1")
#define A_CLASS_OR_NONE hf_fuzz_between(-1, HF_CLASSES - 1)

static bool is_doomed(int index)
{
    return index >= 0 && !is_live(index);
}

static hf_refusal vet(hf_thing thing, int original, int base)
{
    if (base >= 0 && !hf_world_inherits(thing.type, base))
        return HF_REFUSED_BASE;
    if (is_doomed(thing.outer) || is_doomed(thing.package) || is_doomed(original))
        return HF_REFUSED_DOOMED;
    if (!hf_world_inherits(world.things[original].type, thing.type))
        return HF_REFUSED_TEMPLATE;
    bool is_taken = thing.name[0] && hf_world_find(&world, thing.outer, thing.name) >= 0;
    return is_taken ? HF_REFUSED_NAME_TAKEN : HF_NOT_REFUSED;
}

/* The number in a generated name is the registry's choice, but no other object may have that name. */
static void adopt_name(int index)
{
    hf_thing *thing = &world.things[index];
    char name[sizeof thing->name];
    const char *start = name;
    size_t length = (size_t)snprintf(name, sizeof name, "%s_", class_names[thing->type]);
    HF_FUZZ_EXPECT(
        "name", true,
        HF_FUZZ_QUERY(strncmp(name_of(index), start, length) == 0, index, start, length));
    (void)snprintf(name + length, sizeof name - length, "%d",
                   (int)strtol(name_of(index) + length, NULL, 10));
    int holder = hf_world_find(&world, thing->outer, name);
    if (holder >= 0)
        HF_FUZZ_EXPECT("unique_name", holder, index);
    memcpy(thing->name, name, sizeof name);
}

static void check_made(const int *made, int count)
{
    for (int m = 0; m < count; m++) {
        int index = made[m];
        HF_FUZZ_EXPECT("index", index, index_at(index));
        const hf_thing *thing = &world.things[index];
        /* A name may have met one that was generated earlier in this call. */
        if (!thing->name[0] || hf_world_find(&world, thing->outer, thing->name) != index ||
            (m > 0 && strcmp(name_of(index), thing->name) != 0))
            adopt_name(index);
        int outer = thing->outer;
        if (m > 0 && thing->type != HF_PACKAGE && world.things[outer].type != HF_PACKAGE)
            HF_FUZZ_EXPECT(
                "construct_order", true,
                HF_FUZZ_QUERY(events[index].constructed_at < events[outer].constructed_at, index,
                              outer));
    }
}

/* What making an object must lead to. */
static struct {
    hf_refusal refusal;
    hf_world after;
    int made[HF_WORLD_OBJECTS], count;
} plan;

/* Returns whether the model has room for the result. */
static bool plan_to_make(hf_thing thing, int flags, int original, int base)
{
    original = original < 0 ? defaults[thing.type] : original;
    plan.refusal = vet(thing, original, base);
    if (plan.refusal != HF_NOT_REFUSED)
        return true;
    thing.is_permanent = world.pool_is_open;
    plan.after = world;
    const int *transients = flags & HF_TRANSIENTS_FROM_DEFAULT ? defaults : NULL;
    plan.count = hf_world_instantiate(&plan.after, thing, original, transients, plan.made);
    return plan.count >= 0;
}

static int expect_made(int result)
{
    hf_refusal expected = last_heap().refuses_growth ? HF_REFUSED_MEMORY : plan.refusal;
    HF_FUZZ_EXPECT("result", expected == HF_NOT_REFUSED ? plan.made[0] : -1, result);
    HF_FUZZ_EXPECT("refusal", expected, HF_FUZZ_QUERY(refusal));
    if (expected != HF_NOT_REFUSED)
        return -1;
    world = plan.after;
    check_made(plan.made, plan.count);
    return result;
}

/* Makes an object, and returns its index or -1. An outer, template, package or base may be -1. */
static int make_object(int type, int outer, const char *name, int flags, int original, int package,
                       int base)
{
    if (!is_usable_or_none(outer) || !is_usable_or_none(original) || !is_usable_or_none(package))
        return -1;
    hf_thing thing = hf_world_blank(type, outer < 0 ? 0 : outer, name ? name : "");
    thing.package = package;
    thing.is_root = flags & HF_MARK_AS_ROOT;
    thing.is_native = flags & HF_MARK_AS_NATIVE;
    if (!plan_to_make(thing, flags, original, base))
        return -1;
    return expect_made(HF_FUZZ_TRY(make(type, outer, name, flags, original, package, base), type,
                                   outer, name, flags, original, package, base));
}

HF_FUZZ_RULE(0, new_object, (int, type, A_CLASS), (int, outer, ANY_OBJECT_OR_NONE),
             (const char *, name, A_NAME))
{
    make_object(type, outer, name, 0, -1, -1, -1);
}

HF_FUZZ_RULE(1, new_object_with, (int, type, A_CLASS), (int, outer, ANY_OBJECT_OR_NONE),
             (const char *, name, A_NAME), (int, flags, hf_fuzz_between(0, 7)),
             (int, original, ANY_OBJECT_OR_NONE), (int, package, ANY_OBJECT_OR_NONE),
             (int, base, A_CLASS_OR_NONE))
{
    make_object(type, outer, name, flags, original, package, base);
}

static bool is_template(int64_t index)
{
    return is_usable(index) && world.things[index].type != HF_PACKAGE;
}

/* With `resets`, transient fields come from the default object. */
HF_FUZZ_RULE(2, new_object_like, (int, original, ANY_OBJECT), (bool, resets, A_CHOICE))
{
    if (is_template(original))
        make_object(world.things[original].type, -1, NULL, resets ? HF_TRANSIENTS_FROM_DEFAULT : 0,
                    original, -1, -1);
}

HF_FUZZ_RULE(3, new_object_on_other_thread, (int, type, A_CLASS))
{
    hf_thing thing = hf_world_blank(type, 0, "");
    thing.is_async = true;
    if (plan_to_make(thing, 0, -1, -1))
        expect_made(HF_FUZZ_TRY(make_on_other_thread(type)));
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

HF_FUZZ_RULE(4, rename, (int, object, ANY_OBJECT), (int, outer, ANY_OBJECT_OR_NONE),
             (const char *, name, A_NAME))
{
    if (!is_usable(object) || !is_usable_or_none(outer))
        return;
    hf_thing *thing = &world.things[object];
    int new_outer = outer < 0 ? thing->outer : outer;
    hf_refusal expected = vet_rename(object, new_outer, name ? name : thing->name);
    bool result = HF_FUZZ_TRY(hf_registry_rename(r, at(object), at(outer), name, &refusal));
    if (last_heap().refuses_growth)
        expected = HF_REFUSED_MEMORY;
    HF_FUZZ_EXPECT("result", expected == HF_NOT_REFUSED, result);
    HF_FUZZ_EXPECT("refusal", expected, HF_FUZZ_QUERY(refusal));
    if (result)
        thing->outer = new_outer;
    if (result && name)
        (void)snprintf(thing->name, sizeof thing->name, "%s", name);
}

#define A_NAME_TO_FIND HF_FUZZ_ONE_OF("Default__Node", "a", "b", "c", "Node_1")

HF_FUZZ_RULE(5, find_object, (int, outer, ANY_OBJECT_OR_NONE), (const char *, name, A_NAME_TO_FIND))
{
    if (is_usable_or_none(outer))
        HF_FUZZ_EXPECT("result", hf_world_find(&world, outer < 0 ? 0 : outer, name),
                       HF_FUZZ_TRY(index_of(hf_registry_find_object(r, at(outer), name))));
}

static bool is_of(int index, int type)
{
    return index >= 0 && (type < 0 || hf_world_inherits(world.things[index].type, type));
}

static void expect_next(int expected, int previous, int type, int outer)
{
    HF_FUZZ_EXPECT(
        "result", expected,
        HF_FUZZ_TRY(index_of(hf_registry_next(r, at(previous), class_of(type), at(outer))),
                    previous, type, outer));
}

HF_FUZZ_RULE(6, iterate, (int, type, A_CLASS_OR_NONE), (int, other, ANY_OBJECT_OR_NONE))
{
    int outer = is_usable(other) ? other : -1, previous = -1, count = 0;
    for (int i = 0; i < world.indices.end; i++) {
        if (is_live(i) && !world.things[i].is_default && is_of(i, type) &&
            (outer < 0 || world.things[i].outer == outer)) {
            expect_next(i, previous, type, outer);
            previous = i;
            count++;
        }
    }
    expect_next(-1, previous, type, outer);
    HF_FUZZ_EXPECT("loop", count, HF_FUZZ_TRY(count_each(type, outer), outer));
}

#define A_START hf_fuzz_between(0, HF_WORLD_LIST)

/* In that object's plain list. */
HF_FUZZ_RULE(7, find_item_by_class, (int, object, ANY_OBJECT), (int, from, A_START),
             (int, type, A_CLASS))
{
    if (!is_usable_node(object))
        return;
    const hf_references *list = &world.things[object].fields[HF_PLAIN_LIST];
    int place = from;
    while (place < list->num && !is_of(list->to[place], type))
        place++;
    HF_FUZZ_EXPECT(
        "result", place < list->num ? place : -1,
        HF_FUZZ_TRY(hf_objects_find_item_by_class(list_of(object, 4), from, class_of(type))));
}

HF_FUZZ_RULE(40, new_object_fitting, (int, type, A_CLASS), (int, outer, A_USABLE_OR_NONE),
             (const char *, name, A_NAME))
{
    HF_FUZZ_BODY(new_object)(state, type, outer, name);
}

HF_FUZZ_RULE(41, new_object_with_fitting, (int, type, A_CLASS), (int, outer, A_USABLE_OR_NONE),
             (const char *, name, A_NAME), (int, flags, hf_fuzz_between(0, 7)),
             (int, original, A_USABLE_OR_NONE), (int, package, A_USABLE_OR_NONE),
             (int, base, A_CLASS_OR_NONE))
{
    make_object(type, outer, name, flags, original, package, base);
}

HF_FUZZ_RULE(42, new_object_like_fitting, (int, original, AN_OBJECT_THAT(is_template)),
             (bool, resets, A_CHOICE))
{
    HF_FUZZ_BODY(new_object_like)(state, original, resets);
}

HF_FUZZ_RULE(44, rename_fitting, (int, object, AN_OBJECT_THAT(is_usable)),
             (int, outer, A_USABLE_OR_NONE), (const char *, name, A_NAME))
{
    HF_FUZZ_BODY(rename)(state, object, outer, name);
}

HF_FUZZ_RULE(45, find_object_fitting, (int, outer, A_USABLE_OR_NONE),
             (const char *, name, A_NAME_TO_FIND))
{
    HF_FUZZ_BODY(find_object)(state, outer, name);
}

HF_FUZZ_RULE(47, find_item_by_class_fitting, (int, object, AN_OBJECT_THAT(is_usable_node)),
             (int, from, A_START), (int, type, A_CLASS))
{
    HF_FUZZ_BODY(find_item_by_class)(state, object, from, type);
}
