/* The registry: classes, names, refusals, misuse, failure of each allocation, and a long chain. */
#include "failed_checks.h"

#include <holdfast/object.h>
#include <pthread.h>
#include <unistd.h>

typedef struct actor {
    hf_object base;
    struct actor *friend, *cache, *mesh, *same_mesh;
    hf_objects children;
    int health;
} actor;

static char diary[256];

static void note(hf_registry *r, const char *what, hf_object *object)
{
    size_t length = strlen(diary);
    (void)snprintf(diary + length, sizeof diary - length, "%s %s, ", what,
                   hf_registry_name(r, object));
}

static void (*inside_constructor)(hf_registry *r, hf_object *object);
static bool is_loading;

static void construct(hf_registry *r, hf_object *object)
{
    if (inside_constructor)
        inside_constructor(r, object);
}

static void begin(hf_registry *r, hf_object *object)
{
    note(r, "begin", object);
}

static bool is_ready(hf_registry *r, hf_object *object)
{
    (void)r, (void)object;
    return !is_loading;
}

static void finish(hf_registry *r, hf_object *object)
{
    note(r, "finish", object);
}

static const hf_field actor_fields[] = {
    {offsetof(actor, friend), 0},
    {offsetof(actor, cache), HF_FIELD_TRANSIENT},
    {offsetof(actor, mesh), HF_FIELD_INSTANCED},
    {offsetof(actor, same_mesh), HF_FIELD_INSTANCED},
    {offsetof(actor, children), HF_FIELD_ARRAY},
};
static const hf_class actor_class = {
    "Actor",      sizeof(actor),       .defaults = &(const actor){.health = 100},
    actor_fields, COUNT(actor_fields), .construct = construct};
static const hf_class hero_class = {"Hero",
                                    sizeof(actor),
                                    &actor_class,
                                    .begin_destroy = begin,
                                    .is_ready = is_ready,
                                    .finish_destroy = finish};
static const hf_class rock_class = {"Rock", sizeof(hf_object), .align = 256};

static hf_registry *r;
static hf_refusal refusal;

#define NEW(...) hf_registry_new_object(r, (hf_object_spec){.type = __VA_ARGS__}, &refusal)
#define NEW_ACTOR(...) ((actor *)NEW(&actor_class, __VA_ARGS__))

static int set_up(void **state)
{
    (void)state;
    diary[0] = '\0';
    inside_constructor = NULL;
    r = hf_registry_create(NULL, diary);
    return !r;
}

static int tear_down(void **state)
{
    (void)state;
    return !hf_registry_destroy(r);
}

static void collect(void)
{
    assert_true(hf_registry_collect(r, HF_PURGE_ALL));
}

TEST(an_object_starts_as_its_default_and_gets_a_unique_name)
{
    actor *named = NEW_ACTOR(.name = "Actor_1"), *first = NEW_ACTOR(.flags = 0),
          *second = NEW_ACTOR(.flags = 0);
    assert_int_equal(named->health, 100);
    assert_string_equal(hf_registry_name(r, &first->base), "Actor_0");
    assert_string_equal(hf_registry_name(r, &second->base), "Actor_2");
    assert_ptr_equal(hf_registry_outer(r, &first->base), hf_registry_transient_package(r));
    assert_ptr_equal(hf_registry_find_object(r, NULL, "Actor_2"), second);
    assert_string_equal(hf_registry_name(r, hf_registry_default_object(r, &actor_class)),
                        "Default__Actor");
    assert_int_equal((uintptr_t)NEW(&rock_class) % 256, 0);
    assert_ptr_equal(hf_registry_context(r), diary);
    int count = 0;
    HF_OBJECT_FOR_EACH (each, r, &actor_class, NULL)
        count += hf_object_is_a(each, &actor_class);
    assert_int_equal(count, 3);
    assert_int_equal(hf_registry_max_index(r), 7);
}

