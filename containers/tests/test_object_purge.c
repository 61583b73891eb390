/* The purge, frame by frame: memory stays bounded, and callbacks can read all that they reach. */
#include "support.h"

#include <holdfast/object.h>

enum { REPORTED = 4, NEVER = 1 << 30, EACH_FRAME = 10 };

typedef struct fence {
    hf_object base;
    struct fence *listed;
    hf_objects array;
    hf_object *reported[REPORTED];
    int frames, begun_at, begun, finished, visit;
} fence;

static hf_registry *r;
static int frame, visit;
static bool is_ending;
static uint64_t dice;

static int roll(int sides)
{
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (int)(dice >> 33) % sides;
}

/* AddressSanitizer reports any of them that is freed. */
static void read_all_from(fence *f) /* NOLINT(misc-no-recursion): the graphs are small */
{
    if (!f || f->visit == visit)
        return;
    f->visit = visit;
    read_all_from(f->listed);
    for (int32_t k = 0; k < hf_objects_num(&f->array); k++)
        read_all_from((fence *)*hf_objects_at(&f->array, k));
    for (int k = 0; k < REPORTED; k++)
        read_all_from((fence *)f->reported[k]);
    hf_object *holders[] = {hf_registry_outer(r, &f->base), hf_registry_package(r, &f->base)};
    for (size_t k = 0; k < COUNT(holders); k++) {
        assert_non_null(holders[k]);
        if (holders[k] != hf_registry_transient_package(r))
            read_all_from((fence *)holders[k]);
    }
}

static bool reads;

static void look_around(fence *f)
{
    visit++;
    if (reads)
        read_all_from(f);
}

static void report(hf_registry *registry, hf_object *object)
{
    assert_int_equal(((fence *)object)->begun, 0);
    for (int k = 0; k < REPORTED; k++)
        hf_registry_report(registry, &((fence *)object)->reported[k]);
}

static void begin(hf_registry *registry, hf_object *object)
{
    fence *f = (fence *)object;
    (void)registry;
    assert_int_equal(f->begun++, 0);
    f->begun_at = frame;
    look_around(f);
}

static bool is_ready(hf_registry *registry, hf_object *object)
{
    fence *f = (fence *)object;
    (void)registry;
    return is_ending || frame - f->begun_at >= f->frames;
}

static void finish(hf_registry *registry, hf_object *object)
{
    fence *f = (fence *)object;
    (void)registry;
    assert_true(f->begun == 1 && f->finished++ == 0);
    look_around(f);
}

static const hf_field fields[] = {{offsetof(fence, listed), 0},
                                  {offsetof(fence, array), HF_FIELD_ARRAY}};
static const hf_class fence_class = {
    "Fence",          sizeof(fence),          .fields = fields,     .num_fields = COUNT(fields),
    .report = report, .begin_destroy = begin, .is_ready = is_ready, .finish_destroy = finish};

static fence *make_with(int frames, hf_object_spec spec)
{
    spec.type = &fence_class;
    fence *f = (fence *)hf_registry_new_object(r, spec, NULL);
    f->frames = frames;
    return f;
}

static fence *make(int frames, int32_t flags)
{
    return make_with(frames, (hf_object_spec){.flags = flags});
}

static void start(void)
{
    frame = 0;
    is_ending = reads = false;
    r = hf_registry_create(NULL, NULL);
}

static void stop(void)
{
    is_ending = true;
    assert_true(hf_registry_destroy(r));
}

typedef struct {
    int64_t budget;
    int least, most; /* frames until an object is ready */
    int stuck;       /* objects that never are */
    bool purges;     /* half the budget goes to a purge */
    bool chains;     /* garbage refers to what dies in the next frame */
    int32_t bound;
} workload;

static int32_t peak_of(workload w, int frames)
{
    int32_t peak = 0;
    start();
    dice = 1;
    fence *next = make(w.least, HF_MARK_AS_ROOT), *manager = make(0, HF_MARK_AS_ROOT);
    for (int k = 0; k < w.stuck; k++)
        make(NEVER, 0)->reported[0] = &manager->base;
    for (; frame < frames; frame++) {
        hf_registry_remove_from_root(r, &next->base);
        fence *last = next;
        next = make(w.least, HF_MARK_AS_ROOT);
        for (int k = 1; k < EACH_FRAME; k++) {
            if (w.chains) {
                last->listed = next;
                last->reported[0] = &next->base;
                last->reported[1] = &manager->base;
            }
            last = make(w.least + roll(w.most - w.least + 1), 0);
        }
        hf_registry_collect(r, w.purges ? w.budget / 2 : w.budget);
        if (w.purges)
            hf_registry_purge(r, w.budget / 2);
        peak = hf_registry_num(r) > peak ? hf_registry_num(r) : peak;
    }
    stop();
    return peak;
}

