/* Part of target.c: the operations that collect and purge. How far a budget reaches is the registry's
   choice, so the model watches each object's callbacks, and checks their order and their cost. */

enum { NO_LIMIT = 1000 };

#define A_BUDGET hf_fuzz_or_huge(hf_fuzz_up_to(12, 1), NO_LIMIT, NO_LIMIT)

static bool is_condemned(int index)
{
    return exists(index) && !is_usable(index);
}

static bool none_is_condemned(void)
{
    for (int i = 0; i < world.indices.end; i++)
        if (is_condemned(i))
            return false;
    return true;
}

static int64_t count_polls(void)
{
    int64_t polls = 0;
    for (int i = 0; i < world.indices.end; i++)
        polls += is_condemned(i) ? events[i].polled : 0;
    return polls;
}

/* Learns which callbacks ran, and returns how many objects began. */
static int watch_callbacks(bool *has_finished)
{
    int began = 0;
    for (int i = 0; i < world.indices.end; i++) {
        hf_thing *thing = &world.things[i];
        if (!is_condemned(i) || thing->type == HF_PACKAGE)
            continue;
        if (thing->state == HF_IS_CONDEMNED && times_begun(i) > 0)
            thing->state = HF_HAS_BEGUN, began++;
        if (thing->state == HF_HAS_BEGUN && !thing->is_busy && times_finished(i) > 0)
            thing->state = HF_HAS_FINISHED, has_finished[i] = true;
    }
    return began;
}

static void check_order(const bool *has_finished)
{
    for (int i = 0; i < world.indices.end; i++) {
        for (int k = 0; k < world.indices.end && has_finished[i]; k++) {
            if (is_condemned(k) && world.things[k].type != HF_PACKAGE) {
                HF_FUZZ_EXPECT("begin_before_finish", 1, times_begun(k));
                HF_FUZZ_EXPECT("begin_before_finish", true,
                               HF_FUZZ_QUERY(events[k].begun_at < events[i].finished_at, k, i));
            }
        }
    }
}

/* The condemned object that was freed first, of those that the model still has; or -1. */
static int first_freed(void)
{
    int first = -1;
    for (int i = 0; i < world.indices.end; i++)
        if (is_condemned(i) && index_at(i) < 0 &&
            (first < 0 || events[i].freed_at < events[first].freed_at))
            first = i;
    return first;
}

/* Learns which objects were freed, and returns how many. One that a callback may still read stays
 * in the model, so the next check misses it. */
static int watch_frees(void)
{
    bool is_readable[HF_WORLD_OBJECTS];
    int freed = 0;
    hf_world_find_readable(&world, is_readable);
    for (int i = first_freed(); i >= 0 && !is_readable[i]; i = first_freed()) {
        HF_FUZZ_EXPECT("begin_destroy", world.things[i].type != HF_PACKAGE, times_begun(i));
        HF_FUZZ_EXPECT("finish_destroy", world.things[i].type != HF_PACKAGE, times_finished(i));
        HF_FUZZ_CALL(memset(&events[i], 0, sizeof events[0]), i);
        hf_world_remove(&world, i);
        freed++;
    }
    return freed;
}

/* With no limit, an object that is not ready holds back only what its callbacks may read. */
static void check_nothing_lingers(void)
{
    bool is_readable[HF_WORLD_OBJECTS];
    hf_world_find_readable(&world, is_readable);
    for (int i = 0; i < world.indices.end; i++)
        if (is_condemned(i) && !is_readable[i])
            HF_FUZZ_EXPECT("freed", -1, index_at(i));
}

/* A reproducer has accepted the result by now, so this checks what the result claims. */
static void check_done(bool result)
{
    for (int i = 0; i < world.indices.end && result; i++)
        if (is_condemned(i))
            HF_FUZZ_EXPECT("done", -1, index_at(i));
    if (result == none_is_condemned())
        return;
    HF_FUZZ_WRITE("CHECK(!\"the result of the last purge is right\");");
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "done", "expected %d, got %d", !result, result);
}

