/* The operations that collect and purge. How far a budget reaches is the registry's choice, so the
   model watches each object's callbacks, and checks their order and their cost. */
#include "targets/object/fixture.h"

enum { NO_LIMIT = 1000 };

HF_FUZZ_ARGUMENT(a_budget, "budget")
{
    return (hf_fuzz_range){.high = 12, .mark = 1, .far_low = NO_LIMIT, .far_high = NO_LIMIT};
}

static bool is_condemned(int index)
{
    return hf_world_has(&world, index) && !is_usable(index);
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
        polls += is_condemned(i) ? RUN(OBJECT_POLLED, i) : 0;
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
        if (thing->state == HF_IS_CONDEMNED && RUN(OBJECT_BEGUN, i) > 0)
            thing->state = HF_HAS_BEGUN, began++;
        if (thing->state == HF_HAS_BEGUN && !thing->is_busy && RUN(OBJECT_FINISHED, i) > 0)
            thing->state = HF_HAS_FINISHED, has_finished[i] = true;
    }
    return began;
}

static void check_order(const bool *has_finished)
{
    for (int i = 0; i < world.indices.end; i++) {
        for (int k = 0; k < world.indices.end && has_finished[i]; k++) {
            if (is_condemned(k) && world.things[k].type != HF_PACKAGE) {
                HF_FUZZ_EXPECT("begin_before_finish", 1, RUN(OBJECT_BEGUN, k));
                HF_FUZZ_EXPECT("begin_before_finish", true, RUN(OBJECT_BEGAN_BEFORE_FINISH, k, i));
            }
        }
    }
}

/* The condemned object that was freed first, of those that the model still has; or -1. */
static int first_freed(void)
{
    int first = -1;
    for (int i = 0; i < world.indices.end; i++)
        if (is_condemned(i) && RUN(OBJECT_AT, i) < 0 &&
            (first < 0 || RUN(OBJECT_FREED_AT, i) < RUN(OBJECT_FREED_AT, first)))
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
        HF_FUZZ_EXPECT("begin_destroy", world.things[i].type != HF_PACKAGE, RUN(OBJECT_BEGUN, i));
        HF_FUZZ_EXPECT("finish_destroy", world.things[i].type != HF_PACKAGE,
                       RUN(OBJECT_FINISHED, i));
        RUN(OBJECT_FORGET, i);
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
            HF_FUZZ_EXPECT("freed", -1, RUN(OBJECT_AT, i));
}

/* A reproducer has accepted the result by now, so this checks what the result claims. */
static void check_done(bool result)
{
    for (int i = 0; i < world.indices.end && result; i++)
        if (is_condemned(i))
            HF_FUZZ_EXPECT("done", -1, RUN(OBJECT_AT, i));
    if (result == none_is_condemned())
        return;
    HF_FUZZ_WRITE("CHECK(!\"the result of the last purge is right\");");
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "done", "expected %d, got %d", !result, result);
}

static void purge_with(object_function function, int64_t budget)
{
    bool has_finished[HF_WORLD_OBJECTS] = {false}, is_blocked = false, is_watched = true;
    int64_t polls = count_polls(), result = RUN(function, budget);
    bool has_allocated = last_heap.refuses_growth;
    if (hf_fuzz_writing)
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
                     "expected at most %d steps and no allocation, got %d", (int)budget,
                     (int)steps);
    check_done(result);
    if (budget == NO_LIMIT)
        check_nothing_lingers();
    if (!result && !is_blocked && is_watched)
        HF_FUZZ_EXPECT("progress", budget, steps);
}

OPERATION(30, collect, NULL, NULL)
{
    hf_world_collect(&world);
    purge_with(OBJECT_COLLECT, NO_LIMIT);
}

OPERATION(31, collect_within, NULL, &a_budget)
{
    hf_world_collect(&world);
    purge_with(OBJECT_COLLECT, arguments[0]);
}

OPERATION(32, purge, NULL, &a_budget)
{
    purge_with(OBJECT_PURGE, arguments[0]);
}

/* A busy object says that it is not ready to be finished. */
OPERATION(33, set_busy, NULL, &an_object, &a_choice)
{
    if (!hf_world_has(&world, arguments[0]) || world.things[arguments[0]].type == HF_PACKAGE) {
        skip_step();
        return;
    }
    RUN(OBJECT_SET_BUSY, arguments[0], arguments[1]);
    world.things[arguments[0]].is_busy = arguments[1];
}

/* The object before `next` in the chain, which is one nearer to the roots. */
static int link_before(int next, const int *lengths, int place)
{
    for (int i = 0; i < world.indices.end; i++)
        if (lengths[i] == lengths[next] - 1 && hf_world_keeps(&world, i, next) &&
            RUN(OBJECT_IN_CHAIN, place, i))
            return i;
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "chain",
                 "expected name %d to be of an object that keeps the next, got another", place);
}

OPERATION(34, why_alive, NULL, &an_object)
{
    int lengths[HF_WORLD_OBJECTS], index = (int)arguments[0];
    if (!hf_world_has(&world, index)) {
        skip_step();
        return;
    }
    hf_world_measure(&world, lengths);
    int64_t length = RUN(OBJECT_WHY_ALIVE, index, HF_WORLD_OBJECTS + 1);
    bool is_held = length == lengths[index] + 1 && length > 1;
    HF_FUZZ_EXPECT("result", lengths[index] + is_held, length);
    if (length == 0)
        return;
    HF_FUZZ_EXPECT("chain", true, RUN(OBJECT_IN_CHAIN, length - 1, index));
    for (int place = (int)length - 2; place >= is_held; place--)
        index = link_before(index, lengths, place);
    HF_FUZZ_EXPECT("chain", !hf_world_is_pinned(&world.things[index]), RUN(OBJECT_IN_CHAIN, 0, -1));
}