TEST(a_template_gives_its_fields_and_a_copy_of_each_subobject)
{
    actor *model = NEW_ACTOR(.name = "model"), *other = NEW_ACTOR(.name = "other");
    model->mesh = model->same_mesh = NEW_ACTOR(.outer = &model->base, .name = "mesh");
    model->friend = model->cache = other;
    model->mesh->health = 5;
    hf_objects_add(&model->children, NEW(&rock_class));
    hf_objects_add(&model->children, &other->base);
    actor *copy = NEW_ACTOR(.template_object = &model->base, .flags = HF_TRANSIENTS_FROM_DEFAULT);
    assert_true(copy->friend == other && copy->cache == NULL);
    assert_true(copy->mesh != model->mesh && copy->mesh == copy->same_mesh &&
                copy->mesh->health == 5);
    assert_ptr_equal(hf_registry_find_object(r, &copy->base, "mesh"), copy->mesh);
    assert_int_equal(hf_objects_find_item_by_class(&copy->children, 0, &actor_class), 1);
    assert_ptr_equal(NEW_ACTOR(.template_object = &model->base)->cache, other);
}

/* The transient package's class has no default object to count in. */
TEST(a_copy_whose_name_is_taken_gets_the_first_free_number)
{
    actor *model = NEW_ACTOR(.name = "model");
    model->mesh = NEW_ACTOR(.outer = &model->base, .name = "Transient");
    model->same_mesh = (actor *)hf_registry_transient_package(r);
    actor *copy = NEW_ACTOR(.template_object = &model->base);
    assert_string_equal(hf_registry_name(r, (hf_object *)copy->same_mesh), "Package_0");
}

static void give_a_mesh(hf_registry *registry, hf_object *object)
{
    actor *self = (actor *)object;
    assert_null(hf_registry_new_object(registry, (hf_object_spec){.type = &rock_class}, &refusal));
    assert_string_equal(hf_refusal_message(refusal),
                        "an object that is made inside a constructor needs a name");
    if (!self->mesh)
        self->mesh = (actor *)NEW(&rock_class, .outer = object, .name = "mesh");
}

TEST(a_constructor_may_make_only_named_objects)
{
    inside_constructor = give_a_mesh;
    actor *a = NEW_ACTOR(.name = "a");
    assert_ptr_equal(hf_registry_outer(r, &a->mesh->base), a);
    assert_int_equal(hf_registry_num(r), 6); /* the package, two defaults, and two meshes */
}

static void assert_refused(const void *result, const char *message)
{
    assert_null(result);
    assert_string_equal(hf_refusal_message(refusal), message);
}

TEST(a_refusal_says_why_and_makes_nothing)
{
    hf_object *a = NEW(&actor_class, .name = "a"), *inner = NEW(&actor_class, .outer = a);
    int32_t num = hf_registry_num(r);
    assert_refused(NEW(&rock_class, .name = "a"),
                   "another live object in that outer has that name");
    assert_refused(NEW(&hero_class, .template_object = a),
                   "the template is not of that class, or of an heir to it");
    assert_refused(NEW(&rock_class, .base = &actor_class),
                   "the class does not inherit from the expected base");
    assert_false(hf_registry_rename(r, a, inner, NULL, &refusal));
    assert_refused(NULL, "the object would be inside itself");
    assert_false(hf_registry_rename(r, hf_registry_transient_package(r), NULL, "b", &refusal));
    assert_refused(NULL, "a default object or the transient package cannot be renamed");
    assert_ptr_equal(hf_registry_find_object(r, NULL, "a"), a);
    hf_registry_mark_pending_kill(r, a);
    assert_refused(NEW(&rock_class, .outer = a),
                   "an object that the call names is pending kill or dying");
    assert_int_equal(hf_registry_num(r), num);
    assert_non_null(NEW(&rock_class, .name = "a"));
}

TEST(pending_kill_nulls_references_but_an_outer_waits_for_its_last_inner)
{
    actor *root = NEW_ACTOR(.name = "root", .flags = HF_MARK_AS_ROOT);
    hf_object *level = NEW(&hero_class, .name = "level");
    root->friend = (actor *)level;
    root->cache = NEW_ACTOR(.outer = level, .name = "inner");
    hf_weak weak = hf_registry_weak(r, level);
    hf_registry_mark_pending_kill(r, level);
    assert_true(!hf_registry_resolve(r, weak) && !hf_registry_find_object(r, NULL, "level"));
    collect();
    assert_true(root->friend == NULL && diary[0] == '\0');
    const char *names[3];
    assert_int_equal(hf_registry_why_alive(r, level, 2, names), 3);
    assert_true(strcmp(names[0], "root") == 0 && strcmp(names[1], "inner") == 0);
    root->cache = NULL;
    collect();
    assert_string_equal(diary, "begin level, finish level, ");
    while (!hf_registry_at(r, weak.index))
        NEW(&rock_class);
    assert_null(hf_registry_resolve(r, weak));
}

