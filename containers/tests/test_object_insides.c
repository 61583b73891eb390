/* What no result of the registry shows. It is compiled into this test, to be watched from inside. */
#include "support.h"

#include <holdfast/object.h>
#include <pthread.h>

#include "../src/object/state.h"

/* A class's default object is found by a probe too, but no text is hashed for it. */
static struct {
    int locks, hashes, name_probes, class_probes;
} counted;

static void count_probe(hf_name name)
{
    ++*(name.type ? &counted.class_probes : &counted.name_probes);
}

#undef fail
#define pthread_mutex_lock(mutex) (counted.locks++, pthread_mutex_lock(mutex))
#define hf_hash_string(text, seed) (counted.hashes++, hf_hash_string(text, seed))
#define entries_seek_(table, hash, name) (count_probe(name), entries_seek_(table, hash, name))
#pragma GCC poison entries_find_id entries_find entries_contains entries_add entries_remove

#include "../src/object.c" /* NOLINT(bugprone-suspicious-include) */

/* Makes the call, and checks all that it took. */
#define COSTS(locks_taken, texts_hashed, names_sought, classes_sought, call) \
    do {                                                                     \
        memset(&counted, 0, sizeof counted);                                 \
        call;                                                                \
        assert_int_equal(counted.locks, locks_taken);                        \
        assert_int_equal(counted.hashes, texts_hashed);                      \
        assert_int_equal(counted.name_probes, names_sought);                 \
        assert_int_equal(counted.class_probes, classes_sought);              \
    } while (0)

#define ONLY_LOCKS(call) COSTS(1, 0, 0, 0, call)

typedef struct node {
    hf_object base;
    struct node *next;
} node;

static const hf_field next = {offsetof(node, next), 0};
static const hf_class node_class = {"Node", sizeof(node), .fields = &next, .num_fields = 1};
static const hf_class wide_class = {"Wide", sizeof(node), .parent = &node_class, .align = 256};

/* It has room, so that no rebuilding of the table hashes the names again. */
static hf_registry *new_registry(void)
{
    hf_registry *r = hf_registry_create(NULL, NULL);
    assert_true(entries_reserve(&r->table, 100) && hf_reserve_notes(r));
    assert_non_null(hf_registry_default_object(r, &node_class));
    return r;
}

static hf_refusal refusal;

static hf_object *make(hf_registry *r, const char *name)
{
    return hf_registry_new_object(r, (hf_object_spec){&node_class, .name = name}, &refusal);
}

static void report_held(hf_registry *r, void *held)
{
    hf_registry_report(r, (hf_object **)held);
}

TEST(each_call_that_names_nothing_locks_once)
{
    hf_registry *r = new_registry();
    hf_object *one = make(r, "one");
    hf_referencer holder = {"holder", report_held, .context = (void *)&one};
    hf_weak weak;
    ONLY_LOCKS(hf_registry_num(r));
    ONLY_LOCKS(hf_registry_max_index(r));
    ONLY_LOCKS(hf_registry_at(r, 1));
    ONLY_LOCKS(hf_registry_transient_package(r));
    ONLY_LOCKS(hf_registry_next(r, NULL, &node_class, NULL));
    ONLY_LOCKS(hf_registry_step_(r, (hf_object_walk){r, .index = HF_NONE}));
    ONLY_LOCKS(hf_registry_name(r, one));
    ONLY_LOCKS(hf_registry_outer(r, one));
    ONLY_LOCKS(hf_registry_package(r, one));
    ONLY_LOCKS(hf_registry_flags(r, one));
    ONLY_LOCKS(weak = hf_registry_weak(r, one));
    ONLY_LOCKS(hf_registry_resolve(r, weak));
    ONLY_LOCKS(hf_registry_add_to_root(r, one));
    ONLY_LOCKS(hf_registry_remove_from_root(r, one));
    ONLY_LOCKS(hf_registry_clear_async(r, one));
    ONLY_LOCKS(hf_registry_open_permanent_pool(r));
    ONLY_LOCKS(hf_registry_close_permanent_pool(r));
    ONLY_LOCKS(hf_registry_add_referencer(r, &holder));
    ONLY_LOCKS(assert_int_equal(hf_registry_why_alive(r, one, 0, NULL), 2));
    ONLY_LOCKS(hf_registry_collect(r, HF_PURGE_ALL));
    ONLY_LOCKS(hf_registry_remove_referencer(r, &holder));
    ONLY_LOCKS(hf_registry_mark_pending_kill(r, one));
    ONLY_LOCKS(hf_registry_collect(r, 0));
    /* Each object that is freed has its name hashed, to be taken out. */
    COSTS(1, 1, 0, 0, assert_true(hf_registry_purge(r, HF_PURGE_ALL)));
    COSTS(1, 1, 0, 0, assert_true(hf_registry_destroy(r)));
}

TEST(a_guard_locks_once_for_all_its_calls)
{
    hf_registry *r = new_registry();
    ONLY_LOCKS(hf_registry_enter_guard(r));
    COSTS(0, 0, 0, 0, hf_registry_num(r));
    COSTS(0, 0, 0, 0, hf_registry_leave_guard(r));
    ONLY_LOCKS(hf_registry_num(r));
    assert_true(hf_registry_destroy(r));
}

