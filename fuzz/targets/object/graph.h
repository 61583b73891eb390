/* Part of target.c: the operations that build a graph, and say what is a root and what is to be
   killed. */

/* A list gets one more reference, or if it is full, another first one. */
static void point(int object, int field, int target)
{
    if (!is_usable(object) || !is_usable_or_none(target) ||
        !hf_world_has_field(world.things[object].type, field))
        return;
    hf_references *references = &world.things[object].fields[field];
    if ((field == HF_PLAIN_LIST || field == HF_INSTANCED_LIST) && references->num < HF_WORLD_LIST) {
        int32_t result =
            HF_FUZZ_TRY(hf_objects_add(list_of(object, field), at(target)), object, field, target);
        HF_FUZZ_EXPECT("result", last_heap().refuses_growth ? -1 : references->num, result);
        if (result >= 0)
            references->to[references->num++] = target;
    } else {
        HF_FUZZ_CALL(*field_of(object, field, 0) = at(target), object, field, target);
        references->to[0] = target;
    }
}

HF_FUZZ_RULE(10, point, (int, object, ANY_OBJECT), (int, field, hf_fuzz_between(0, HF_FIELDS - 1)),
             (int, target, ANY_OBJECT_OR_NONE))
{
    point(object, field, target);
}

/* Not one of the registry's own: new heirs, each of which that field of the one before refers to. With
   `closes`, the last refers to the first. For the field after the last, each is the next one's outer. */
HF_FUZZ_RULE(11, chain, (int, first, ANY_OBJECT), (int, count, hf_fuzz_between(1, 8)),
             (int, field, hf_fuzz_between(0, HF_FIELDS)), (bool, closes, A_CHOICE))
{
    int last = first;
    bool nests = field == HF_FIELDS;
    for (int k = 0; k < count && last >= 0; k++) {
        int next = make_object(HF_HEIR, nests ? last : -1, NULL, 0, -1, -1, -1);
        if (next >= 0 && !nests)
            point(last, field, next);
        last = next;
    }
    if (closes && last >= 0)
        point(nests ? first : last, nests ? HF_PLAIN_FIELD : field, nests ? last : first);
}

HF_FUZZ_RULE(12, set_payload, (int, object, ANY_OBJECT), (int, value, hf_fuzz_between(0, 9)))
{
    if (!is_usable_node(object))
        return;
    HF_FUZZ_CALL(node_at(object)->payload = value);
    world.things[object].payload = value;
}

HF_FUZZ_RULE(13, add_to_root, (int, object, ANY_OBJECT))
{
    if (!is_live(object))
        return;
    HF_FUZZ_TRY(hf_registry_add_to_root(r, at(object)));
    world.things[object].is_root = true;
}

HF_FUZZ_RULE(14, remove_from_root, (int, object, ANY_OBJECT))
{
    if (!is_usable(object))
        return;
    HF_FUZZ_TRY(hf_registry_remove_from_root(r, at(object)));
    world.things[object].is_root = false;
}

HF_FUZZ_RULE(15, clear_async, (int, object, ANY_OBJECT))
{
    if (!is_usable(object))
        return;
    HF_FUZZ_TRY(hf_registry_clear_async(r, at(object)));
    world.things[object].is_async = false;
}

static bool is_mortal(int64_t index)
{
    return exists(index) && !hf_world_is_pinned(&world.things[index]);
}

HF_FUZZ_RULE(16, mark_pending_kill, (int, object, ANY_OBJECT))
{
    if (!is_mortal(object))
        return;
    HF_FUZZ_TRY(hf_registry_mark_pending_kill(r, at(object)));
    if (world.things[object].state == HF_IS_LIVE)
        world.things[object].state = HF_IS_KILLED;
}

HF_FUZZ_RULE(17, permanent_pool, (bool, opens, A_CHOICE))
{
    if (opens)
        HF_FUZZ_TRY(hf_registry_open_permanent_pool(r));
    else
        HF_FUZZ_TRY(hf_registry_close_permanent_pool(r));
    world.pool_is_open = opens;
}

static void hold(int place, int target)
{
    HF_FUZZ_CALL(outside[place] = at(target), place, target);
    world.outside[place] = target;
}

/* The place is one of the referencer's two references. It is added if it was not. */
HF_FUZZ_RULE(18, hold, (int, place, A_CHOICE), (int, target, ANY_OBJECT_OR_NONE))
{
    if (!world.has_referencer)
        HF_FUZZ_TRY(hf_registry_add_referencer(r, &referencer));
    world.has_referencer = true;
    hold(place, is_usable(target) ? target : -1);
}

HF_FUZZ_RULE_IF(19, remove_referencer, world.has_referencer)
{
    HF_FUZZ_TRY(hf_registry_remove_referencer(r, &referencer));
    world.has_referencer = false;
    for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
        hold(k, -1);
}

HF_FUZZ_RULE(20, weak, (int, handle, hf_fuzz_between(0, HANDLES - 1)),
             (int, other, ANY_OBJECT_OR_NONE))
{
    int index = exists(other) ? other : -1;
    HF_FUZZ_TRY(handles[handle] = hf_registry_weak(r, at(index)), index);
    handles_held[handle] = (struct handle){index, index < 0 ? 0 : world.things[index].serial};
}

/* Only an heir has the last field. */
HF_FUZZ_RULE(50, point_fitting, (int, object, AN_OBJECT_THAT(is_usable_node)),
             (int, field,
              hf_fuzz_between(0, HF_FIELDS - 1 - (world.things[object].type != HF_HEIR))),
             (int, target, A_USABLE_OR_NONE))
{
    point(object, field, target);
}

HF_FUZZ_RULE(52, set_payload_fitting, (int, object, AN_OBJECT_THAT(is_usable_node)),
             (int, value, hf_fuzz_between(0, 9)))
{
    HF_FUZZ_BODY(set_payload)(state, object, value);
}

HF_FUZZ_RULE(53, add_to_root_fitting, (int, object, AN_OBJECT_THAT(is_live)))
{
    HF_FUZZ_BODY(add_to_root)(state, object);
}

HF_FUZZ_RULE(54, remove_from_root_fitting, (int, object, AN_OBJECT_THAT(is_usable)))
{
    HF_FUZZ_BODY(remove_from_root)(state, object);
}

HF_FUZZ_RULE(55, clear_async_fitting, (int, object, AN_OBJECT_THAT(is_usable)))
{
    HF_FUZZ_BODY(clear_async)(state, object);
}

HF_FUZZ_RULE(56, mark_pending_kill_fitting, (int, object, AN_OBJECT_THAT(is_mortal)))
{
    HF_FUZZ_BODY(mark_pending_kill)(state, object);
}