TEST(a_cycle_begins_together_and_waits_until_it_is_ready)
{
    actor *a = (actor *)NEW(&hero_class, .name = "a"), *b = (actor *)NEW(&hero_class, .name = "b");
    a->friend = b;
    b->friend = a;
    assert_false(hf_registry_collect(r, 1));
    assert_string_equal(diary, "begin a, ");
    is_loading = true;
    assert_false(hf_registry_purge(r, HF_PURGE_ALL));
    assert_false(hf_registry_destroy(r));
    assert_refused(NEW(&rock_class), "an object that the call names is pending kill or dying");
    is_loading = false;
    assert_true(hf_registry_purge(r, HF_PURGE_ALL));
    assert_string_equal(
        diary, "begin a, begin b, begin Default__Hero, finish Default__Hero, finish a, finish b, ");
}

static void collect_too_soon(hf_registry *registry, hf_object *object)
{
    (void)object;
    ASSERT_FAILS("called inside a callback: expected to collect only outside one",
                 hf_registry_collect, registry, 0);
    ASSERT_FAILS("called inside a callback: expected to collect only outside one",
                 hf_registry_purge, registry, 0);
}

static void change_while_reporting(hf_registry *registry, void *object)
{
    ASSERT_FAILS("called inside a report callback: expected that to change nothing",
                 hf_registry_add_to_root, registry, object);
}

static void *call_without_a_guard(void *registry)
{
    if (setjmp(recovery) == 0)
        hf_registry_num(registry);
    return NULL;
}

TEST(misuse_names_the_function_and_leaves_the_registry_intact)
{
    static hf_object *root, *native, *permanent, stranger;
    root = NEW(&rock_class, .flags = HF_MARK_AS_ROOT);
    native = NEW(&rock_class, .flags = HF_MARK_AS_NATIVE);
    hf_registry_open_permanent_pool(r);
    permanent = NEW(&rock_class);
    hf_registry_close_permanent_pool(r);
    ASSERT_FAILS("the object is rooted: expected remove_from_root first",
                 hf_registry_mark_pending_kill, r, root);
    ASSERT_FAILS("the object is native: expected one that can be collected",
                 hf_registry_mark_pending_kill, r, native);
    ASSERT_FAILS("the object is permanent: expected one that can be collected",
                 hf_registry_mark_pending_kill, r, permanent);
    ASSERT_FAILS("the object is a default object: expected one that can be collected",
                 hf_registry_mark_pending_kill, r, hf_registry_default_object(r, &rock_class));
    ASSERT_FAILS("the object is unknown: expected one of this registry", hf_registry_name, r,
                 &stranger);
    ASSERT_FAILS("no guard is held: expected one", hf_registry_leave_guard, r);
    ASSERT_FAILS("no references were asked for: expected to be inside a report callback",
                 hf_registry_report, r, &root);
    static const hf_class shrunken = {"Shrunken", sizeof(hf_object), .parent = &actor_class};
    ASSERT_FAILS("the class or an ancestor is malformed: expected a name, and a size that holds "
                 "its parent and then its fields",
                 hf_registry_default_object, r, &shrunken);
    hf_registry_enter_guard(r);
    ASSERT_FAILS("called under a guard: expected to collect only without one", hf_registry_collect,
                 r, 0);
    hf_registry_leave_guard(r);

    pthread_t thread; /* it would wait for ever if a failed check had kept the lock */
    assert_int_equal(pthread_create(&thread, NULL, call_without_a_guard, r), 0);
    pthread_join(thread, NULL);
    assert_string_equal(reported,
                        "hf_registry_num: called on another thread: expected it to hold a guard");

    inside_constructor = collect_too_soon;
    assert_non_null(NEW(&actor_class));
    hf_referencer meddler = {"meddler", change_while_reporting, root, NULL};
    hf_registry_add_referencer(r, &meddler);
    collect();
    hf_registry_remove_referencer(r, &meddler);
    assert_int_equal(hf_registry_num(r), 6); /* the three, the package and two defaults */
    assert_int_equal(hf_registry_flags(r, root), HF_OBJECT_ROOT);
}