/* `polls` is their count before the call. */
static void expect_purged(int budget, int64_t polls, bool result)
{
    bool has_finished[HF_WORLD_OBJECTS] = {false}, is_blocked = false, is_watched = true;
    bool has_allocated = last_heap().refuses_growth;
    hf_fuzz_accept_result(result);
    for (int i = 0; i < world.indices.end; i++) {
        is_blocked |=
            is_condemned(i) && world.things[i].is_busy && world.things[i].state < HF_HAS_FINISHED;
        is_watched &= !is_condemned(i) || world.things[i].type != HF_PACKAGE;
    }
    int64_t steps = watch_callbacks(has_finished) + count_polls() - polls;
    check_order(has_finished);
    steps += watch_frees();
    if (has_allocated || steps > budget)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "budget",
                     "expected at most %d steps and no allocation, got %d", budget, (int)steps);
    check_done(result);
    if (budget == NO_LIMIT)
        check_nothing_lingers();
    if (!result && !is_blocked && is_watched)
        HF_FUZZ_EXPECT("progress", budget, steps);
}

HF_FUZZ_RULE(31, collect_within, (int, budget, A_BUDGET))
{
    hf_world_collect(&world);
    int64_t polls = count_polls();
    expect_purged(budget, polls, HF_FUZZ_TRY(purge_watched(hf_registry_collect, budget), budget));
}

HF_FUZZ_RULE(30, collect)
{
    HF_FUZZ_BODY(collect_within)(state, NO_LIMIT);
}

HF_FUZZ_RULE(32, purge, (int, budget, A_BUDGET))
{
    int64_t polls = count_polls();
    expect_purged(budget, polls, HF_FUZZ_TRY(purge_watched(hf_registry_purge, budget)));
}

static bool has_callbacks(int64_t index)
{
    return exists(index) && world.things[index].type != HF_PACKAGE;
}

/* A busy object says that it is not ready to be finished. */
HF_FUZZ_RULE(33, set_busy, (int, object, ANY_OBJECT), (bool, is_busy, A_CHOICE))
{
    if (!has_callbacks(object))
        return;
    HF_FUZZ_CALL(events[object].is_busy = is_busy);
    world.things[object].is_busy = is_busy;
}

/* The object before `next` in the chain, which is one nearer to the roots. */
static int link_before(int next, const int *lengths, int place)
{
    for (int i = 0; i < world.indices.end; i++)
        if (lengths[i] == lengths[next] - 1 && hf_world_keeps(&world, i, next) &&
            is_in_chain(place, i))
            return i;
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "chain",
                 "expected name %d to be of an object that keeps the next, got another", place);
}

HF_FUZZ_RULE(34, why_alive, (int, object, ANY_OBJECT))
{
    int lengths[HF_WORLD_OBJECTS];
    if (!exists(object))
        return;
    hf_world_measure(&world, lengths);
    int length = HF_FUZZ_TRY(hf_registry_why_alive(r, at(object), 41, names));
    bool is_held = length == lengths[object] + 1 && length > 1;
    HF_FUZZ_EXPECT("result", lengths[object] + is_held, length);
    if (length == 0)
        return;
    HF_FUZZ_EXPECT("chain", true, HF_FUZZ_QUERY(is_in_chain(length - 1, object), length));
    for (int place = length - 2; place >= is_held; place--)
        object = link_before(object, lengths, place);
    HF_FUZZ_EXPECT("chain", !hf_world_is_pinned(&world.things[object]),
                   HF_FUZZ_QUERY(is_in_chain(0, -1)));
}

HF_FUZZ_RULE(73, set_busy_fitting, (int, object, AN_OBJECT_THAT(has_callbacks)),
             (bool, is_busy, A_CHOICE))
{
    HF_FUZZ_BODY(set_busy)(state, object, is_busy);
}

HF_FUZZ_RULE(74, why_alive_fitting, (int, object, AN_OBJECT_THAT(exists)))
{
    HF_FUZZ_BODY(why_alive)(state, object);
}