TEST(making_and_finding_look_a_name_up_once)
{
    hf_registry *r = new_registry();
    hf_object_spec resetting = {&node_class, .flags = HF_TRANSIENTS_FROM_DEFAULT};
    COSTS(1, 1, 1, 1, assert_non_null(make(r, "one")));
    COSTS(1, 1, 1, 1, assert_null(make(r, "one")));
    assert_int_equal(refusal, HF_REFUSED_NAME_TAKEN);
    COSTS(1, 1, 1, 1, assert_non_null(make(r, NULL)));
    COSTS(1, 1, 1, 1, assert_non_null(hf_registry_new_object(r, resetting, NULL)));
    COSTS(1, 1, 1, 0, assert_non_null(hf_registry_find_object(r, NULL, "one")));
    COSTS(1, 1, 1, 0, assert_null(hf_registry_find_object(r, NULL, "two")));
    COSTS(1, 0, 0, 1, assert_non_null(hf_registry_default_object(r, &node_class)));
    assert_true(hf_registry_destroy(r));
}

TEST(renaming_looks_the_new_name_up_once)
{
    hf_registry *r = new_registry();
    hf_object *one = make(r, "one"), *two = make(r, "two");
    COSTS(1, 1, 1, 0, assert_true(hf_registry_rename(r, one, NULL, "one", NULL)));
    COSTS(1, 1, 1, 0, assert_false(hf_registry_rename(r, one, NULL, "two", NULL)));
    /* The old name is hashed too, to be taken out. */
    COSTS(1, 2, 1, 0, assert_true(hf_registry_rename(r, one, NULL, "three", NULL)));
    COSTS(1, 2, 1, 0, assert_true(hf_registry_rename(r, one, two, NULL, NULL)));
    assert_true(hf_registry_destroy(r));
}

TEST(each_further_name_is_looked_up_once)
{
    static const hf_field part = {offsetof(node, next), HF_FIELD_INSTANCED};
    static const hf_class whole = {"Whole", sizeof(node), .fields = &part, .num_fields = 1};
    hf_registry *r = new_registry();
    node *model = (node *)hf_registry_new_object(r, (hf_object_spec){.type = &whole}, NULL);
    model->next = (node *)make(r, "part");
    hf_object_spec copy = {&whole, .template_object = &model->base};
    /* A subobject's. */
    COSTS(1, 2, 2, 1, assert_non_null(hf_registry_new_object(r, copy, NULL)));
    /* The one that a doomed object gets in exchange. */
    hf_registry_mark_pending_kill(r, &model->next->base);
    COSTS(1, 2, 2, 1, assert_non_null(make(r, "part")));
    /* A Class_N that turns out to be taken. */
    assert_non_null(make(r, "Node_0"));
    COSTS(1, 2, 2, 1, assert_non_null(make(r, NULL)));
    assert_true(hf_registry_destroy(r));
}

TEST(only_the_first_object_of_a_class_looks_twice)
{
    hf_registry *r = new_registry();
    hf_object_spec first = {&wide_class, .name = "first"};
    COSTS(1, 2, 2, 1, assert_non_null(hf_registry_new_object(r, first, NULL)));
    COSTS(1, 0, 0, 1, assert_non_null(hf_registry_default_object(r, &hf_package_class)));
    assert_true(hf_registry_destroy(r));
}

/* The twin of hf_object_in reads the record. */
TEST(each_digest_gives_the_object_of_its_record)
{
    enum { OBJECTS = 300 };
    hf_registry *r = hf_registry_create(NULL, NULL);
    hf_object *last = NULL;
    for (int i = 0; i < OBJECTS; i++) {
        hf_object_spec spec = {i % 2 ? &node_class : &wide_class, i % 3 ? NULL : last,
                               .flags = i % 5 ? 0 : HF_MARK_AS_ROOT};
        last = hf_registry_new_object(r, spec, NULL);
    }
    hf_registry_mark_pending_kill(r, last);
    hf_mark(r, false);
    int with_holders = 0, without = 0;
    for (int32_t i = 0; i < last->index; i++) {
        int64_t digest = r->notes[i].digest;
        assert_ptr_equal(hf_object_in(r, i, digest), hf_record_at(r, i).object);
        with_holders += digest % 2 != 0, without += digest % 2 == 0;
    }
    assert_true(with_holders > 0 && without > 0);
    assert_true(r->notes[last->index].digest == HF_NOT_LIVE);
    assert_true(hf_registry_destroy(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_that_names_nothing_locks_once),
        cmocka_unit_test(a_guard_locks_once_for_all_its_calls),
        cmocka_unit_test(making_and_finding_look_a_name_up_once),
        cmocka_unit_test(renaming_looks_the_new_name_up_once),
        cmocka_unit_test(each_further_name_is_looked_up_once),
        cmocka_unit_test(only_the_first_object_of_a_class_looks_twice),
        cmocka_unit_test(each_digest_gives_the_object_of_its_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