static void report_context(hf_registry *registry, void *context)
{
    hf_registry_report(registry, (hf_object **)context);
}

static int countdown;

static void *refuse_one(void *context, void *old, size_t old_size, size_t size, size_t align)
{
    (void)context;
    return --countdown == 0 ? NULL : hf_reallocate(NULL, old, old_size, size, align);
}

/* LeakSanitizer sees to it that a failure leaves no block behind. */
TEST(each_allocation_may_fail_in_turn_and_collecting_needs_none)
{
    static const hf_allocator allocator = {refuse_one, hf_registry_release_, NULL, NULL};
    int failures = 0;
    assert_true(hf_registry_destroy(r));
    for (countdown = 1; !(r = hf_registry_create(&allocator, NULL)); countdown = ++failures + 1)
        assert_int_equal(countdown, 0);
    assert_true(failures > 0 && hf_registry_destroy(NULL));
    actor *model;
    for (countdown = failures = 1; !(model = NEW_ACTOR(.name = "model")); countdown = ++failures)
        assert_refused(NULL, "memory ran out");
    countdown = 0;
    for (actor *part = model; hf_registry_num(r) < 20; part = part->mesh) {
        part->mesh = NEW_ACTOR(.outer = &part->base);
        hf_objects_add(&part->children, &model->base);
    }
    for (countdown = failures = 1; !NEW(&actor_class, .template_object = &model->base);
         countdown = ++failures)
        assert_int_equal(hf_registry_num(r), 20);
    assert_true(failures > 3 * 17 && hf_registry_num(r) == 38);
    countdown = 1;
    collect();
    assert_true(countdown == 1 && hf_registry_num(r) == 2);
}

TEST(a_referencer_is_added_even_if_there_is_no_memory)
{
    static const hf_allocator allocator = {refuse_one, hf_registry_release_, NULL, NULL};
    static const char *const titles[] = {"first", "second", "third", "fourth"};
    static hf_referencer holders[COUNT(titles)];
    hf_object *held[COUNT(titles)];
    assert_true(hf_registry_destroy(r));
    countdown = 0;
    r = hf_registry_create(&allocator, NULL);
    for (size_t k = 0; k < COUNT(titles); k++) {
        held[k] = NEW(&rock_class);
        holders[k] = (hf_referencer){titles[k], report_context, &held[k], holders};
        countdown = k < 3;
        hf_registry_add_referencer(r, &holders[k]);
        assert_true(countdown <= 0);
    }
    ASSERT_FAILS("the referencer is there already: expected a new one", hf_registry_add_referencer,
                 r, &holders[2]);
    hf_registry_remove_referencer(r, &holders[1]);
    for (size_t k = 0; k < COUNT(titles); k++) {
        const char *name = "none";
        hf_registry_why_alive(r, held[k], 1, &name);
        assert_string_equal(name, k == 1 ? "none" : titles[k]);
    }
    assert_int_equal(hf_registry_why_alive(r, held[0], 2, NULL), 2);
}

static void count_call(hf_registry *registry, void *calls)
{
    (void)registry;
    ++*(int *)calls;
}

TEST(a_referencer_may_serve_two_registries)
{
    int calls[2] = {0, 0};
    hf_referencer shared = {"shared", count_call, &calls[0], NULL};
    hf_referencer later = {"later", count_call, &calls[1], NULL};
    hf_registry *other = hf_registry_create(NULL, NULL);
    hf_registry_add_referencer(r, &shared);
    hf_registry_add_referencer(r, &later);
    hf_registry_add_referencer(other, &shared);
    collect();
    assert_true(hf_registry_collect(other, HF_PURGE_ALL) && hf_registry_destroy(other));
    assert_memory_equal(calls, ((int[]){2, 1}), sizeof calls);
}