/* An object takes three steps, so 30 a frame is the least that keeps up. */
TEST(memory_is_bounded_under_any_budget_that_keeps_up)
{
    static const workload workloads[] = {
        {HF_PURGE_ALL, 1, 1, .bound = 20},
        {HF_PURGE_ALL, 0, 9, .bound = 110},
        {HF_PURGE_ALL, 1, 1, .stuck = 1, .chains = true, .bound = 40},
        {30, 0, 0, .bound = 20},
        {30, 1, 1, .bound = 50},
        {30, 7, 7, .bound = 200},
        {31, 7, 7, .stuck = 1, .bound = 300},
        {32, 0, 20, .purges = true, .bound = 600},
        {32, 2, 2, .stuck = 1, .purges = true, .chains = true, .bound = 150},
        {40, 1, 3, .stuck = 100, .bound = 500},
    };
    for (size_t k = 0; k < COUNT(workloads); k++) {
        int32_t early = peak_of(workloads[k], 300), late = peak_of(workloads[k], 3000);
        print_message("workload %zu: at most %d objects, and then %d\n", k, early, late);
        assert_true(late <= workloads[k].bound);
    }
}

TEST(purge_alone_frees_later_garbage_beside_an_object_that_is_never_ready)
{
    start();
    make(NEVER, 0);
    hf_registry_collect(r, HF_PURGE_ALL);
    for (int k = 0; k < 1000; k++)
        make(k % 5, 0);
    for (hf_registry_collect(r, 10); frame < 450; frame++)
        assert_false(hf_registry_purge(r, 10));
    assert_int_equal(hf_registry_num(r), 3);
    stop();
}

TEST(an_unfinished_object_holds_back_only_what_it_reaches)
{
    start();
    reads = true;
    fence *reached[8], *others[100];
    for (size_t k = 0; k < COUNT(reached); k++)
        reached[k] = make(0, HF_MARK_AS_ROOT);
    for (size_t k = 0; k < COUNT(others); k++)
        others[k] = make(0, HF_MARK_AS_ROOT);
    fence *slow =
        make_with(5, (hf_object_spec){.outer = &reached[0]->base, .package = &reached[1]->base});
    slow->listed = reached[2];
    hf_objects_add(&slow->array, &reached[3]->base);
    slow->reported[3] = &reached[4]->base;
    for (int k = 0; k < 3; k++)
        reached[4]->reported[k] = &reached[5 + k]->base;
    hf_registry_collect(r, HF_PURGE_ALL);
    for (size_t k = 0; k < COUNT(reached); k++)
        hf_registry_remove_from_root(r, &reached[k]->base);
    for (size_t k = 0; k < COUNT(others); k++)
        hf_registry_remove_from_root(r, &others[k]->base);
    assert_false(hf_registry_collect(r, HF_PURGE_ALL));
    assert_int_equal(hf_registry_num(r), 3 + COUNT(reached));
    frame = 5;
    assert_true(hf_registry_purge(r, HF_PURGE_ALL));
    assert_int_equal(hf_registry_num(r), 2);
    stop();
}

static void link_at_random(fence *from, fence *to)
{
    int kind = roll(REPORTED + 2);
    if (kind < REPORTED)
        from->reported[kind] = &to->base;
    else if (kind == REPORTED)
        from->listed = to;
    else
        hf_objects_add(&from->array, &to->base);
}

TEST(callbacks_read_all_that_they_reach_in_random_graphs)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        fence *roots[12];
        start();
        dice = seed;
        reads = true;
        for (size_t k = 0; k < COUNT(roots); k++)
            roots[k] = make(0, HF_MARK_AS_ROOT);
        for (; frame < 120; frame++) {
            fence **place = &roots[roll(COUNT(roots))], *old = *place;
            hf_object *outer = roll(8) == 0 ? &roots[roll(COUNT(roots))]->base : NULL;
            *place = make_with(roll(3) == 0 ? roll(25) : 0,
                               (hf_object_spec){.outer = outer, .flags = HF_MARK_AS_ROOT});
            for (int links = roll(2 + (int)(seed % 7)); links > 0; links--)
                link_at_random(old, roots[roll(COUNT(roots))]);
            hf_registry_remove_from_root(r, &old->base);
            if (roll(4) == 0)
                hf_registry_mark_pending_kill(r, &old->base);
            (roll(4) ? hf_registry_collect : hf_registry_purge)(r, roll(9) ? roll(16) : 1000);
        }
        is_ending = true;
        assert_true(hf_registry_purge(r, HF_PURGE_ALL));
        stop();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_bounded_under_any_budget_that_keeps_up),
        cmocka_unit_test(purge_alone_frees_later_garbage_beside_an_object_that_is_never_ready),
        cmocka_unit_test(an_unfinished_object_holds_back_only_what_it_reaches),
        cmocka_unit_test(callbacks_read_all_that_they_reach_in_random_graphs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
