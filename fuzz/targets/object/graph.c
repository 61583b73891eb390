/* The operations that build a graph, and say what is a root and what is to be killed. An operation
 * on an object that does not fit it does nothing. */
#include "targets/object/fixture.h"

HF_FUZZ_ARGUMENT(a_field, "field")
{
    return hf_fuzz_between(0, HF_FIELDS - 1);
}

/* A list gets one more reference, or if it is full, another first one. */
static void point(int64_t index, int64_t field, int64_t target)
{
    if (!is_usable(index) || !is_usable_or_none(target) ||
        !hf_world_has_field(world.things[index].type, (int)field)) {
        skip_step();
        return;
    }
    hf_references *references = &world.things[index].fields[field];
    if ((field == HF_PLAIN_LIST || field == HF_INSTANCED_LIST) && references->num < HF_WORLD_LIST) {
        int64_t result = RUN(OBJECT_PUSH, index, field, target);
        HF_FUZZ_EXPECT("result", last_heap.refuses_growth ? -1 : references->num, result);
        if (result >= 0)
            references->to[references->num++] = (int)target;
    } else {
        RUN(OBJECT_POINT, index, field, 0, target);
        references->to[0] = (int)target;
    }
}

OPERATION(10, point, NULL, &an_object, &a_field, &an_object_or_none)
{
    point(arguments[0], arguments[1], arguments[2]);
}

HF_FUZZ_ARGUMENT(a_length, "count")
{
    return hf_fuzz_between(1, 8);
}

HF_FUZZ_ARGUMENT(a_field_or_outer, "field")
{
    return hf_fuzz_between(0, HF_FIELDS);
}

/* Not one of the registry's own: new heirs, each of which that field of the one before refers to.
 * The last refers to the first if so chosen. For the field after the last, each is the next one's
 * outer. */
OPERATION(11, chain, NULL, &an_object, &a_length, &a_field_or_outer, &a_choice)
{
    int first = (int)arguments[0], last = first;
    bool nests = arguments[2] == HF_FIELDS;
    for (int64_t k = 0; k < arguments[1] && last >= 0; k++) {
        int next = make_object(HF_HEIR, nests ? last : -1, NULL, 0, -1, -1, -1);
        if (next >= 0 && !nests)
            point(last, arguments[2], next);
        last = next;
    }
    if (arguments[3] && last >= 0)
        point(nests ? first : last, nests ? HF_PLAIN_FIELD : arguments[2], nests ? last : first);
}

HF_FUZZ_ARGUMENT(a_payload, "value")
{
    return hf_fuzz_between(0, 9);
}

OPERATION(12, set_payload, NULL, &an_object, &a_payload)
{
    if (!is_usable(arguments[0]) || !hf_world_inherits(world.things[arguments[0]].type, HF_NODE)) {
        skip_step();
        return;
    }
    RUN(OBJECT_SET_PAYLOAD, arguments[0], arguments[1]);
    world.things[arguments[0]].payload = (int)arguments[1];
}

/* Makes the call if `fits`, and returns the object's model; or else a stand-in. */
static hf_thing *change(object_function function, int64_t index, bool fits)
{
    static hf_thing nothing;
    if (!fits) {
        skip_step();
        return &nothing;
    }
    RUN(function, index);
    return &world.things[index];
}

OPERATION(13, add_to_root, NULL, &an_object)
{
    change(OBJECT_ADD_TO_ROOT, arguments[0], hf_world_is_live(&world, arguments[0]))->is_root =
        true;
}

OPERATION(14, remove_from_root, NULL, &an_object)
{
    change(OBJECT_REMOVE_FROM_ROOT, arguments[0], is_usable(arguments[0]))->is_root = false;
}

OPERATION(15, clear_async, NULL, &an_object)
{
    change(OBJECT_CLEAR_ASYNC, arguments[0], is_usable(arguments[0]))->is_async = false;
}

OPERATION(16, mark_pending_kill, NULL, &an_object)
{
    bool fits =
        hf_world_has(&world, arguments[0]) && !hf_world_is_pinned(&world.things[arguments[0]]);
    hf_thing *thing = change(OBJECT_KILL, arguments[0], fits);
    if (thing->state == HF_IS_LIVE)
        thing->state = HF_IS_KILLED;
}

OPERATION(17, permanent_pool, NULL, &a_choice)
{
    RUN(arguments[0] ? OBJECT_OPEN_POOL : OBJECT_CLOSE_POOL, 0);
    world.pool_is_open = arguments[0];
}

static void hold(int64_t place, int64_t target)
{
    RUN(OBJECT_HOLD, place, target);
    world.outside[place] = (int)target;
}

/* The choice is of the referencer's two references. It is added if it was not. */
OPERATION(18, hold, NULL, &a_choice, &an_object_or_none)
{
    if (!world.has_referencer)
        RUN(OBJECT_ADD_REFERENCER, 0);
    world.has_referencer = true;
    hold(arguments[0], is_usable(arguments[1]) ? arguments[1] : -1);
}

static bool has_referencer(const void *state)
{
    (void)state;
    return world.has_referencer;
}

OPERATION(19, remove_referencer, has_referencer, NULL)
{
    RUN(OBJECT_REMOVE_REFERENCER, 0);
    world.has_referencer = false;
    for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
        hold(k, -1);
}

HF_FUZZ_ARGUMENT(a_handle, "handle")
{
    return hf_fuzz_between(0, HANDLES - 1);
}

OPERATION(20, weak, NULL, &a_handle, &an_object_or_none)
{
    int index = hf_world_has(&world, arguments[1]) ? (int)arguments[1] : -1;
    RUN(OBJECT_WEAK, arguments[0], index);
    handles_held[arguments[0]] = (struct handle){index, index < 0 ? 0 : world.things[index].serial};
}