TEST(a_reference_into_another_registry_is_refused)
{
    hf_registry *other = hf_registry_create(NULL, NULL);
    actor *root = NEW_ACTOR(.flags = HF_MARK_AS_ROOT);
    root->friend = (actor *)hf_registry_transient_package(other);
    ASSERT_FAILS("a reference is to an unknown object: expected null or one of this registry",
                 hf_registry_collect, r, HF_PURGE_ALL);
    ASSERT_FAILS("a reference is to an unknown object: expected null or one of this registry",
                 hf_registry_why_alive, r, &root->base, 0, NULL);
    root->friend = NULL;
    collect();
    assert_true(hf_registry_num(r) == 3 && hf_registry_destroy(other));
}

TEST(only_a_plain_reference_may_be_listed_twice)
{
    static const hf_field twice[][3] = {{{offsetof(actor, children), HF_FIELD_ARRAY},
                                         {offsetof(actor, mesh), 0},
                                         {offsetof(actor, children), HF_FIELD_ARRAY}},
                                        {{offsetof(actor, mesh), HF_FIELD_INSTANCED},
                                         {offsetof(actor, friend), 0},
                                         {offsetof(actor, mesh), 0}},
                                        {{offsetof(actor, mesh), 0},
                                         {offsetof(actor, friend), HF_FIELD_INSTANCED},
                                         {offsetof(actor, mesh), 0}}};
    static hf_class type = {"Twice", sizeof(actor), .num_fields = 3};
    for (type.fields = twice[0]; type.fields != twice[2];
         type.fields = type.fields == twice[0] ? twice[1] : twice[2])
        ASSERT_FAILS(
            "the class or an ancestor is malformed: expected a name, and a size that holds "
            "its parent and then its fields",
            hf_registry_default_object, r, &type);
    assert_non_null(NEW(&type));
}

TEST(a_loop_yields_no_object_that_its_body_has_killed_or_freed)
{
    hf_object *all[20];
    size_t seen = 0;
    for (size_t k = 0; k < COUNT(all); k++)
        all[k] = NEW(&rock_class, .flags = HF_MARK_AS_ROOT);
    HF_OBJECT_FOR_EACH (each, r, &rock_class, NULL) {
        assert_ptr_equal(each, all[seen]);
        for (int k = 0; k < 3 && seen < COUNT(all); k++, seen++) {
            hf_registry_remove_from_root(r, all[seen]);
            hf_registry_mark_pending_kill(r, all[seen]);
        }
        if (seen % 2)
            collect();
    }
    assert_int_equal(seen, COUNT(all));
}

TEST(a_loop_ends_when_its_body_frees_the_outer)
{
    hf_object *level = NEW(&rock_class);
    int32_t index = level->index;
    int seen = 0;
    NEW(&rock_class, .outer = level);
    NEW(&rock_class, .outer = level);
    HF_OBJECT_FOR_EACH (each, r, NULL, level) {
        seen++;
        collect();
        while (!hf_registry_at(r, index))
            NEW(&rock_class);
        NEW(&rock_class, .outer = hf_registry_at(r, index));
    }
    assert_int_equal(seen, 1);
    HF_OBJECT_FOR_EACH (each, r, NULL, NULL)
        if (++seen == 3)
            break;
    assert_int_equal(seen, 3);
}

static void assert_loop_matches_the_table(const hf_class *type, hf_object *outer)
{
    int32_t index = 0;
    hf_object *next = hf_registry_next(r, NULL, type, outer);
    for (; index < hf_registry_max_index(r); index++) {
        hf_object *each = hf_registry_at(r, index);
        if (each && hf_registry_flags(r, each) < HF_OBJECT_DEFAULT &&
            (!type || hf_object_is_a(each, type)) &&
            (!outer || hf_registry_outer(r, each) == outer)) {
            assert_ptr_equal(next, each);
            next = hf_registry_next(r, each, type, outer);
        }
    }
    assert_null(next);
}

TEST(iteration_misses_nothing_as_objects_come_move_and_go)
{
    const hf_class *types[] = {NULL, &rock_class, &actor_class, &hero_class};
    hf_object *outers[9] = {NULL};
    uint64_t dice = 1;
    for (size_t k = 1; k < COUNT(outers); k++)
        outers[k] = NEW(&rock_class, .flags = HF_MARK_AS_NATIVE);
    for (int step = 1; step <= 30000; step++) {
        dice = dice * 6364136223846793005u + 1442695040888963407u;
        hf_object *some = hf_registry_at(r, (int32_t)(dice >> 40) % hf_registry_max_index(r));
        hf_object *outer = outers[dice >> 20 & 63 ? 0 : (dice >> 26) % COUNT(outers)];
        bool is_ours = some && hf_registry_flags(r, some) == HF_OBJECT_ROOT;
        if (is_ours && step % 4 == 0)
            hf_registry_rename(r, some, outers[(dice >> 26) % 3], NULL, NULL);
        else if (is_ours && step % 4 == 1)
            hf_registry_remove_from_root(r, some);
        else
            NEW(types[dice >> 32 & 127 ? 1 : 2 + step % 2], outer, .flags = HF_MARK_AS_ROOT);
        if (step % 1000 == 0) {
            hf_registry_collect(r, 600);
            assert_loop_matches_the_table(types[step / 1000 % 4], outers[step / 1000 % 9]);
            assert_loop_matches_the_table(types[step / 1000 % 4], NULL);
        }
    }
}

typedef struct bead {
    hf_object base;
    struct bead *next;
} bead;

enum { BEADS = 1000000 };

static void *collect_a_chain(void *counts)
{
    static const hf_field next = {offsetof(bead, next), 0};
    static const hf_class bead_class = {"Bead", sizeof(bead), .fields = &next, .num_fields = 1};
    hf_registry *own = hf_registry_create(NULL, NULL);
    bead *first = NULL;
    for (int i = 0; i < BEADS; i++) {
        bead *rest = first;
        first = (bead *)hf_registry_new_object(own, (hf_object_spec){.type = &bead_class}, NULL);
        first->next = rest;
    }
    hf_registry_add_to_root(own, &first->base);
    for (int round = 0; round < 2; round++) {
        hf_registry_collect(own, HF_PURGE_ALL);
        ((int32_t *)counts)[round] = hf_registry_num(own);
        if (round == 0)
            hf_registry_remove_from_root(own, &first->base);
    }
    hf_registry_destroy(own);
    return NULL;
}

TEST(a_chain_of_a_million_collects_on_a_small_stack)
{
    int32_t counts[2];
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    size_t least = (size_t)sysconf(_SC_THREAD_STACK_MIN); /* 128 KiB on AArch64 */
    assert_int_equal(pthread_attr_setstacksize(&attributes, least > 65536 ? least : 65536), 0);
    assert_int_equal(pthread_create(&thread, &attributes, collect_a_chain, counts), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    assert_memory_equal(counts, ((int32_t[]){BEADS + 2, 2}), sizeof counts);
}

#define WITH_REGISTRY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_REGISTRY(an_object_starts_as_its_default_and_gets_a_unique_name),
        WITH_REGISTRY(a_template_gives_its_fields_and_a_copy_of_each_subobject),
        WITH_REGISTRY(a_copy_whose_name_is_taken_gets_the_first_free_number),
        WITH_REGISTRY(a_constructor_may_make_only_named_objects),
        WITH_REGISTRY(a_refusal_says_why_and_makes_nothing),
        WITH_REGISTRY(pending_kill_nulls_references_but_an_outer_waits_for_its_last_inner),
        WITH_REGISTRY(a_cycle_begins_together_and_waits_until_it_is_ready),
        WITH_REGISTRY(misuse_names_the_function_and_leaves_the_registry_intact),
        WITH_REGISTRY(each_allocation_may_fail_in_turn_and_collecting_needs_none),
        WITH_REGISTRY(a_referencer_is_added_even_if_there_is_no_memory),
        WITH_REGISTRY(a_referencer_may_serve_two_registries),
        WITH_REGISTRY(a_reference_into_another_registry_is_refused),
        WITH_REGISTRY(only_a_plain_reference_may_be_listed_twice),
        WITH_REGISTRY(a_loop_yields_no_object_that_its_body_has_killed_or_freed),
        WITH_REGISTRY(a_loop_ends_when_its_body_frees_the_outer),
        WITH_REGISTRY(iteration_misses_nothing_as_objects_come_move_and_go),
        WITH_REGISTRY(a_chain_of_a_million_collects_on_a_small_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
